"""From the program's names for pegs and disks to our letters and numbers."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice

from webapp.i18n import _
from webapp.movelist.readings import Printed, Reading
from webapp.puzzle.rules import MAX_DISKS, MAX_PEGS, MIN_PEGS, PEG_NAMES, Peg

# A move whose disk, or whose source, the program may have left unsaid.
Listed = tuple[int | None, Peg | None, Peg]


class Unreadable(Exception):
    """Its message tells the student why."""


@dataclass(frozen=True)
class MoveList:
    reading: Reading
    moves: list[Listed]
    letters: dict[str, Peg]
    pegs: int
    source: Peg
    largest_named: int  # 0 if no disk is named
    from_zero: bool


def translate(reading: Reading, pegs: int | None) -> MoveList:
    records, printed = reading.records[reading.span], reading.printed
    names = list(dict.fromkeys(name for move in printed.values() for name in move[1:] if name))
    opening = list(islice(filter(None, map(printed.get, records)), 2))
    first, last = opening[0], next(filter(None, map(printed.get, reversed(records))))
    # Where no source is printed, the tower stood on the peg that the first two moves avoid.
    targets = {move.target for move in opening}
    source = first.source or next((name for name in names if name not in targets), names[0])
    letters = _letters(names, source, last.target, pegs)

    zeros = sum(move.disk == 0 for move in printed.values())
    from_zero = first.disk == 0 or zeros > 1
    highest = max(move.disk or 0 for move in printed.values())

    def listed(move: Printed) -> Listed:
        disk = move.disk
        if disk is not None:
            disk = highest + 1 - disk if reading.largest_first else disk + from_zero
        return disk, letters.get(move.source or ""), letters[move.target]

    table = {record: listed(move) for record, move in printed.items()}
    largest = max(disk or 0 for disk, _source, _target in table.values())
    if largest > MAX_DISKS:
        raise Unreadable(too_many_disks())
    pegs = pegs or max(MIN_PEGS, PEG_NAMES.index(max(letters.values())) + 1)
    moves = list(filter(None, map(table.get, records)))
    return MoveList(reading, moves, letters, pegs, letters[source], largest, from_zero)


def too_many_disks() -> str:
    return _("The text seems to use more than {limit} disks, which is the limit.", limit=MAX_DISKS)


def _letters(names: list[str], source: str, goal: str, pegs: int | None) -> dict[str, Peg]:
    peg_of = _same_peg(names, pegs)
    # The tower goes from our first peg to our last, unless the names have an order of their own.
    middle = (peg_of(name) for name in names if peg_of(name) != peg_of(goal))
    distinct = list(dict.fromkeys([peg_of(source), *middle, peg_of(goal)]))
    if len(distinct) > (pegs or MAX_PEGS):
        raise Unreadable(
            _(
                "The text names more than {limit} pegs: {names}.",
                limit=pegs or MAX_PEGS,
                names=", ".join(names[: MAX_PEGS + 1]),
            )
        )
    places = _own_places(distinct, pegs)
    if not places:
        places = [*range(len(distinct) - 1), max(len(distinct), pegs or MIN_PEGS) - 1]
    return {name: PEG_NAMES[places[distinct.index(peg_of(name))]] for name in names}


def _same_peg(names: list[str], pegs: int | None) -> Callable[[str], str]:
    """Capitals make no difference; nor do endings, where they make three pegs look like more."""

    def stem(name: str) -> str:
        return name.lower()[:3]

    inflected = len({name.lower() for name in names}) > len(set(map(stem, names))) == MIN_PEGS
    return stem if inflected and pegs in (None, MIN_PEGS) else str.lower


def _own_places(names: list[str], pegs: int | None) -> list[int]:
    """The places of names from A, B, C…, from 0, 1, 2… or from 1, 2, 3…; the source is first."""
    if all(name.isdecimal() for name in names):
        places = [int(name) - ("0" not in names) for name in names]
    elif all(len(name) == 1 and "a" <= name <= "z" for name in names):
        places = [ord(name) - ord("a") for name in names]
    else:
        return []
    # A, B, D leaves a peg unused. D, I, A are initials.
    counted = max(places) < max(len(names), MIN_PEGS) or (
        places[0] == 0 and (max(places) <= len(names) or (1 in places and max(places) < 6))
    )
    fits = max(places) < (pegs or MAX_PEGS)
    return places if fits and (counted or (pegs or 0) > len(names)) else []
