"""A question block: its keys, its prompt, and its list of answers."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import cast, get_args

from webapp.course.answers import displayed, move_in, number_in, shuffle
from webapp.course.boards import read_reveal
from webapp.course.keys import Keys, add_key, split_keys
from webapp.course.markdown import paragraphs, phrase
from webapp.course.model import Answer, Board, Question, QuestionKind
from webapp.course.source import Line, Report
from webapp.i18n import _
from webapp.parameters import BadParameter, one_of
from webapp.puzzle.rules import PEG_NAMES, broken_rule, top_move
from webapp.stage.scenes import scene_of
from webapp.stage.settings import Settings
from webapp.wording import refusal

_KINDS = get_args(QuestionKind)
_BOXED = re.compile(r"\s*[-*+]\s*\[\s*(?P<tick>[xX]?)\s*\](?!\()(?P<text>.*)")
_NUMBERED = re.compile(r" ?[0-9]{1,2}[.)]\s(?P<text>.*)")
_REVEAL = re.compile(r"\s+reveal\s*:(.*)", re.IGNORECASE)
_ANY_OTHER = "*"

Reveal = Callable[[Line | None], Settings | None]
Listed = list[tuple[int, Answer]]  # each with the number of its line


@dataclass
class _Item:
    head: Line
    ticked: bool
    numbered: bool
    keys: Keys = field(default_factory=dict)
    feedback: list[Line] = field(default_factory=list)


def read_question(
    name: Line, body: Sequence[Line], boards: Mapping[str, Board | None], slug: str, report: Report
) -> Question | None:
    """A board that is None has mistakes of its own, so nothing is checked against it."""
    first_item = next((i for i, line in enumerate(body) if _BOXED.match(line.text)), len(body))
    keys, text = split_keys(body[:first_item], ("kind", "board", "reveal"), report)
    kind = keys["kind"].text.lower() if "kind" in keys else "choice"
    if kind not in _KINDS:
        report.add(keys["kind"].number, str(BadParameter("kind", kind, one_of(", ".join(_KINDS)))))
        return None
    board_name = keys["board"].text.lower() if "board" in keys else None
    if board_name is not None and board_name not in boards:
        message = _("This lesson has no board named “{name}”.", name=board_name)
        report.add(keys["board"].number, message)
    board = boards.get(board_name or "")

    def reveal(written: Line | None) -> Settings | None:
        if written and board_name is None:
            report.add(written.number, _("To reveal something, the question must name a board."))
        return read_reveal(written, board, report) if written and board else None

    prompt, items = _split_items([*text, *body[first_item:]], kind == "order", report)
    html = paragraphs(prompt, report)
    if not any(line.text.strip() for line in prompt):
        report.add(name.number, _("The question has no text."))
    question = Question(
        name.text, cast(QuestionKind, kind), html, board_name, (), reveal=reveal(keys.get("reveal"))
    )
    question, listed = _with_general_feedback(question, items, reveal, report)
    if kind in ("choice", "order") and len(listed) < 2:
        report.add(name.number, _("The question needs at least two answers or lines."))
    if kind != "order" and not any(answer.right for _line, answer in listed):
        report.add(name.number, _("The question has no right answer. Mark one with [x]."))
    if kind == "move" and board_name is None:
        report.add(name.number, _("A move question must name a board."))
    if kind == "move" and board:
        position = scene_of(board.settings).moment.position
        question = replace(question, position=position, pegs=board.settings.peg_names)
    return _with_answers(question, _valued(question, listed, report), f"{slug}/{name.text}")


def _split_items(
    lines: Sequence[Line], numbered: bool, report: Report
) -> tuple[list[Line], list[_Item]]:
    prompt: list[Line] = []
    items: list[_Item] = []
    for line in lines:
        if found := _BOXED.match(line.text):
            items.append(
                _Item(Line(line.number, found["text"].strip()), bool(found["tick"]), False)
            )
        elif numbered and (found := _NUMBERED.match(line.text)):
            items.append(_Item(Line(line.number, found["text"].strip()), False, True))
        elif not items:
            prompt.append(line)
        elif found := _REVEAL.match(line.text):
            add_key(
                items[-1].keys, "reveal", Line(line.number, found[1].strip()), ["reveal"], report
            )
        elif line.text[:1].strip():
            message = _("Begin an answer with “- [ ]” or “- [x]”, and indent its feedback.")
            report.add(line.number, message)
        else:
            items[-1].feedback.append(line)
    return prompt, items


def _with_general_feedback(
    question: Question, items: Sequence[_Item], reveal: Reveal, report: Report
) -> tuple[Question, Listed]:
    """The question with what its `*` items say, and the other items as answers."""
    listed: Listed = []
    general: dict[bool, Answer] = {}
    for item in items:
        line = item.head.number
        text, plain = phrase(item.head, report)
        feedback = paragraphs(item.feedback, report)
        answer = Answer(text, "", item.ticked, feedback, reveal(item.keys.get("reveal")), plain)
        if item.head.text != _ANY_OTHER:
            listed.append((line, answer))
            if question.kind == "order" and not item.numbered:
                report.add(line, _("Write the lines of an order question as a numbered list."))
        elif question.kind == "choice" or (item.ticked and question.kind != "order"):
            report.add(line, _("“*” cannot stand for this answer. Write the answer out."))
        elif general.setdefault(item.ticked, answer) is not answer:
            report.add(line, _("The answer “{answer}” is given twice.", answer=_ANY_OTHER))
    if other := general.get(False):
        question = replace(question, otherwise=other.feedback, otherwise_reveal=other.reveal)
    return replace(question, in_order=general.get(True)), listed


def _valued(question: Question, listed: Listed, report: Report) -> list[Answer]:
    answers: dict[str, Answer] = {}
    for line, answer in listed:
        try:
            value = _value(question, answer)
        except BadParameter as error:
            report.add(line, str(error))
            continue
        if value in answers:
            report.add(line, _("The answer “{answer}” is given twice.", answer=answer.plain))
        answers[value] = replace(answer, value=value)
    return list(answers.values())


def _value(question: Question, answer: Answer) -> str:
    if not answer.text:
        raise BadParameter("answer", "", _("Write the answer on the same line as its box."))
    if question.kind == "number":
        return number_in(answer.plain)
    if question.kind != "move":
        return str(answer.text)
    pegs = move_in(answer.plain, question.pegs or PEG_NAMES)
    if answer.right and question.position:
        move = top_move(question.position, pegs[0], pegs[1])
        if rule := broken_rule(question.position, move):
            raise BadParameter("answer", answer.plain, refusal(question.position, move, rule))
    return pegs


def _with_answers(question: Question, answers: list[Answer], seed: str) -> Question:
    if question.kind in ("number", "move"):
        return replace(question, answers=tuple(answers))
    places = shuffle(len(answers), seed)
    if question.kind == "order":
        if places == sorted(places):
            places = places[1:] + places[:1]
        question = replace(question, order=tuple(map(places.index, range(len(places)))))
    return replace(question, answers=displayed(answers, places))
