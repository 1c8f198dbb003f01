"""The reading that the form of a text suggests, and the other readings that it allows."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import compress, count, islice
from typing import NamedTuple

from webapp.i18n import _, number
from webapp.movelist.layouts import Layout, disk_and_target, layouts_of, look_like_disks
from webapp.movelist.listing import Listing
from webapp.movelist.records import line_of
from webapp.movelist.text import NUMBER, tokens_of

_MOST_BLOCKS = 6
_LONGEST_QUOTE = 120


class Printed(NamedTuple):
    """A move in the program's own terms."""

    disk: int | None
    source: str | None
    target: str


@dataclass(frozen=True)
class Reading:
    key: str
    label: str
    records: list[str]
    layouts: list[Layout]
    span: slice
    largest_first: bool = False  # the largest disk has the lowest number

    @cached_property
    def printed(self) -> dict[str, Printed]:
        """The move in each different record."""
        printed = {
            record: Printed(
                None if layout.disk is None else int(row[layout.disk]),
                None if layout.source is None else row[layout.source],
                row[layout.target],
            )
            for layout in self.layouts
            for record, row in layout.shape.rows.items()
        }
        if self.span == slice(0, len(self.records)):
            return printed
        present = set(self.records[self.span])
        return {record: move for record, move in printed.items() if record in present}

    def places(self) -> Iterator[int]:
        """The index of each record that is a move."""
        is_move = map(self.printed.__contains__, self.records[self.span])
        return compress(count(self.span.start), is_move)

    def place_of(self, move: int) -> int:
        return next(islice(self.places(), move - 1, None))


def plain_reading(listing: Listing) -> Reading:
    everything = slice(0, len(listing.records))
    return Reading("plain", meaning(listing.main), listing.records, listing.used, everything)


def other_readings(listing: Listing, plain: Reading) -> Iterator[Reading]:
    """These are only ever offered. None gives a verdict unless the student chooses it."""
    yield from _other_slots(listing, plain)
    yield from _other_disks(listing, plain)
    yield from _other_lines(listing, plain)


def meaning(layout: Layout) -> str:
    """What the slots mean, shown on the first record in which they can be told apart."""
    slots = [slot for slot in (layout.disk, *layout.peg_slots) if slot is not None]

    def clarity(record: str) -> tuple[int, bool]:
        row = layout.shape.rows[record]
        return len({row[slot] for slot in slots}), row[min(slots)] != row[max(slots)]

    record = max(layout.shape.rows, key=clarity)
    row = layout.shape.rows[record]
    parts = {"text": quoted(record), "target": row[layout.target]}
    if layout.disk is not None:
        parts["disk"] = row[layout.disk]
    if layout.source is None:
        return _("“{text}” moves disk {disk} to peg {target}.", **parts)
    parts["source"] = row[layout.source]
    if layout.disk is None:
        return _("“{text}” moves the top disk from peg {source} to peg {target}.", **parts)
    return _("“{text}” moves disk {disk} from peg {source} to peg {target}.", **parts)


def quoted(record: str) -> str:
    text = " ".join(record.strip()[: 4 * _LONGEST_QUOTE].split())
    text = "".join(filter(str.isprintable, text))
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"


def _with(plain: Reading, key: str, layouts: list[Layout]) -> Reading:
    return replace(plain, key=key, label=meaning(layouts[0]), layouts=layouts)


def _turned(layout: Layout) -> Layout:
    if layout.source is None:
        return layout
    return replace(layout, source=layout.target, target=layout.source)


def _other_slots(listing: Listing, plain: Reading) -> Iterator[Reading]:
    main = listing.main
    if main.source is None:
        return
    turned = list(map(_turned, listing.used))
    yield _with(plain, "target-first", turned)
    if len(turned) > 1:
        yield replace(_with(plain, "mixed-order", [main, *turned[1:]]), label=meaning(turned[-1]))
    for index, layout in enumerate(layouts_of(main.shape)[1:], 1):
        yield _with(plain, f"slots-{index}", [layout, *listing.used[1:]])
        yield _with(plain, f"slots-{index}-target-first", [_turned(layout), *turned[1:]])
    if short := disk_and_target(main.shape):
        yield _with(plain, "disk-to-peg", [short])


def _other_disks(listing: Listing, plain: Reading) -> Iterator[Reading]:
    disks = [move.disk for move in plain.printed.values() if move.disk is not None]
    if not disks or listing.main.source is None:
        return
    if listing.doubtful or not look_like_disks(disks):
        yield _with(plain, "top-disk", [replace(layout, disk=None) for layout in listing.used])
    label = _("The largest disk has the lowest number.")
    yield replace(plain, key="largest-first", label=label, largest_first=True)


def _other_lines(listing: Listing, plain: Reading) -> Iterator[Reading]:
    def example(layout: Layout) -> str:
        return quoted(next(iter(layout.shape.rows)))

    if not listing.takes_turns:
        for index, layout in enumerate([listing.main, *listing.others], 1):
            if [layout] != listing.used:
                label = _("Only lines like “{text}” are moves.", text=example(layout))
                yield replace(plain, key=f"only-{index}", label=label, layouts=[layout])
    for index, layout in enumerate(listing.aside[:3], 1):
        label = _("Lines like “{text}” are moves too.", text=example(layout))
        yield replace(plain, key=f"also-{index}", label=label, layouts=[*listing.used, layout])
    if len(listing.aside) > 1:
        label = _("Every line that names two pegs is a move.")
        yield replace(plain, key="all", label=label, layouts=listing.used + listing.aside)
    for index, block in enumerate(_blocks(listing, plain), 1):
        label = _(
            "Only the moves from “{text}” on line {first} to line {last} are the solution.",
            text=quoted(plain.records[block.start]),
            first=number(line_of(plain.records, block.start)),
            last=number(line_of(plain.records, block.stop - 1)),
        )
        yield replace(plain, key=f"part-{index}", label=label, span=block)


def _blocks(listing: Listing, plain: Reading) -> list[slice]:
    """Stretches of moves with other lines between them, as when a program is run twice."""
    all_used = listing.count == len(plain.records)
    unused = set() if all_used else set(plain.records) - plain.printed.keys()
    headings = {record for record in unused if tokens_of(record)}
    for dividers in (headings, {record for record in unused if record.endswith("\n")}):
        blocks = list(islice(_divided(plain, dividers), _MOST_BLOCKS + 1)) if dividers else []
        if 1 < len(blocks) <= _MOST_BLOCKS:
            return blocks
    if listing.doubtful and listing.main.kind == NUMBER and listing.count > 1:
        return [slice(plain.place_of(2), len(plain.records))]  # a heading of numbers: "3 7"
    return []


def _divided(plain: Reading, dividers: set[str]) -> Iterator[slice]:
    start = last = plain.place_of(1)
    for place in plain.places():
        if place > last + 1 and not dividers.isdisjoint(plain.records[last + 1 : place]):
            yield slice(start, last + 1)
            start = place
        last = place
    yield slice(start, last + 1)
