"""The recursive solution as a tree that is never built.

A call knows how many steps and moves it holds without looking inside, and makes its parts only
when asked. A step is entering a call, making a move, or returning.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

from webapp.puzzle.rules import Move, Peg, Position, Refusal, other_pegs
from webapp.puzzle.splits import best_park, fewest_moves, split_cost


@dataclass(frozen=True, eq=False)
class Call(ABC):
    """The job of moving `disks` disks, from `smallest` upwards."""

    disks: int
    smallest: int
    source: Peg
    target: Peg
    spares: str
    moves: int
    steps: int
    height: int  # levels of calls, counting this one

    @property
    def largest(self) -> int:
        return self.smallest + self.disks - 1

    @property
    @abstractmethod
    def parts(self) -> tuple["Part", ...]:
        """What the call does, in order."""

    @abstractmethod
    def finish(self, position: Position) -> Position:
        """The position after the whole call, given the one before it."""


Part = Call | Move | Refusal


@dataclass(frozen=True, eq=False)
class SolverCall(Call):
    parked: int

    @property
    def parts(self) -> tuple["SolverCall | Move", ...]:
        return _parts(self)

    def finish(self, position: Position) -> Position:
        return position[: self.smallest - 1] + self.target * self.disks + position[self.largest :]


def solution(
    disks: int, pegs: int, source: Peg, target: Peg, parked: int | None = None
) -> SolverCall:
    """The first call. `parked` overrides its split; the calls below it take the best."""
    return _call(disks, 1, source, target, other_pegs(source, target, pegs), parked)


def moves_of(call: SolverCall) -> Iterator[Move]:
    for part in call.parts:
        if isinstance(part, Move):
            yield part
        else:
            yield from moves_of(part)


# Equal jobs share one object, so three pegs and 64 disks need only a few hundred of them.
@lru_cache(maxsize=4096)
def _call(
    disks: int, smallest: int, source: Peg, target: Peg, spares: str, parked: int | None = None
) -> SolverCall:
    pegs = len(spares) + 2
    moves = split_cost(disks, pegs, parked) if parked else fewest_moves(disks, pegs)
    parked = parked or (best_park(disks, pegs) if disks > 1 else 0)
    steps, height = _shape(disks, pegs, parked)
    return SolverCall(disks, smallest, source, target, spares, moves, steps, height, parked)


@lru_cache(maxsize=4096)
def _parts(call: SolverCall) -> tuple[SolverCall | Move, ...]:
    source, target, parked = call.source, call.target, call.parked
    move = Move(call.largest, source, target)
    if call.disks == 1:
        return (move,)
    park, rest = call.spares[0], call.spares[1:]
    return (
        _call(parked, call.smallest, source, park, target + rest),
        _call(call.disks - parked, call.smallest + parked, source, target, rest) if rest else move,
        _call(parked, call.smallest, park, target, source + rest),
    )


@cache  # bounded by the limits on disks and pegs
def _shape(disks: int, pegs: int, parked: int | None = None) -> tuple[int, int]:
    """The steps and the height of a call."""
    if disks == 1:
        return 3, 1
    parked = parked or best_park(disks, pegs)
    outer_steps, outer_height = _shape(parked, pegs)
    middle_steps, middle_height = _shape(disks - parked, pegs - 1) if pegs > 3 else (1, 0)
    return 2 + 2 * outer_steps + middle_steps, 1 + max(outer_height, middle_height)
