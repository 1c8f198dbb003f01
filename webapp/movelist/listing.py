"""Which records are the moves: those of the main shape, and those that plainly belong with it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from webapp.movelist import kinship
from webapp.movelist.layouts import Layout, disk_and_target, layouts_of
from webapp.movelist.records import by_lines, by_repeats
from webapp.movelist.shapes import NameFinder, Shape, shapes_of
from webapp.movelist.text import LONGEST_RECORD, NAME, NUMBER
from webapp.movelist.words import behave_as_pegs, names_by_exchange, names_by_place

# Real output repeats itself. These bound the work on text that does not.
_MOST_RECORDS = 20_000
_MOST_CHARACTERS = 1_500_000
_MOST_SHAPES = 2_000


class TooVaried(Exception):
    """The text has more different records than are studied."""


@dataclass(frozen=True)
class Listing:
    records: list[str]
    used: list[Layout]  # the main one first
    aside: list[Layout]  # they name two pegs, but are not taken as moves
    broken: list[Shape]  # they start as a move does, and then differ
    others: list[Layout]  # shapes that might have been the main one
    takes_turns: bool  # two sentences alternate, as a base case and a recursive case do
    doubtful: bool  # the form alone does not show that these are the moves

    @property
    def main(self) -> Layout:
        return self.used[0]

    @property
    def count(self) -> int:
        return sum(layout.shape.count for layout in self.used)

    @property
    def is_clear(self) -> bool:
        return self.count >= 3 and not self.doubtful


def find_listing(text: str) -> Listing | None:
    best = None
    for listing in _listings(text, names_by_exchange):
        best = max(listing, best or listing, key=lambda one: (one.count, not one.doubtful))
        if best.is_clear:
            return best
    for guess in _listings(text, names_by_place):
        if guess.is_clear and behave_as_pegs(guess.main, guess.count):
            return guess
        best = best or replace(guess, doubtful=True)
    return best


def _listings(text: str, find_names: NameFinder) -> Iterator[Listing]:
    if lines := _listing(by_lines(text), find_names):
        yield lines
    if repeats := _listing(by_repeats(text), find_names):
        yield replace(repeats, doubtful=repeats.doubtful or _is_interrupted(repeats))


def _is_interrupted(listing: Listing) -> bool:
    """Whether words or numbers lie between the moves, which may then be scraps of other lines."""
    between = set(_among(listing.records, listing.main.shape)[1])
    between.difference_update(*(layout.shape.rows for layout in listing.used))
    return any(map(str.isalnum, "".join(between)))


def _among(records: list[str], shape: Shape) -> tuple[list[str], list[str]]:
    """The records before a shape's first, and those from there to its last."""
    first = records.index(next(iter(shape.rows)))
    last = next(index for index in reversed(range(len(records))) if records[index] in shape.rows)
    return records[:first], records[first:last]


def _listing(records: list[str], find_names: NameFinder) -> Listing | None:
    counts = Counter(records)
    studied = sum(min(len(record), LONGEST_RECORD) for record in counts)
    if len(counts) > _MOST_RECORDS or studied > _MOST_CHARACTERS:
        raise TooVaried
    shapes = shapes_of(counts, find_names)
    if len(shapes) > _MOST_SHAPES:
        raise TooVaried
    options = {shape: layouts_of(shape) for shape in shapes}
    candidates = [found[0] for found in options.values() if found]
    if not any(layout.shape.count > 1 for layout in candidates):
        candidates += filter(None, map(disk_and_target, shapes))
    if not candidates:
        return None
    main, *others = sorted(candidates, key=_standing, reverse=True)
    return _gather(records, main, options, others[:3])


def _standing(layout: Layout) -> tuple[int, ...]:
    """Drawings and traces can outnumber the moves, so the count comes last."""
    repeated = layout.shape.count > 1
    named = layout.kind == NAME and len(layout.names) > 2
    worded = layout.is_worded or named
    return repeated, not layout.unexplained, worded, named, layout.shape.count, 1 in layout.disks


def _gather(
    records: list[str], main: Layout, options: dict[Shape, list[Layout]], others: list[Layout]
) -> Listing:
    before, among = map(set, _among(records, main.shape))

    used, broken = [main], []
    similar: list[Layout] = []
    aside: list[Layout] = []
    for shape, layouts in options.items():
        if shape is main.shape:
            continue
        inside = not among.isdisjoint(shape.rows)
        if extended := kinship.extension(main, shape, before):
            used.append(extended)
        elif layout := kinship.with_the_same_pegs(main, layouts):
            belongs = kinship.shares_link(main, layout) and layout.unexplained <= main.unexplained
            (similar if belongs and (inside or shape.count > 1) else aside).append(layout)
        elif kinship.starts_alike(main.shape, shape):
            broken.append(shape)

    rest = [layout for layout in similar + aside if not among.isdisjoint(layout.shape.rows)]
    takes_turns = len(rest) == 1 and kinship.take_turns(records, used, rest[0])
    if takes_turns and rest[0] in aside:
        aside.remove(rest[0])
        similar.append(rest[0])
    used += similar

    # Lines among the moves that could be moves themselves. Clear wording outweighs a drawing.
    intruders = broken + [
        layout.shape
        for layout in aside
        if not main.is_worded
        or (layout.is_worded and not layout.unexplained)
        or kinship.starts_alike(main.shape, layout.shape)
    ]
    if main.kind == NUMBER and not main.is_worded:
        intruders += [s for s in options if s is not main.shape and set(s.pattern) <= {NUMBER, ","}]
    doubtful = (
        any(layout.unexplained for layout in used)
        or (bool(similar) and not takes_turns)
        or any(not among.isdisjoint(shape.rows) for shape in intruders)
        or not all(kinship.is_cut_short(main.shape, shape) for shape in broken)
        or any(len(record.strip()) > LONGEST_RECORD for record in main.shape.rows)
        or _may_be_other_numbers(main)
    )
    return Listing(records, used, aside, broken, others, takes_turns, doubtful)


def _may_be_other_numbers(main: Layout) -> bool:
    """Numbers that are large or far apart may not be pegs; nor may those of a bare table."""
    if main.kind != NUMBER:
        return False
    names, rows = main.names, main.shape.rows.values()
    if max(map(int, names)) > len(names) + 1 or sum(len(word) > 1 for word in main.link) > 4:
        return True
    still = sum(len({row[slot] for slot in main.peg_slots}) == 1 for row in rows)
    columns = len(main.shape.slots(NUMBER))
    return not main.is_worded and (columns > 4 or (columns > 2 and 3 * still > len(rows)))
