"""Where things are on a board. Lengths are percentages, so it stretches and its text does not."""

from functools import lru_cache
from typing import NamedTuple

from webapp.puzzle.rules import PEG_NAMES, Peg
from webapp.views.figures import percent

# A taller tower keeps this many rows: each top disk gets one, and the others share the rest.
MAX_ROWS = 10
MIN_ROWS = 4
MANY_PEGS = 7  # from here on, a peg's column is too narrow for a word


class Box(NamedTuple):
    x: str
    y: str
    width: str
    height: str
    centre: str
    middle: str


class Layout(NamedTuple):
    disks: int
    pegs: int
    row: float  # the height of a numbered disk
    thin: float  # and of the others, in a tall tower
    tips: float  # where the pegs end; disks cross above it

    @property
    def lane(self) -> float:
        """The top of a disk that hangs over a peg."""
        return self.tips - 1.25 * self.row

    def centre(self, peg: Peg) -> float:
        return (PEG_NAMES.index(peg) + 0.5) * 100 / self.pegs

    def width(self, disk: int) -> float:
        narrowest, widest = 0.28 if self.pegs < MANY_PEGS else 0.5, 0.94
        share = max(min(disk, self.disks) - 1, 0) / max(self.disks - 1, 2)
        return (narrowest + (widest - narrowest) * share) * 100 / self.pegs

    def arc(self, source: Peg, target: Peg) -> str:
        """The SVG path from one peg's tip to another's."""
        start, end = self.centre(source), self.centre(target)
        low, high = self.tips - 2, self.tips - 0.9 * self.row
        bend = 3 if end > start else -3
        return (
            f"M{start:.1f} {low:.1f}Q{start:.1f} {high:.1f} {start + bend:.1f} {high:.1f}"
            f"H{end - bend:.1f}Q{end:.1f} {high:.1f} {end:.1f} {low:.1f}"
        )


def layout_for(disks: int, pegs: int, headroom: int = 1) -> Layout:
    """`headroom` is how many disks must fit above the pegs."""
    peg_rows = min(max(disks, MIN_ROWS), MAX_ROWS) + 0.5
    row = 100 / max(peg_rows + headroom + 0.5, 6.6)
    thin = row if disks <= MAX_ROWS else row * (MAX_ROWS - 1) / (disks - 1)
    return Layout(disks, pegs, row, thin, 100 - peg_rows * row)


def box(centre: float, width: float, y: float, height: float) -> Box:
    sides = (centre - width / 2, y, width, height, centre, y + height / 2)
    return Box._make(map(percent, sides))


@lru_cache(maxsize=4096)  # from one step to the next, nearly every disk stays where it was
def disk_box(layout: Layout, peg: Peg, disk: int, y: float, height: float) -> Box:
    return box(layout.centre(peg), layout.width(disk), y, height)
