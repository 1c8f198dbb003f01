"""The solution with no recursion: the smallest disk circles, and every other move is forced."""

from collections.abc import Iterator
from dataclasses import dataclass

from webapp.puzzle.moments import Event, Moment
from webapp.puzzle.rules import Move, Peg, Position, after, other_pegs, top


def circle_for(disks: int, source: Peg, target: Peg) -> str:
    """The order in which disk 1 must visit the pegs to bring the tower to `target`."""
    spare = other_pegs(source, target)
    return source + (target + spare if disks % 2 else spare + target)


@dataclass(frozen=True)
class SimpleRule:
    disks: int
    circle: str

    @property
    def moves(self) -> int:
        return (1 << self.disks) - 1

    @property
    def steps(self) -> int:
        return self.moves

    def __iter__(self) -> Iterator[Move]:
        position = self.position(0)
        for number in range(1, self.moves + 1):
            move = self._choose(position, number)
            position = after(position, move)
            yield move

    def position(self, made: int) -> Position:
        """Disk i moves on every 2^i-th move; odd disks circle with disk 1, even ones against it."""
        return "".join(
            self.circle[((made + (1 << index)) >> (index + 1)) * (1 + index % 2) % 3]
            for index in range(self.disks)
        )

    def moment(self, step: int) -> Moment:
        if step == 0:
            return Moment(0, 0, self.position(0), Event.START)
        before = self.position(step - 1)
        move = self._choose(before, step)
        return Moment(step, step, after(before, move), Event.MOVE, move)

    def step_of_move(self, move: int) -> int:
        return move

    def _choose(self, position: Position, number: int) -> Move:
        here = self.circle.index(position[0])
        ahead, behind = self.circle[here - 2], self.circle[here - 1]
        if number % 2:
            return Move(1, position[0], ahead)
        one, other = top(position, ahead), top(position, behind)
        if one and (not other or one < other):
            return Move(one, ahead, behind)
        return Move(other, behind, ahead)
