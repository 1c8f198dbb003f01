"""The board: the disks, the pegs with their roles, and the marks of the step just taken."""

from collections.abc import Iterator
from typing import NamedTuple

from webapp.i18n import _
from webapp.puzzle.calls import Call
from webapp.puzzle.moments import Event
from webapp.puzzle.rules import (
    PEG_NAMES,
    Move,
    Peg,
    Position,
    Rule,
    after,
    broken_rule,
    top,
    top_move,
)
from webapp.puzzle.simple_rule import SimpleRule
from webapp.puzzle.splits import best_park
from webapp.stage.scenes import Scene
from webapp.views.figures import colour, disk_range, percent
from webapp.views.layout import MANY_PEGS, Box, Layout, box, disk_box, layout_for

MAX_WHOLE_BLOCK = 5  # a taller block is squeezed as it crosses


class Disk(NamedTuple):
    number: int
    peg: Peg
    box: Box
    style: str
    numbered: bool


class Label(NamedTuple):
    text: str
    box: Box


class Post(NamedTuple):
    name: Peg
    x: str
    pile: str  # its disks, in words
    role: str = ""
    badge: str = ""


class Route(NamedTuple):
    path: str
    x: str
    style: str


class Board(NamedTuple):
    posts: list[Post]
    tall: bool  # it needs more height, for its numbers to fit its disks
    tips: str  # the height of the pegs' tips; disks cross above it
    disks: list[Disk]
    runs: list[Label]
    route: Route | None = None
    refused: Label | None = None
    block: Box | None = None
    circling: str = ""


def still_board(position: Position, pegs: int = 3, held: Peg = "", tried: str = "") -> Board:
    """A position that belongs to no run, with the move `tried` on it, if that names two pegs."""
    layout = layout_for(len(position), pegs)
    everything = range(1, len(position) + 1)
    if len(tried) != 2 or not set(tried) <= set(PEG_NAMES[:pegs]):
        return _draw(layout, position, everything, held, 0)
    move = top_move(position, *tried)
    if rule := broken_rule(position, move):
        return _with_refusal(_draw(layout, position, everything, None, 0), layout, move, rule)
    board = _draw(layout, after(position, move), everything, None, move.disk)
    return board._replace(route=_route(layout, move))


def board_view(scene: Scene) -> Board:
    settings, moment = scene.settings, scene.moment
    disks, position, move = settings.disk_count, moment.position, moment.move
    by_plan = scene.by == "plan"
    parked = (settings.park or best_park(disks, settings.pegs)) if by_plan and disks > 1 else 1
    layout = layout_for(disks, settings.pegs, headroom=min(parked, MAX_WHOLE_BLOCK))
    # The plan speaks of the calls that are opened, and treats the one below as a block.
    stack = moment.stack[: settings.open] if by_plan else moment.stack
    call = stack[-1].call if stack and scene.speaks_of_calls else None
    busy = range(call.smallest, call.largest + 1) if call else range(1, disks + 1)
    held = settings.held if scene.kind == "play" else None
    board = _draw(layout, position, busy, held, move.disk if move else 0)
    if call:
        board = board._replace(posts=_with_roles(board.posts, call))
    else:
        goal = _("goal")
        posts = [
            p._replace(role="target", badge=goal) if p.name == settings.goal else p
            for p in board.posts
        ]
        board = board._replace(posts=posts)
    if isinstance(scene.run, SimpleRule):
        board = board._replace(circling="→" if scene.run.circle in "ABCAB" else "←")
    if block := _block(scene):
        board = board._replace(block=_outline(layout, position, block))
        if moment.event is Event.RETURN and block is moment.stack[-1].call:
            move = Move(block.largest, block.source, block.target)
    if move and moment.broken:
        return _with_refusal(board, layout, move, moment.broken)
    return board._replace(route=_route(layout, move)) if move and not held else board


