"""Which records are the moves: those of the main shape, and those that plainly belong with it."""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import pairwise

from webapp.movelist.layouts import Layout, disk_and_target, layouts_of
from webapp.movelist.records import by_lines, by_repeats
from webapp.movelist.shapes import NAME, NUMBER, Shape, shapes_of
from webapp.movelist.text import is_word

# Real output repeats itself. These bound the work on text that does not.
MAX_DIFFERENT_RECORDS = 20_000
_MOST_SHAPES = 2_000
_END_OF_PROMPT = {":", "?", ">", "=", "-"}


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


def find_listing(text: str) -> Listing | None:
    lines = _listing(by_lines(text))
    if lines and lines.count >= 3 and not lines.doubtful:
        return lines
    repeats = _listing(by_repeats(text))
    if repeats and (not lines or (repeats.count > lines.count and not repeats.main.unexplained)):
        return repeats
    return lines


def _listing(records: list[str]) -> Listing | None:
    counts = Counter(records)
    if len(counts) > MAX_DIFFERENT_RECORDS:
        raise TooVaried
    shapes = shapes_of(counts)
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
    return repeated, not layout.unexplained, layout.is_worded or named, named, layout.shape.count


def _gather(
    records: list[str], main: Layout, options: dict[Shape, list[Layout]], others: list[Layout]
) -> Listing:
    first = records.index(next(iter(main.shape.rows)))
    last = next(i for i in reversed(range(len(records))) if records[i] in main.shape.rows)
    before, among = set(records[:first]), set(records[first:last])

    used, similar, aside, broken = [main], [], [], []
    for shape, layouts in options.items():
        if shape is main.shape:
            continue
        inside = not among.isdisjoint(shape.rows)
        if extended := _extension(main, shape, before):
            used.append(extended)
        elif layout := _with_the_same_pegs(main, layouts):
            same_link = set(layout.link) & set(main.link) or layout.link == main.link
            belongs = same_link and layout.unexplained <= main.unexplained
            (similar if belongs and (inside or shape.count > 1) else aside).append(layout)
        elif _starts_alike(main.shape, shape):
            broken.append(shape)

    rest = [layout for layout in similar + aside if not among.isdisjoint(layout.shape.rows)]
    takes_turns = len(rest) == 1 and _take_turns(records, used, rest[0])
    if takes_turns and rest[0] in aside:
        aside.remove(rest[0])
        similar.append(rest[0])
    used += similar

    # Lines among the moves that could be moves themselves. Clear wording outweighs a drawing.
    intruders = broken + [
        layout.shape
        for layout in aside
        if not main.is_worded or _starts_alike(main.shape, layout.shape)
    ]
    doubtful = (
        any(layout.unexplained for layout in used)
        or (bool(similar) and not takes_turns)
        or any(not among.isdisjoint(shape.rows) for shape in intruders)
        or _may_be_a_table(main)
    )
    return Listing(records, used, aside, broken, others, takes_turns, doubtful)


def _extension(main: Layout, shape: Shape, before: set[str]) -> Layout | None:
    """The main layout, if the shape is the main one with more around it, such as a prompt."""
    core, pattern = main.shape.pattern, shape.pattern
    places = [i for i in range(len(pattern) - len(core) + 1) if pattern[i : i + len(core)] == core]
    if not places:
        return None
    shift = places[-1]
    if any(map(is_word, core)):
        # One more peg makes it a call or a drawing, or a second move.
        beyond = pattern[shift + len(core) :]
        fits = len(places) == 1 and (main.kind == NUMBER or NAME not in beyond)
    else:
        prompted = shift + len(core) == len(pattern) and pattern[shift - 1] in _END_OF_PROMPT
        fits = prompted and shape.count == 1 and before.issuperset(shape.rows)

    def shifted(slot: int | None) -> int | None:
        return None if slot is None else slot + shift

    layout = Layout(shape, shifted(main.source), main.target + shift, shifted(main.disk))
    return layout if fits and layout.names & main.names else None


def _with_the_same_pegs(main: Layout, layouts: list[Layout]) -> Layout | None:
    names = main.names
    fitting = [layout for layout in layouts if layout.kind == main.kind and layout.names & names]
    if main.source is None or not fitting:
        return None
    best = max(fitting, key=lambda layout: (layout.link == main.link, layout.names <= names))
    return replace(best, unexplained=True) if len(best.names - names) > 1 else best


def _starts_alike(main: Shape, shape: Shape) -> bool:
    if main.pattern[: len(shape.pattern)] == shape.pattern:
        return shape.pattern != (NUMBER,)  # a count above the moves
    return main.pattern[:3] == shape.pattern[:3] and any(map(is_word, main.pattern[:3]))


def _take_turns(records: list[str], used: list[Layout], second: Layout) -> bool:
    turn = {record: 0 for layout in used for record in layout.shape.rows}
    turn |= dict.fromkeys(second.shape.rows, 1)
    turns = [turn[record] for record in records if record in turn]
    return not second.unexplained and turns[-1] == 0 == turns[0] and _alternate(turns)


def _alternate(turns: list[int]) -> bool:
    return all(one != other for one, other in pairwise(turns))


def _may_be_a_table(main: Layout) -> bool:
    """Bare numbers that are not all small, or that stand still, may be any table of numbers."""
    if main.kind != NUMBER:
        return False
    names, rows = main.names, main.shape.rows.values()
    if max(map(int, names)) > len(names) + 1:
        return True
    still = sum(len({row[slot] for slot in main.peg_slots}) == 1 for row in rows)
    columns = len(main.shape.slots(NUMBER))
    return not main.is_worded and (columns > 4 or (columns > 2 and 3 * still > len(rows)))
