"""Lines of a lesson file that remember their numbers, and the mistakes found on them."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple


class Line(NamedTuple):
    number: int
    text: str


@dataclass(frozen=True, order=True)
class Problem:
    path: Path
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.message}"


@dataclass
class Report:
    """Reading goes on after a mistake, so that one run shows them all."""

    path: Path
    problems: list[Problem] = field(default_factory=list)
    linked_lessons: list[Line] = field(default_factory=list)

    def add(self, line: int, message: str) -> None:
        self.problems.append(Problem(self.path, line, message))
