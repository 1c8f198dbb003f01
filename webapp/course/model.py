"""What a lesson is made of. See docs/lesson-format.md."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from markupsafe import Markup

from webapp.puzzle.rules import Position
from webapp.stage.settings import Settings

QuestionKind = Literal["choice", "number", "move", "order"]

NO_TEXT = Markup()


@dataclass(frozen=True)
class Prose:
    html: Markup


@dataclass(frozen=True)
class Notes:
    """For the teacher only."""

    html: Markup


@dataclass(frozen=True)
class Listing:
    name: str  # of a file in webapp/listings/


@dataclass(frozen=True)
class Board:
    name: str
    settings: Settings
    caption: Markup = NO_TEXT


@dataclass(frozen=True)
class Answer:
    text: Markup  # inline, to fit a label
    value: str  # a display index, a number's digits, or a move's two pegs
    right: bool
    feedback: Markup = NO_TEXT
    reveal: Settings | None = None
    plain: str = ""  # `text` without markup


@dataclass(frozen=True)
class Question:
    name: str
    kind: QuestionKind
    prompt: Markup
    board: str | None
    answers: tuple[Answer, ...]  # of a choice or an order: shuffled, as they are shown
    otherwise: Markup = NO_TEXT  # feedback for a wrong answer that has none of its own
    reveal: Settings | None = None
    otherwise_reveal: Settings | None = None

    # Of an order: the display indexes in their right order, and the reply to finding it
    order: tuple[int, ...] = ()
    in_order: Answer | None = None

    # Of a move: where it is asked
    position: Position = ""
    pegs: str = ""


Block = Prose | Notes | Listing | Board | Question


@dataclass(frozen=True)
class Lesson:
    slug: str
    language: str | None
    title: str
    summary: str
    blocks: tuple[Block, ...]

    @cached_property
    def boards(self) -> dict[str, Board]:
        return {block.name: block for block in self.blocks if isinstance(block, Board)}

    @cached_property
    def questions(self) -> dict[str, Question]:
        return {block.name: block for block in self.blocks if isinstance(block, Question)}
