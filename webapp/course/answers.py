"""How answers are written, by teacher and student alike, and the order they are shown in."""

import re
from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256

from webapp.course.model import Answer
from webapp.i18n import _
from webapp.parameters import BadParameter, ungrouped

_NUMBER = re.compile(r"[+-]?[0-9]{1,40}")
# Any one word may stand between the pegs, so that “A to B” works in every language.
_MOVE = re.compile(r"([A-Z])(?: \w+ | ?(?:->|[→>,–-])? ?)([A-Z])")


def number_in(text: str) -> str:
    """The number's plain digits."""
    digits = str(ungrouped("".join(text.split()).replace("−", "-")))
    if not _NUMBER.fullmatch(digits):
        raise BadParameter("answer", text, _("Write a whole number in digits, such as 15."))
    return str(int(digits))


def move_in(text: str, pegs: str) -> str:
    """The move's two pegs."""
    found = _MOVE.fullmatch(" ".join(text.upper().split()))
    if not found:
        raise BadParameter("answer", text, _("Write each move as two pegs, such as AC."))
    if not set(found.groups()) <= set(pegs):
        raise BadParameter("answer", text, _("The pegs are {pegs}.", pegs=", ".join(pegs)))
    return found[1] + found[2]


def shuffle(count: int, seed: str) -> list[int]:
    """The written index for each place on the page; a hash gives the same on any Python."""
    return sorted(range(count), key=lambda index: sha256(f"{seed}/{index}".encode()).digest())


def displayed(answers: Sequence[Answer], places: Sequence[int]) -> tuple[Answer, ...]:
    return tuple(replace(answers[index], value=str(place)) for place, index in enumerate(places))
