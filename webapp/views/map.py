"""Every position as a point of the Sierpiński triangle, and every move as an edge."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

from webapp import wording
from webapp.i18n import _
from webapp.puzzle.distances import distance, shortest_way
from webapp.puzzle.rules import Position, after, legal_moves, other_pegs, tower_peg
from webapp.stage.links import Links
from webapp.stage.playing import FRESH
from webapp.stage.scenes import Scene
from webapp.views.figures import percent

# A to C runs along the bottom, left to right, like the scrubber.
CORNERS = {"A": (0, 100), "B": (50, 0), "C": (100, 100)}
MAX_LABELLED_DISKS = 2
MAX_TRAIL = 100


class Point(NamedTuple):
    position: Position
    x: str
    y: str
    label: str | None  # the side on which its name is written


class Graph(NamedTuple):
    places: dict[Position, str]
    points: dict[Position, Point]
    regions: str
    edges: str
    bridges: str


class Map(NamedTuple):
    graph: Graph
    here: Point
    trail: str
    way_home: str
    href: tuple[str, str]  # a point's position goes between the two
    fields: dict[str, str]
    caption: str
    description: str


def map_view(scene: Scene, links: Links) -> Map:
    run, position, goal = scene.run, scene.moment.position, scene.settings.goal
    graph = _graph(len(position))
    made = scene.moment.moves_made
    trail = [
        run.moment(run.step_of_move(m)).position for m in range(max(0, made - MAX_TRAIL), made + 1)
    ]
    way = [position]
    for move in shortest_way(position, goal, 3):
        way.append(after(way[-1], move))
    method = "play" if scene.kind == "play" else "recursive"
    restart = FRESH | {"method": method}
    neighbours = (after(position, move) for move in legal_moves(position, 3))
    return Map(
        graph,
        graph.points[position],
        _path(graph.places, trail),
        "" if scene.settings.ask else _path(graph.places, way),
        links.around("position", **restart),
        links.fields("position", **restart),
        _(
            "You are at {position}, {moves} from the goal.",
            position=position,
            moves=wording.moves(len(way) - 1),
        ),
        _(
            "A triangle of three smaller triangles, one for each peg of the largest disk, joined "
            "by three bridges. You are in triangle {peg}. Your neighbours, with their distances "
            "from the goal: {neighbours}.",
            peg=position[-1],
            neighbours=", ".join(f"{other} ({distance(other, goal, 3)})" for other in neighbours),
        ),
    )


def place(position: Position) -> tuple[float, float]:
    """The largest disk picks a sub-triangle, which is the smaller map seen in a mirror."""
    corners, x, y = dict(CORNERS), 0, 0
    for peg in reversed(position):
        x, y = 2 * x + corners[peg][0], 2 * y + corners[peg][1]
        one, other = list(other_pegs(peg, peg))
        corners[one], corners[other] = corners[other], corners[one]
    side = (1 << len(position)) - 1
    return x / side, y / side


@lru_cache(maxsize=8)
def _graph(disks: int) -> Graph:
    coordinates = {"".join(pegs): place("".join(pegs)) for pegs in product(CORNERS, repeat=disks)}
    places = {position: f"{x:.3g} {y:.3g}" for position, (x, y) in coordinates.items()}
    points = {
        position: Point(
            position,
            percent(round(x, 1)),
            percent(round(y, 1)),
            _side(x, y) if disks <= MAX_LABELLED_DISKS or tower_peg(position) else None,
        )
        for position, (x, y) in coordinates.items()
    }
    edges, bridges = "", ""
    for position in places:
        for move in legal_moves(position, 3):
            if move.source < move.target:
                edge = _path(places, [position, after(position, move)])
                if move.disk == disks:
                    bridges += edge
                else:
                    edges += edge
    regions = "".join(
        _path(places, [small * (disks - 1) + largest for small in CORNERS]) for largest in CORNERS
    )
    return Graph(places, points, regions, edges, bridges)


def _side(x: float, y: float) -> str:
    return "below" if y == 100 else "above" if y == 0 else "left" if x < 50 else "beside"


def _path(places: dict[Position, str], positions: list[Position]) -> str:
    return "M" + " ".join(places[position] for position in positions)
