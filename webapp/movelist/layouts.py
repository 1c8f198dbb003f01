"""Which slot of a shape holds what. Only the form of the text decides, never the rules."""

from dataclasses import dataclass
from itertools import combinations, pairwise

from webapp.movelist.shapes import Shape
from webapp.movelist.text import LARGE, NAME, NUMBER, Tokens, is_word
from webapp.puzzle.rules import MAX_PEGS

_MOST_SLOTS = 8  # of one kind, that are tried as pegs
_FORWARD, _BACKWARD = set(">→⇒⟶➔➜➡"), set("<←⇐⟵⬅")
_AFTER_STEP_NUMBER = {".", ")", ":", "]"}


@dataclass(frozen=True)
class Layout:
    shape: Shape
    source: int | None  # None where only the disk and its target are printed
    target: int
    disk: int | None
    unexplained: bool = False  # some slot has no role, so this may be no move at all

    @property
    def peg_slots(self) -> list[int]:
        return sorted(slot for slot in (self.source, self.target) if slot is not None)

    @property
    def names(self) -> set[str]:
        return {name for slot in self.peg_slots for name in self.shape.column(slot)}

    @property
    def kind(self) -> str:
        return self.shape.pattern[self.target]

    @property
    def link(self) -> Tokens:
        """What stands between the two pegs."""
        return self.shape.pattern[self.peg_slots[0] + 1 : self.peg_slots[-1]]

    @property
    def is_worded(self) -> bool:
        """A word or an arrow joins the pegs, as it does not in a drawing or a list of disks."""
        return self.has_arrow or any(is_word(token) or token == NAME for token in self.link)

    @property
    def has_arrow(self) -> bool:
        return not (_FORWARD | _BACKWARD).isdisjoint(self.link)

    @property
    def disks(self) -> list[int]:
        """The disk of each different record, if one is named."""
        return [] if self.disk is None else list(map(int, self.shape.column(self.disk)))


def layouts_of(shape: Shape) -> list[Layout]:
    """Every way to find two pegs in a shape, likeliest first."""
    names = shape.slots(NAME)[:_MOST_SLOTS]
    numbers = [slot for slot in shape.slots(NUMBER)[:_MOST_SLOTS] if not _counts(shape, slot)]
    values = {slot: set(shape.column(slot)) for slot in names + numbers}
    pairs = [
        pair
        for slots in (names, numbers)
        for pair in combinations(slots, 2)
        if _may_be_pegs(values[pair[0]], values[pair[1]])
        and not all(_is_prefix(shape, slot, values[slot]) for slot in pair)
    ]
    pairs.sort(key=lambda pair: _likelihood(shape, pair, values), reverse=True)
    return [_layout(shape, pair, numbers, values) for pair in pairs[:4]]


def disk_and_target(shape: Shape) -> Layout | None:
    """The layout of "Move disk 1 to C"."""
    varying = [
        slot
        for slot in sorted(shape.slots(NUMBER) + shape.slots(NAME))
        if len(set(shape.column(slot))) > 1 and not _counts(shape, slot)
    ]
    if len(varying) != 2 or shape.pattern[varying[0]] != NUMBER:
        return None
    disk, target = varying
    return Layout(shape, None, target, disk, True) if len(set(shape.column(target))) == 3 else None


def look_like_disks(numbers: list[int]) -> bool:
    """Disk numbers go up and down, and include neighbours. Widths and timings do not."""
    present = set(numbers)
    return numbers != sorted(numbers) and any(number + 1 in present for number in present)


def _counts(shape: Shape, slot: int) -> bool:
    """Whether a slot counts steps, or holds numbers too large for a disk or a peg."""
    if shape.pattern[slot] != NUMBER:
        return False
    small = [number for number in map(int, shape.column(slot)) if number < LARGE]
    if 2 * len(small) <= len(shape.rows) and not look_like_disks(small):
        return True
    if len(small) == len(shape.rows) < shape.count or not _is_steady(small):
        return False
    is_label = slot == shape.pattern.index(NUMBER) and bool(
        _AFTER_STEP_NUMBER.intersection(shape.pattern[slot + 1 : slot + 2])
    )
    return len(small) > 3 or (is_label and len(small) > 1)


