"""One lesson file, from its bytes to a lesson or to all of its mistakes."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import groupby, pairwise
from pathlib import Path
from typing import NamedTuple

from markdown_it.token import Token

from webapp import PACKAGE
from webapp.course import markdown
from webapp.course.boards import read_board
from webapp.course.model import Block, Board, Lesson, Listing, Notes, Prose
from webapp.course.questions import read_question
from webapp.course.source import Line, Problem, Report
from webapp.i18n import _, number
from webapp.parameters import BadParameter, one_of

MAX_LESSON_BYTES = 200_000
LISTINGS = sorted(path.name for path in (PACKAGE / "listings").glob("[a-z]*.*"))


@dataclass(frozen=True)
class Reading:
    path: Path
    lesson: Lesson | None  # None if there are problems
    problems: tuple[Problem, ...] = ()
    # For the checks that look across files
    located_blocks: tuple[tuple[int, Block], ...] = ()
    linked_lessons: tuple[Line, ...] = ()

    @classmethod
    def failed(cls, path: Path, message: str, line: int = 1) -> "Reading":
        return cls(path, None, (Problem(path, line, message),))


class _Fence(NamedTuple):
    kind: str
    name: Line
    body: list[Line]


def read_lesson(data: bytes, path: Path, slug: str, language: str | None = None) -> Reading:
    if len(data) > MAX_LESSON_BYTES:
        limit = number(MAX_LESSON_BYTES // 1000)
        return Reading.failed(path, _("A lesson file may have {limit} KB at most.", limit=limit))
    try:
        # This tells UTF-8 from UTF-16 and guesses no code page, so accents are never garbled.
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        return Reading.failed(path, _("Save this file with the encoding UTF-8."), line)

    report = Report(path)
    tokens = markdown.parse(text)
    title = _take_title(tokens, report)
    summary = _summary(tokens)
    located = tuple(_blocks(tokens, slug, report))
    lesson = Lesson(slug, language, title, summary, tuple(block for _line, block in located))
    problems = tuple(sorted(set(report.problems)))
    links = tuple(report.linked_lessons)
    return Reading(path, None if problems else lesson, problems, located, links)


def _take_title(tokens: list[Token], report: Report) -> str:
    for index, token in enumerate(tokens):
        is_title = token.tag == "h1" and token.nesting == 1 and token.level == 0
        if is_title and (title := markdown.plain_text(tokens[index + 1])):
            markdown.render(tokens[index : index + 3], report)  # only to check it
            del tokens[index : index + 3]
            return title
    report.add(1, _("The lesson needs a title: a line that begins with “# ”."))
    return ""


def _summary(tokens: list[Token]) -> str:
    for index, token in enumerate(tokens):
        if token.type == "paragraph_open" and token.level == 0:
            return markdown.plain_text(tokens[index + 1])
    return ""


def _blocks(tokens: list[Token], slug: str, report: Report) -> list[tuple[int, Block]]:
    blocks: list[tuple[int, Block]] = []
    fences: list[_Fence] = []
    for token in tokens:
        if token.type == "fence":
            _check_closed(token, report)
    for is_block, group in groupby(tokens, _is_block):
        run = list(group)
        if is_block:
            fences += (_fence(token) for token in run)
        else:
            blocks += (
                (_line_of(part[0]), Prose(markdown.render(part, report)))
                for part in _by_heading(run)
            )
    _check_names(fences, report)
    # Boards come first, since a question may name one that stands below it.
    boards = {
        fence.name: read_board(fence.name, fence.body, report)
        for fence in fences
        if fence.kind == "board"
    }
    named = {name.text: board for name, board in reversed(boards.items())}
    for fence in fences:
        block = boards[fence.name] if fence.kind == "board" else _block(fence, named, slug, report)
        if block:
            blocks.append((fence.name.number, block))
    return sorted(blocks, key=lambda located: located[0])


def _by_heading(tokens: list[Token]) -> list[list[Token]]:
    """Each `##` begins a new piece of prose, so that the page can begin a section there."""
    starts = [i for i, t in enumerate(tokens) if i and (t.tag, t.nesting, t.level) == ("h2", 1, 0)]
    return [tokens[start:end] for start, end in pairwise([0, *starts, len(tokens)])]


def _block(
    fence: _Fence, boards: Mapping[str, Board | None], slug: str, report: Report
) -> Block | None:
    kind, name, body = fence
    if kind == "question":
        return read_question(name, body, boards, slug, report)
    if kind == "teacher":
        return Notes(markdown.paragraphs(body, report))
    if name.text not in LISTINGS:
        report.add(name.number, str(BadParameter(kind, name.text, one_of(", ".join(LISTINGS)))))
    if any(line.text.strip() for line in body):
        report.add(name.number, _("A listing block must be empty: its code comes from the course."))
    return Listing(name.text)


def _line_of(token: Token) -> int:
    return token.map[0] + 1 if token.map else 1


def _is_block(token: Token) -> bool:
    return token.type == "fence" and token.level == 0 and _fence(token).kind in markdown.BLOCK_KINDS


def _fence(token: Token) -> _Fence:
    kind, *name = token.info.lower().split() or [""]
    line = _line_of(token)
    texts = token.content.expandtabs(4).split("\n")
    body = [Line(line + offset, text.rstrip("\xa0")) for offset, text in enumerate(texts, 1)]
    return _Fence(kind, Line(line, " ".join(name)), body)


def _check_closed(token: Token, report: Report) -> None:
    """A block left open runs to the end of the file, or swallows the opening of the next."""
    first, end = token.map or (0, 0)
    reaches_the_end = end - first < len(token.content.removesuffix("\n").split("\n")) + 2
    swallowed = re.search(f"^ {{0,3}}{token.markup}", token.content, re.MULTILINE)
    if swallowed or (reaches_the_end and token.content) or end - first == 1:
        message = _("This block is not closed. End it with a line of {fence}.", fence=token.markup)
        report.add(first + 1, message)


def _check_names(fences: list[_Fence], report: Report) -> None:
    seen = set()
    for line, name in (fence.name for fence in fences if fence.kind in ("board", "question")):
        if not markdown.NAME.fullmatch(name):
            message = _(
                "The block needs a name that begins with a letter and has only a–z, digits "
                "and hyphens."
            )
            report.add(line, message)
        elif name in seen:
            report.add(line, _("The name “{name}” is already used in this lesson.", name=name))
        seen.add(name)
