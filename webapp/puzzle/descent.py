"""Reach any step of a call tree by descending from the root and skipping whole parts."""

from dataclasses import dataclass

from webapp.puzzle.calls import Call
from webapp.puzzle.moments import Event, Moment, OpenCall
from webapp.puzzle.rules import Move, Position, Refusal, after


@dataclass(frozen=True)
class Recursion:
    """The run of one first call. Each method costs the depth, whatever the step."""

    root: Call
    start: Position

    @property
    def steps(self) -> int:
        return self.root.steps

    @property
    def moves(self) -> int:
        return self.root.moves

    def moment(self, step: int) -> Moment:
        position, made = self.start, 0
        if step == 0:
            return Moment(0, 0, position, Event.START)
        waiting: list[OpenCall] = []
        call, entered = self.root, 1
        while entered < step:
            begins = entered + 1
            for index, part in enumerate(call.parts):
                if isinstance(part, Call):
                    if step < begins + part.steps:
                        waiting.append(OpenCall(call, entered, index))
                        call, entered = part, begins
                        break
                    position, made = part.finish(position), made + part.moves
                    begins += part.steps
                    continue
                if isinstance(part, Refusal):
                    stack = (*waiting, OpenCall(call, entered, index))
                    return Moment(step, made, position, Event.REFUSAL, part.move, part.rule, stack)
                position, made = after(position, part), made + 1
                if step == begins:
                    stack = (*waiting, OpenCall(call, entered, index))
                    return Moment(step, made, position, Event.MOVE, part, stack=stack)
                begins += 1
            else:
                break
        event = Event.CALL if step == entered else Event.RETURN
        return Moment(step, made, position, event, stack=(*waiting, OpenCall(call, entered, None)))

    def step_of_move(self, move: int) -> int:
        return find_move(self.root, move)[0] if move else 0


def find_move(call: Call, number: int) -> tuple[int, Move]:
    """The step that makes a call's move of that number, and the move."""
    step = 0
    while True:
        step += 1
        for part in call.parts:
            if isinstance(part, Move):
                step, number = step + 1, number - 1
                if not number:
                    return step, part
            elif isinstance(part, Call):
                if number <= part.moves:
                    call = part
                    break
                step, number = step + part.steps, number - part.moves
        else:
            raise IndexError(number)
