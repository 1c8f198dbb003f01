"""Small ways of writing numbers, disks and calls that several panels share."""

from functools import lru_cache

from webapp.i18n import number
from webapp.puzzle.calls import Call

_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
COLOURS = 10


def colour(disk: int) -> str:
    return f"d{disk % COLOURS}"


@lru_cache(maxsize=4096)  # the same few places come up in frame after frame
def percent(value: float) -> str:
    return f"{value:.4g}%"


def power_less_one(exponent: int) -> str:
    return f"2{str(exponent).translate(_RAISED)}−1"


def short_count(moves: int) -> str:
    """Still exact: a long count of the form 2ⁿ−1 is written that way, to fit a small space."""
    if moves >= 100_000 and moves & (moves + 1) == 0:
        return power_less_one(moves.bit_length())
    return number(moves)


def disk_range(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}–{high}"


def signature(call: Call, pegs: int = 3) -> str:
    """The call as its listing would write it."""
    if pegs == 3:
        return f"hanoi({call.disks}, {call.source}, {call.target}, {call.spares})"
    disks = disk_range(call.smallest, call.largest)
    return f"hanoi({disks}, {call.source}, {call.target}, {call.spares})"