def _draw(layout: Layout, position: Position, busy: range, held: Peg | None, moved: int) -> Board:
    names = PEG_NAMES[: layout.pegs]
    tops = {top(position, peg) for peg in names}
    floors = dict.fromkeys(names, 100.0)
    disks = []
    for number in range(len(position), 0, -1):
        peg = position[number - 1]
        on_top = number in tops
        height = layout.row if on_top else layout.thin
        floors[peg] -= height
        y, style = floors[peg], colour(number)
        if on_top and peg == held:
            y, style = layout.lane, style + " held"
        elif number == moved:
            style += " moved"
        elif number not in busy:
            style += " parked" if number < busy.start else " faded"
        if height < layout.row:
            style += " thin"
        place = disk_box(layout, peg, number, y, height)
        disks.append(Disk(number, peg, place, style, height == layout.row))
    disks.reverse()
    piles = {peg: list(_runs(position, peg)) for peg in names}
    posts = [Post(peg, percent(layout.centre(peg)), _describe(peg, piles[peg])) for peg in names]
    labels = list(_run_labels(layout, piles)) if layout.thin < layout.row else []
    return Board(posts, layout.row < 100 / 8, percent(layout.tips), disks, labels)


def _runs(position: Position, peg: Peg) -> Iterator[tuple[int, int]]:
    """The unbroken runs of disks on a peg, bottom first, as (smallest, largest)."""
    largest = position.rfind(peg) + 1
    while largest:
        below = len(position[:largest].rstrip(peg))
        yield below + 1, largest
        largest = position.rfind(peg, 0, below) + 1


def _run_labels(layout: Layout, piles: dict[Peg, list[tuple[int, int]]]) -> Iterator[Label]:
    for peg, runs in piles.items():
        floor = 100.0
        for smallest, largest in runs:
            smallest += smallest == runs[-1][0]  # the top disk has its own number
            height = (largest - smallest + 1) * layout.thin
            floor -= height
            if height >= 0.95 * layout.row:
                yield Label(
                    disk_range(smallest, largest), box(layout.centre(peg), 0, floor, height)
                )


def _describe(peg: Peg, runs: list[tuple[int, int]]) -> str:
    def listed(smallest: int, largest: int) -> str:
        if largest - smallest > 3:
            return _("{largest} down to {smallest}", largest=largest, smallest=smallest)
        return ", ".join(map(str, range(largest, smallest - 1, -1)))

    if not runs:
        return _("Peg {peg} is empty.", peg=peg)
    disks = ", ".join(listed(*run) for run in runs)
    return _("Peg {peg}, from the bottom: {disks}.", peg=peg, disks=disks)


def _with_roles(posts: list[Post], call: Call) -> list[Post]:
    roles = dict.fromkeys(call.spares, ("spare", _("spare")))
    roles |= {call.target: ("target", _("target")), call.source: ("source", _("source"))}
    # A student's faulty call may name a peg twice, which leaves another with no role at all.
    closed = ("closed", _("closed") if len(posts) < MANY_PEGS else "✕") if len(posts) > 3 else ()
    return [Post(post.name, post.x, post.pile, *roles.get(post.name, closed)) for post in posts]


def _block(scene: Scene) -> Call | None:
    """The call whose disks stand together now, and are about to travel or just have."""
    moment, levels = scene.moment, scene.settings.open
    if scene.kind != "recursive" or not scene.speaks_of_calls:
        return None
    if moment.event in (Event.CALL, Event.RETURN):
        call = moment.stack[-1].call
        return call if call.disks > 1 or scene.by == "plan" else None
    if scene.by != "plan" or scene.moment.moves_made == scene.run.moves:
        return None
    coming = scene.run.moment(scene.run.step_of_move(moment.moves_made + 1)).stack
    if len(coming) > levels and coming[levels].entered > moment.step:
        return coming[levels].call
    return None


def _outline(layout: Layout, position: Position, block: Call) -> Box:
    peg = position[block.largest - 1]
    height = layout.row + (block.disks - 1) * layout.thin
    y = 100 - position.count(peg, block.largest) * layout.thin - height
    return box(layout.centre(peg), layout.width(block.largest) + 5 / layout.pegs, y - 2, height + 2)


def _route(layout: Layout, move: Move, style: str = "") -> Route:
    return Route(layout.arc(move.source, move.target), percent(layout.centre(move.target)), style)


def _with_refusal(board: Board, layout: Layout, move: Move, rule: Rule) -> Board:
    """The disk hangs, crossed out, over the peg where it may not land."""
    lifted = disk_range(1, move.disk) if rule is Rule.SEVERAL_DISKS else str(move.disk)
    if rule is Rule.EMPTY_PEG:
        nothing = disk_box(layout, move.source, 1, layout.lane, layout.row)
        return board._replace(refused=Label("✕", nothing))
    hanging = disk_box(layout, move.target, move.disk, layout.lane, layout.row)
    route = _route(layout, move, "wrong") if move.source != move.target else None
    return board._replace(route=route, refused=Label(f"✕ {lifted}", hanging))
