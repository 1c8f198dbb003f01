"""Two panels for the simple rule: the binary counter, and its moves beside the recursion's."""

from typing import NamedTuple

from webapp.i18n import _, number
from webapp.puzzle.calls import solution
from webapp.puzzle.descent import find_move
from webapp.puzzle.rules import Move
from webapp.stage.links import Links
from webapp.stage.scenes import Scene
from webapp.views.figures import colour

MAX_BITS = 8
COMPARED_MOVES = 3


class Bit(NamedTuple):
    disk: str
    digit: str
    style: str


class Counter(NamedTuple):
    bits: list[Bit]
    caption: str


class Pair(NamedTuple):
    move: str
    by_rule: str
    by_recursion: str


def counter_view(scene: Scene, links: Links) -> Counter:
    made, disks = scene.moment.moves_made, scene.settings.disk_count
    lit = (made & -made).bit_length()
    # Below the lit digit there are only zeros, so a long counter shows the digits around it.
    high = min(disks, max(MAX_BITS, lit + 1))
    low = max(1, high - MAX_BITS + 1)
    bits = [
        Bit(str(disk), str(made >> (disk - 1) & 1), colour(disk) + (" now" if disk == lit else ""))
        for disk in range(high, low - 1, -1)
    ]
    more = [Bit("", "…", "more")]
    bits = more * (high < disks) + bits + more * (low > 1)
    if not made:
        return Counter(bits, _("The number of the move, in binary."))
    return Counter(bits, _("The last 1 is in place {disk}, so disk {disk} moves.", disk=lit))


def compare_view(scene: Scene, links: Links) -> list[Pair]:
    settings, made = scene.settings, scene.moment.moves_made
    root = solution(settings.disk_count, 3, settings.source, settings.goal)
    pairs = [
        Pair(
            number(move) if move < 10**6 else f"…{move % 1000:03}",
            _written(scene.run.moment(move).move),
            _written(find_move(root, move)[1]),
        )
        for move in range(max(1, made - COMPARED_MOVES + 1), made + 1)
    ]
    return pairs + [Pair("", "", "")] * (COMPARED_MOVES - len(pairs))


def _written(move: Move | None) -> str:
    assert move
    return f"{move.disk}: {move.source}→{move.target}"
