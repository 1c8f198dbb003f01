"""Read what a Hanoi program printed, and judge it. See docs/checking.md."""

from webapp.movelist.checker import check
from webapp.movelist.judge import Verdict
from webapp.movelist.report import Report
from webapp.movelist.text import decode

__all__ = ["Report", "Verdict", "check", "decode"]
