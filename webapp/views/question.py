"""A question as the student has answered it so far."""

from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import urlencode

from markupsafe import Markup
from pydantic import Field

from webapp.course.marking import Mark, mark
from webapp.course.model import Question
from webapp.parameters import BadParameter, Parameters, one_of
from webapp.stage.playing import touch
from webapp.views.board import Board, still_board


class Given(Parameters):
    answer: str = Field(default="", max_length=200)
    held: str = Field(default="", max_length=1)
    do: str = Field(default="", max_length=200)


class Reply(NamedTuple):
    answer: str
    held: str = ""
    mark: Mark | None = None
    problem: str = ""  # why what was typed is no answer at all


class Choice(NamedTuple):
    text: Markup
    value: str  # the answer that pressing it gives
    chosen: bool
    place: int | None = None  # in an order


class Asked(NamedTuple):
    question: Question
    reply: Reply
    others: Mapping[str, str]
    address: str
    locked: bool
    choices: list[Choice]
    board: Board | None
    pegs: dict[str, str]


def reply_to(question: Question, values: Mapping[str, str]) -> Reply:
    given = Given.read(values)
    answer, held = given.answer, given.held
    if question.kind == "move":
        for press in filter(None, given.do.split(",")):
            if len(press) > 2 or not set(held + press) <= set(question.pegs):
                raise BadParameter("do", held + press, one_of(", ".join(question.pegs)))
            lifted, answer = (
                touch(question.position, held, press) if len(press) == 1 else (None, press)
            )
            held = lifted or ""
    elif question.kind == "order":
        for press in filter(None, given.do.split(",")):
            answer = _with_line(answer, press)
    unfinished = question.kind == "order" and answer.count(",") + 1 < len(question.answers)
    if not answer or unfinished:
        return Reply(answer, held)
    try:
        return Reply(answer, mark=mark(question, answer))
    except BadParameter as error:
        if question.kind != "number":
            raise
        return Reply(answer, problem=str(error))


def question_view(
    question: Question, reply: Reply, others: Mapping[str, str], locked: bool
) -> Asked:
    def address(**own: str) -> str:
        named = {f"{question.name}.{key}": value for key, value in own.items() if value}
        return f"?{urlencode({**others, **named})}#{question.name}"

    board, pegs = None, {}
    if question.kind == "move":
        board = still_board(question.position, len(question.pegs), reply.held, reply.answer)
        pegs = {} if locked else {peg: address(held=reply.held, do=peg) for peg in question.pegs}
    here = address(answer=reply.answer, held=reply.held)
    return Asked(question, reply, others, here, locked, _choices(question, reply), board, pegs)


def _choices(question: Question, reply: Reply) -> list[Choice]:
    if question.kind == "choice":
        return [Choice(a.text, a.value, a.value == reply.answer) for a in question.answers]
    if question.kind != "order":
        return []
    places = {value: place for place, value in enumerate(reply.answer.split(","), 1)}
    return [
        Choice(a.text, _with_line(reply.answer, a.value), a.value in places, places.get(a.value))
        for a in question.answers
    ]


def _with_line(order: str, line: str) -> str:
    """Pressing a line puts it next; pressing it again takes it and those after it back."""
    placed = order.split(",") if order else []
    return ",".join(placed[: placed.index(line)] if line in placed else [*placed, line])
