"""What play says about an attempt: the score, a hint, the review, and the lower bound's cut."""

from typing import NamedTuple

from webapp import wording
from webapp.i18n import _, ngettext, number
from webapp.puzzle import distances
from webapp.puzzle.replay import Replay
from webapp.puzzle.rules import other_pegs
from webapp.puzzle.splits import fewest_moves
from webapp.stage import playing
from webapp.stage.links import Links
from webapp.stage.scenes import Scene
from webapp.views.figures import disk_range, percent

MAX_REASONS = 3
MAX_LINKED_DETOURS = 6


class Detour(NamedTuple):
    move: str
    x: str
    href: str


class Attempt(NamedTuple):
    pegs: dict[str, str]  # where a tap on each leads
    distance: int | None
    minimum: int | None
    advice: str
    detours: list[Detour]


class Piece(NamedTuple):
    x: str
    width: str
    moves: str
    text: str
    href: str
    now: bool


class Cut(NamedTuple):
    pieces: list[Piece]
    conclusion: str


def attempt_view(scene: Scene, links: Links) -> Attempt:
    settings, run = scene.settings, scene.run
    assert isinstance(run, Replay)
    minimum = playing.distance(scene, run.positions[0])
    finished = bool(run.moves) and playing.ends_on_goal(scene)
    detours: tuple[int, ...] = ()
    if finished and minimum is not None and run.moves > minimum:
        detours = playing.detours(run, settings.goal, settings.pegs)
    if minimum is None and not settings.position:
        minimum = fewest_moves(settings.disk_count, settings.pegs)
    advice = _hint(scene) if settings.hint else _review(scene, run, minimum) if finished else ""
    return Attempt(
        {peg: links.to(**playing.tapped(scene, peg)) for peg in settings.peg_names},
        playing.distance(scene, scene.moment.position),
        minimum,
        advice,
        [
            Detour(number(move), percent(100 * move / run.moves), links.at(step=move))
            for move in detours[:MAX_LINKED_DETOURS]
        ],
    )


def _hint(scene: Scene) -> str:
    settings, position = scene.settings, scene.moment.position
    left = playing.distance(scene, position)
    if left is None:
        return _(
            "On {pegs} pegs an exact hint needs a search of every position, "
            "which is quick enough only up to {disks}.",
            pegs=settings.pegs,
            disks=wording.disks(distances.most_measurable_disks(settings.pegs)),
        )
    best = distances.best_move(position, settings.goal, settings.pegs)
    if not best:
        return _("Nothing is left to do.")
    if settings.pegs > 3:
        return _(
            "Move disk {disk} from {source} to {target}. A search of every position shows that "
            "no move leaves less to do: {moves}.",
            moves=wording.moves(left - 1),
            **best._asdict(),
        )
    reasons = [
        ngettext(
            "Disk {disk} must reach {target}, so disk {smaller} must first reach {spare}.",
            "Disk {disk} must reach {target}, so disks {smaller} must first reach {spare}.",
            need.disk - 1,
            disk=need.disk,
            target=need.target,
            smaller=disk_range(1, need.disk - 1),
            spare=other_pegs(need.source, need.target),
        )
        for need in distances.needs(position, settings.goal)[:-1]
    ]
    if len(reasons) > MAX_REASONS:
        reasons[MAX_REASONS - 1 : -1] = [_("And so on.")]
    last = _("Disk {disk} must reach {target}, and nothing is in its way: move it from {source}.")
    return " ".join([*reasons, last.format_map(best._asdict())])


def _review(scene: Scene, run: Replay, minimum: int | None) -> str:
    helped, moves = scene.settings.helped, wording.moves(run.moves)
    if helped is not None and not scene.at_end:
        return _(
            "The solver takes over after move {move}. Redo steps through its moves.", move=helped
        )
    if helped is not None:
        return _(
            "The solver took over after move {move}. In all: {moves}.", move=helped, moves=moves
        )
    if minimum is None:
        return _("Solved in {moves}.", moves=moves)
    if run.moves <= minimum:
        return _("Solved in {moves}, with none wasted.", moves=moves)
    return _(
        "Solved in {moves}; it can be done in {minimum}.", moves=moves, minimum=number(minimum)
    )


def cut_view(scene: Scene, links: Links) -> Cut:
    """The attempt, cut at the largest disk's first and last move."""
    run, disks = scene.run, scene.settings.disk_count
    assert isinstance(run, Replay)
    if not playing.ends_on_goal(scene):
        return Cut([], _("Finish the puzzle, and your own solution will be cut apart here."))
    turns = [index for index, move in enumerate(run.made, 1) if move.disk == disks]
    first, last = turns[0], turns[-1]
    values = {"disks": wording.disks(disks - 1), "disk": disks}
    least = fewest_moves(disks - 1, 3)
    spare = other_pegs(*run.made[first - 1][1:])
    spans = [
        (
            0,
            first - 1,
            _("Before disk {disk} first moves, {disks} must gather on {peg}.", peg=spare, **values),
        ),
        (
            first - 1,
            last,
            ngettext(
                "Disk {disk} moves once.", "Disk {disk} moves {n} times.", len(turns), disk=disks
            ),
        ),
        (last, run.moves, _("After it last moves, {disks} must come onto it.", **values)),
    ]
    made = scene.moment.moves_made
    pieces = [
        Piece(
            percent(100 * start / run.moves),
            percent(100 * (end - start) / run.moves),
            f"{number(end - start)} ≥ {number(bound)}",
            text,
            links.at(step=end),
            start < made <= end,
        )
        for (start, end, text), bound in zip(spans, (least, 1, least), strict=True)
    ]
    total = " + ".join(number(end - start) for start, end, _text in spans)
    return Cut(pieces, f"{total} ≥ {number(least)} + 1 + {number(least)} = {number(2 * least + 1)}")
