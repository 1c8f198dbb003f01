"""Which calls of the tree are opened, so that it fits its panel at any size.

When the current call lies too deep for the rows, the top ones keep the whole job, the bottom
three keep the calls around the current one, and the levels between are left out.
"""

from collections import deque
from dataclasses import dataclass, field
from itertools import pairwise

from webapp.puzzle.calls import Call, Part
from webapp.puzzle.moments import OpenCall

TAIL_ROWS = 3
# Every move, folded call and gap between two calls takes one slot; 15 hold four whole levels.
MAX_SLOTS = 15


@dataclass(eq=False, slots=True)
class Branch:
    call: Call
    entered: int
    row: int
    depth: int
    parts: list["Branch | Part"] = field(default_factory=list)  # empty while folded
    left_out: int = 0  # levels between it and its one shown part

    def unfold(self) -> list["Branch"]:
        step = self.entered + 1
        for part in self.call.parts:
            if isinstance(part, Call):
                self.parts.append(Branch(part, step, self.row + 1, self.depth + 1))
                step += part.steps
            else:
                self.parts.append(part)
                step += 1
        return self.branches

    @property
    def branches(self) -> list["Branch"]:
        return [part for part in self.parts if isinstance(part, Branch)]


def most_rows(root: Call) -> int:
    """With more pegs each level is wider, so one fewer fits."""
    return 5 if len(root.spares) == 1 else 4


def fold(root: Call, stack: tuple[OpenCall, ...], levels: int) -> Branch:
    """Open the path to the current call, then as much around it as fits, `levels` deep at most."""
    tree = Branch(root, 1, 0, 1)
    path = stack[: levels + 1]
    head, tail = most_rows(root) - TAIL_ROWS, _tail(path)
    nearest: deque[Branch] = deque()
    spare = MAX_SLOTS - 1

    def may_open(branch: Branch) -> bool:
        return (
            branch.row < most_rows(root) - 1 and branch.depth <= levels and branch.call.height > 1
        )

    branch: Branch | None = tree
    while branch:
        if branch.row == head - 1 and tail > head:
            below = Branch(path[tail].call, path[tail].entered, head, tail + 1)
            branch.parts, branch.left_out = [below], tail - head
            branch = below
        if not may_open(branch):
            break
        spare -= _extra_slots(branch.call)
        parts = branch.unfold()
        busy = path[branch.depth].entered if branch.depth < len(path) else None
        branch = next((part for part in parts if part.entered == busy), None)
        nearest.extendleft(reversed([part for part in parts if part is not branch]))

    while nearest:
        other = nearest.popleft()
        # Beside left-out levels, the rows no longer say how deep a call is.
        beside_gap = other.row < head < tail
        if may_open(other) and not beside_gap and _extra_slots(other.call) <= spare:
            spare -= _extra_slots(other.call)
            nearest.extend(other.unfold())
    return tree


def _tail(path: tuple[OpenCall, ...]) -> int:
    """Where the bottom rows begin: at a call that fits them whole, so that they seldom shift."""
    for index in range(max(len(path) - TAIL_ROWS, 0), len(path)):
        if path[index].call.height <= TAIL_ROWS:
            return index
    return len(path) - 2


def _extra_slots(call: Call) -> int:
    parts = call.parts
    gaps = sum(isinstance(a, Call) and isinstance(b, Call) for a, b in pairwise(parts))
    return len(parts) + gaps - 1
