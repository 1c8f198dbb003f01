"""`hanoi solve`: stream a solution, one move a line, in constant memory."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from functools import cache, lru_cache

from webapp.commands import UsageError, whole_number
from webapp.puzzle.calls import SolverCall, moves_of, solution
from webapp.puzzle.rules import MAX_DISKS, MAX_PEGS, MIN_PEGS, PEG_NAMES, Move, Peg
from webapp.puzzle.simple_rule import SimpleRule, circle_for

# The same small calls recur all through a solution, so their text is made once and reused.
MOST_MOVES_REUSED = 1024


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "disks", metavar="DISKS", type=whole_number(0, MAX_DISKS), help=f"0 to {MAX_DISKS}"
    )
    parser.add_argument(
        "--pegs",
        type=whole_number(MIN_PEGS, MAX_PEGS),
        default=3,
        help=f"{MIN_PEGS} to {MAX_PEGS}, named A, B, C... (default: 3)",
    )
    parser.add_argument(
        "--source", metavar="PEG", type=str.upper, default="A", help="where to start (default: A)"
    )
    parser.add_argument(
        "--target", metavar="PEG", type=str.upper, help="where to end (default: the last peg)"
    )
    parser.add_argument(
        "--method",
        choices=["recursive", "iterative"],
        default="recursive",
        help="iterative is the simple rule, for 3 pegs (default: recursive)",
    )


def run(arguments: Namespace) -> int:
    disks, pegs = arguments.disks, arguments.pegs
    source, target = _ends(arguments)
    if arguments.method == "iterative":
        if pegs != 3:
            raise UsageError(f"the iterative method needs 3 pegs; use the recursive one for {pegs}")
        sys.stdout.writelines(map(_line, SimpleRule(disks, circle_for(disks, source, target))))
    elif disks:
        sys.stdout.writelines(_passages(solution(disks, pegs, source, target)))
    return 0


def _ends(arguments: Namespace) -> tuple[Peg, Peg]:
    names = list(PEG_NAMES[: arguments.pegs])
    source = arguments.source
    target = names[-1] if arguments.target is None else arguments.target
    for option, peg in ("--source", source), ("--target", target):
        if peg not in names:
            raise UsageError(f"{option} {peg!r} is not one of the pegs {', '.join(names)}")
    if source == target:
        raise UsageError(f"the source and the target are both {source}; choose another --target")
    return source, target


def _passages(part: SolverCall | Move) -> Iterator[str]:
    if isinstance(part, Move):
        yield _line(part)
    elif part.moves <= MOST_MOVES_REUSED:
        yield _whole_text(part)
    else:
        for smaller in part.parts:
            yield from _passages(smaller)


@lru_cache(maxsize=64)
def _whole_text(call: SolverCall) -> str:
    return "".join(map(_line, moves_of(call)))


@cache  # bounded by the limits on disks and pegs
def _line(move: Move) -> str:
    return f"Move disk {move.disk} from {move.source} to {move.target}\n"