def _is_steady(numbers: list[int]) -> bool:
    return all(a < b for a, b in pairwise(numbers)) or all(a > b for a, b in pairwise(numbers))


def _may_be_pegs(first: set[str], second: set[str]) -> bool:
    both = first | second
    if len(both) > MAX_PEGS:
        return False
    if len(first) == len(second) == 1:  # with no variation to go by, they must look alike
        return _is_tidy(both) or all(name.isupper() or is_word(name) for name in both)
    return True


def _is_prefix(shape: Shape, slot: int, values: set[str]) -> bool:
    """The T of T1."""
    return len(values) == 1 and shape.pattern[slot : slot + 2] == (NAME, NUMBER)


def _is_tidy(names: set[str]) -> bool:
    """Whether the names are close neighbours: 1, 2, 3 or x, y, z."""
    reach = max(4, len(names))
    if all(name.isdecimal() for name in names):
        return max(map(int, names)) <= reach
    if all(len(name) == 1 for name in names):
        return ord(max(names)) - ord(min(names)) < reach
    return False


def _likelihood(
    shape: Shape, pair: tuple[int, int], values: dict[int, set[str]]
) -> tuple[int, ...]:
    first, second = values[pair[0]], values[pair[1]]
    both = first | second
    varying = (len(first) > 1) + (len(second) > 1)
    if shape.pattern[pair[0]] == NUMBER:
        # A disk's number looks like a peg's, but it is printed first: take the last two.
        return 2 * bool(varying), _is_tidy(both), 0, pair[0], pair[1]
    same_case = len({name[0].isupper() for name in both}) == 1
    capitals = "".join(both).isupper()
    # Small letters that never change are more often words ("z 1 k 3") than pegs.
    strength = 3 if varying == 2 else 2 if capitals or (varying and same_case) else 0
    overlap = varying == 2 and bool(first & second)
    alike = same_case + (_is_tidy(both) or all(map(is_word, both))) + capitals
    return strength + overlap, 1 + varying, alike, -pair[0], -pair[1]


def _layout(
    shape: Shape, pair: tuple[int, int], numbers: list[int], values: dict[int, set[str]]
) -> Layout:
    first, second = pair
    spare = {slot: list(map(int, shape.column(slot))) for slot in numbers if slot not in pair}
    # Several numbers after the pegs are a picture of the towers.
    trailing = sum(slot > second for slot in spare)
    total = {str(shape.count)} if shape.count > 3 else None  # "move 2 of 7"
    disk = max(
        (slot for slot in spare if (slot < second or trailing == 1) and values[slot] != total),
        key=lambda slot: (look_like_disks(spare[slot]), slot < second, slot),
        default=None,
    )
    pegs = values[first] | values[second]

    def needs_a_role(slot: int) -> bool:
        if slot in spare:
            return len(values[slot]) > 1 and not _is_steady(spare[slot])
        third_peg = len(pegs) <= 2 and _is_like(values[slot], pegs)
        is_prefix = _is_prefix(shape, slot, values[slot])
        return len(values[slot]) > 1 or (third_peg and not is_prefix)

    unexplained = any(needs_a_role(slot) for slot in values if slot not in (*pair, disk))
    link = set(shape.pattern[first:second])
    if link & _BACKWARD and not link & _FORWARD:
        first, second = second, first
    return Layout(shape, first, second, disk, unexplained)


def _is_like(names: set[str], pegs: set[str]) -> bool:
    both = names | pegs
    return _is_tidy(both) or "".join(both).isupper() or all(map(is_word, both))
