"""A student's own version of the recursion: a choice for each slot of a fixed listing."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from typing import Literal, NamedTuple

from webapp.puzzle.calls import Call, Part
from webapp.puzzle.descent import Recursion
from webapp.puzzle.rules import Move, Peg, Position, Refusal, after, broken_rule, other_pegs

Base = Literal["one", "zero", "none"]
BaseAction = Literal["move", "nothing"]
Size = Literal["n", "n-1", "n-2", "1"]
Role = Literal["source", "target", "spare"]
Order = Literal["move-call-call", "call-move-call", "call-call-move"]

TESTED_SIZES = range(1, 6)
# A version that ends is never more than one call deeper than it has disks. A few calls more
# let the student see the pile grow.
RUNAWAY_MARGIN = 2


class Draft(NamedTuple):
    """The defaults are where a student starts: neither call is smaller, nor swaps any pegs."""

    base: Base = "one"
    does: BaseAction = "move"
    order: Order = "call-move-call"
    size1: Size = "n"
    from1: Role = "source"
    to1: Role = "target"
    via1: Role = "spare"
    size2: Size = "n"
    from2: Role = "source"
    to2: Role = "target"
    via2: Role = "spare"


RIGHT = Draft(size1="n-1", to1="spare", via1="target", size2="n-1", from2="spare", via2="source")


class Outcome(Enum):
    SOLVED = auto()
    ILLEGAL = auto()
    RUNAWAY = auto()
    MISPLACED = auto()  # it ended, with disks off the target


@dataclass(frozen=True, eq=False)
class TracedCall(Call):
    """A call as it really ran. One that was cut short has no step for its return."""

    done: tuple[Part, ...]
    end: Position

    @property
    def parts(self) -> tuple[Part, ...]:
        return self.done

    def finish(self, position: Position) -> Position:
        return self.end


class Trial(NamedTuple):
    run: Recursion
    outcome: Outcome


class Failure(NamedTuple):
    disks: int  # the smallest tower that shows it
    outcome: Outcome
    slot: str


@lru_cache(maxsize=256)
def try_out(draft: Draft, disks: int, source: Peg = "A", target: Peg = "C") -> Trial:
    position = source * disks
    stopped: Outcome | None = None

    def move(wanted: Move) -> Move | Refusal:
        nonlocal position, stopped
        if rule := broken_rule(position, wanted):
            stopped = Outcome.ILLEGAL
            return Refusal(wanted, rule)
        position = after(position, wanted)
        return wanted

    def call(n: int, source: Peg, target: Peg, spare: Peg, depth: int) -> TracedCall:
        nonlocal stopped
        if depth > disks + RUNAWAY_MARGIN:
            stopped = Outcome.RUNAWAY
        pegs = {"source": source, "target": target, "spare": spare}
        sizes = {"n": n, "n-1": n - 1, "n-2": n - 2, "1": 1}
        arguments = [
            (sizes[draft.size1], pegs[draft.from1], pegs[draft.to1], pegs[draft.via1]),
            (sizes[draft.size2], pegs[draft.from2], pegs[draft.to2], pegs[draft.via2]),
        ]
        parts: list[Part] = []
        for line in lines_run(draft, n):
            if stopped:
                break
            if line == "move":
                parts.append(move(Move(n, source, target)))
            else:
                parts.append(call(*arguments.pop(0), depth + 1))
        calls = [part for part in parts if isinstance(part, Call)]
        moves = sum(isinstance(part, Move) for part in parts) + sum(c.moves for c in calls)
        steps = (1 if stopped else 2) + len(parts) - len(calls) + sum(c.steps for c in calls)
        height = 1 + max((c.height for c in calls), default=0)
        return TracedCall(n, 1, source, target, spare, moves, steps, height, tuple(parts), position)

    root = call(disks, source, target, other_pegs(source, target), 1)
    ended = Outcome.SOLVED if position == target * disks else Outcome.MISPLACED
    return Trial(Recursion(root, source * disks), stopped or ended)


def is_base_case(draft: Draft, disks: int) -> bool:
    return disks == {"one": 1, "zero": 0, "none": None}[draft.base]


def lines_run(draft: Draft, disks: int) -> list[str]:
    if is_base_case(draft, disks):
        return ["move"] if draft.does == "move" else []
    return draft.order.split("-")


@lru_cache(maxsize=256)
def first_failure(draft: Draft) -> Failure | None:
    for disks in TESTED_SIZES:
        outcome = try_out(draft, disks).outcome
        if outcome is not Outcome.SOLVED:
            return Failure(disks, outcome, _slot_to_blame(draft, disks))
    return None


def _slot_to_blame(draft: Draft, disks: int) -> str:
    """Of the wrong slots, the one that alone would derail this size soonest."""
    if draft.base == "none":
        return "base"
    right = RIGHT._replace(base="zero", does="nothing") if draft.base == "zero" else RIGHT

    def derails_at(slot: str) -> tuple[bool, int]:
        alone = try_out(right._replace(**{slot: getattr(draft, slot)}), disks)
        fine = try_out(right, disks).run
        if alone.outcome is Outcome.SOLVED:
            return True, 0
        steps = range(1, min(alone.run.steps, fine.steps) + 1)
        return False, next((s for s in steps if _sight(alone.run, s) != _sight(fine, s)), 0)

    wrong = [slot for slot in Draft._fields if getattr(draft, slot) != getattr(right, slot)]
    return min(wrong, key=derails_at)


def _sight(run: Recursion, step: int) -> tuple[object, ...]:
    moment = run.moment(step)
    call = moment.stack[-1].call
    return moment.event, moment.position, call.disks, call.source, call.target
