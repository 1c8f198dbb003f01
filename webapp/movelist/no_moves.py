"""Texts that hold no moves: a program in place of its output, or a crash."""

import re

from webapp.i18n import _
from webapp.movelist.listing import Listing

_GLANCE = 20_000  # characters in which to look for signs of a program or a crash
_PROGRAM = re.compile(
    r"\b(?:def|void|procedure|function|fn|func) \w{1,40} ?\(|#include|\bcout ?<<| :- | :: "
    r"|\b(?:print|printf|println|writeln|WriteLine|log) ?\("
)
_RUNAWAY = re.compile(r"(?i)RecursionError|stack.?overflow|call stack size|segmentation fault")


def is_program_or_crash(text: str, listing: Listing) -> bool:
    """A program's calls name pegs too, so beside them only a clear list of moves counts."""
    if not listing.doubtful and listing.count >= (3 if listing.main.is_worded else 7):
        return False
    return bool(_PROGRAM.search(text, 0, _GLANCE) or _has_crashed(text))


def why_no_moves(text: str) -> str:
    if not text.strip():
        return _("The text is empty.")
    if _has_crashed(text):
        return _(
            "The program seems to have crashed before it printed its moves. "
            "Does the recursion have a base case, and does every call reach it?"
        )
    if _PROGRAM.search(text, 0, _GLANCE):
        return _("This looks like a program. Run it, and check what it prints.")
    return _("No moves were found. Each move must name the peg it leaves and the peg it goes to.")


def _has_crashed(text: str) -> bool:
    return bool(_RUNAWAY.search(text[:_GLANCE] + text[-_GLANCE:]))
