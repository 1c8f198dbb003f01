"""Playing a list of moves by the rules. The solver is not consulted, only the count to beat."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto
from math import log2

from webapp.movelist.naming import Listed, MoveList, Unreadable, too_many_disks
from webapp.puzzle.rules import (
    MAX_DISKS,
    PEG_NAMES,
    Move,
    Peg,
    Position,
    Refusal,
    Rule,
    broken_rule,
    top,
    tower_peg,
)
from webapp.puzzle.splits import fewest_moves

_FLOOR = MAX_DISKS + 1  # lies under every peg, so that no stack is ever empty


class Verdict(StrEnum):
    OPTIMAL = auto()
    SOLVED = auto()
    UNFINISHED = auto()
    ILLEGAL = auto()
    UNREADABLE = auto()


@dataclass(frozen=True)
class Outcome:
    listed: MoveList
    sources: list[Peg]  # of the moves made before the end or the first fault
    position: Position  # after those moves
    refusal: Refusal | None

    @property
    def legal(self) -> int:
        return len(self.sources)

    @property
    def disks(self) -> int:
        return len(self.position)

    @property
    def fewest(self) -> int:
        return fewest_moves(self.disks, self.listed.pegs)

    @property
    def verdict(self) -> Verdict:
        if self.refusal:
            return Verdict.ILLEGAL
        if tower_peg(self.position) in (None, self.listed.source):
            return Verdict.UNFINISHED
        return Verdict.OPTIMAL if self.legal <= self.fewest else Verdict.SOLVED

    @property
    def target(self) -> Peg:
        """Where the largest disk went, or else the last peg that is not the source."""
        if self.position[-1] != self.listed.source:
            return self.position[-1]
        return PEG_NAMES[: self.listed.pegs].replace(self.listed.source, "")[-1]


def judge(listed: MoveList, disks: int | None) -> Outcome:
    # With no count given, the tower is as tall as the moves turn out to need.
    sources, position, largest = _play(listed.moves, listed.source, disks or MAX_DISKS)
    legal = len(sources)
    faulty = legal < len(listed.moves)
    if not disks:
        if faulty and largest == MAX_DISKS and listed.source not in position:
            raise Unreadable(too_many_disks())
        # A faulty recursion still prints about as many lines as a right one would,
        # even if it only ever shuffles the top disk.
        meant = not listed.largest_named and (faulty or (largest == 1 and legal >= 3))
        by_length = round(log2(len(listed.moves) + 1)) if meant else 1
        position = position[: max(largest, listed.largest_named, by_length)]
    refusal = _refusal(listed.moves[legal], position, listed.source) if faulty else None
    return Outcome(listed, sources, position, refusal)


def _refusal(listed: Listed, position: Position, start: Peg) -> Refusal:
    disk, source, target = listed
    if disk is None:
        disk = top(position, source or start)
    move = Move(disk, source or position[disk - 1 : disk] or start, target)
    return Refusal(move, broken_rule(position, move) or Rule.NOT_ON_TOP)


def _play(moves: Iterable[Listed], start: Peg, disks: int) -> tuple[list[Peg], Position, int]:
    """The source of each legal move, the position then, and the largest disk that moved.

    Stacks are several times faster than `rules.after`, which counts at a million moves.
    """
    stacks = {peg: [_FLOOR] for peg in PEG_NAMES}
    stacks[start] += range(disks, 0, -1)
    sources: list[Peg] = []
    largest = 0
    for named, source, target in moves:
        if source is None:
            source = next((peg for peg, stack in stacks.items() if stack[-1] == named), target)
        origin, destination = stacks[source], stacks[target]
        disk = origin[-1]
        # An empty peg and a move to the same peg fail this comparison too.
        if disk >= destination[-1] or (named != disk and named is not None):
            break
        destination.append(origin.pop())
        sources.append(source)
        if disk > largest:
            largest = disk
    peg_of = {disk: peg for peg, stack in stacks.items() for disk in stack}
    return sources, "".join(peg_of[disk] for disk in range(1, disks + 1)), largest
