"""The verdict on a student's answer."""

from dataclasses import dataclass

from markupsafe import Markup

from webapp.course.answers import move_in, number_in
from webapp.course.model import NO_TEXT, Answer, Question
from webapp.i18n import _, number
from webapp.parameters import BadParameter
from webapp.puzzle.rules import Position, broken_rule, top_move
from webapp.stage.settings import Settings
from webapp.wording import refusal


@dataclass(frozen=True)
class Mark:
    right: bool
    feedback: Markup  # empty if the lesson gives none
    reveal: Settings | None
    said: str


def mark(question: Question, given: str, position: Position | None = None) -> Mark:
    """A move is judged on `position`, by default the one that its board opens with."""
    match question.kind:
        case "choice":
            answer = _listed(question, given.strip())
            if not answer:
                raise BadParameter("answer", given, _("Choose one of the answers."))
            return _mark(question, answer, answer.plain)
        case "number":
            digits = number_in(given)
            return _mark(question, _listed(question, digits), number(int(digits)))
        case "move":
            return _mark_move(
                question, move_in(given, question.pegs), position or question.position
            )
        case "order":
            return _mark_order(question, given)


def solution(question: Question) -> str:
    if question.kind == "order":
        return ",".join(map(str, question.order))
    return next(answer.value for answer in question.answers if answer.right)


def _listed(question: Question, value: str) -> Answer | None:
    return next((answer for answer in question.answers if answer.value == value), None)


def _mark(question: Question, answer: Answer | None, said: str) -> Mark:
    if answer and (answer.right or answer.feedback):
        return Mark(answer.right, answer.feedback, answer.reveal or question.reveal, said)
    reveal = (answer and answer.reveal) or question.otherwise_reveal or question.reveal
    return Mark(False, question.otherwise, reveal, said)


def _mark_move(question: Question, pegs: str, position: Position) -> Mark:
    move = top_move(position, pegs[0], pegs[1])
    answer, said = _listed(question, pegs), f"{move.source} → {move.target}"
    if not answer and (rule := broken_rule(position, move)):
        # The refusal speaks of this position, so the board stays on it.
        return Mark(False, Markup("<p>{}</p>").format(refusal(position, move, rule)), None, said)
    return _mark(question, answer, said)


def _mark_order(question: Question, given: str) -> Mark:
    values = given.replace(",", " ").split()
    if sorted(values) != sorted(answer.value for answer in question.answers):
        raise BadParameter("answer", given, _("Put every line in the order, each one once."))
    order = [int(value) for value in values]
    said = " → ".join(question.answers[index].plain for index in order)
    for index, expected in zip(order, question.order, strict=True):
        if index != expected:
            return _mark(question, question.answers[index], said)
    return _mark(question, question.in_order or Answer(NO_TEXT, "", True), said)
