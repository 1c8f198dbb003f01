"""`hanoi check`: judge move lists, one line a file."""

import argparse
import json
import sys
from contextlib import nullcontext
from pathlib import Path

from webapp.movelist import Report, Verdict, check, decode
from webapp.parameters import BadParameter
from webapp.puzzle.rules import MAX_DISKS, MAX_PEGS, MIN_PEGS

# Twenty disks take 25 MB as `hanoi solve` prints them, and about 100 MB wordily in UTF-16.
MAX_MEGABYTES = 128
MAX_BYTES = MAX_MEGABYTES * 1_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="+",
        metavar="FILE",
        help=f"a program's output, up to {MAX_MEGABYTES} MB; - is standard input",
    )
    parser.add_argument(
        "--disks", type=_disks, metavar="N", help="the number of disks (default: inferred)"
    )
    parser.add_argument(
        "--pegs", type=_pegs, metavar="R", help="the number of pegs (default: inferred)"
    )
    parser.add_argument("--reading", metavar="KEY", help="one of the readings offered for a file")
    parser.add_argument("--json", action="store_true", help="print one JSON object a file")


def run(arguments: argparse.Namespace) -> int:
    all_pass = True
    for name in arguments.files:
        report = _report(name, arguments)
        print(_as_json(name, report) if arguments.json else _as_line(name, report))
        all_pass &= report.verdict in (Verdict.OPTIMAL, Verdict.SOLVED)
    return 0 if all_pass else 1


def _disks(text: str) -> int:
    return _whole_number(text, 1, MAX_DISKS)


def _pegs(text: str) -> int:
    return _whole_number(text, MIN_PEGS, MAX_PEGS)


def _whole_number(text: str, low: int, high: int) -> int:
    if text.isdecimal() and low <= int(text) <= high:
        return int(text)
    raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from {low} to {high}")


def _report(name: str, arguments: argparse.Namespace) -> Report:
    try:
        with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        return Report(Verdict.UNREADABLE, f"The file cannot be opened: {error.strerror}.")
    if len(data) > MAX_BYTES:
        return Report(Verdict.UNREADABLE, f"The file is over the limit of {MAX_MEGABYTES} MB.")
    try:
        return check(decode(data), arguments.disks, arguments.pegs, arguments.reading)
    except BadParameter as error:
        return Report(Verdict.UNREADABLE, str(error))


def _as_line(name: str, report: Report) -> str:
    parts = [f"{name}: {report.verdict}.", report.summary]
    parts += (f"[--reading {key}: {label}]" for key, label in report.choices)
    parts += (f"Warning: {warning}" for warning in report.warnings)
    if report.reading:
        parts.append(f"[{' '.join(report.reading)}]")
    return " ".join(parts)


def _as_json(name: str, report: Report) -> str:
    return json.dumps(
        {
            "file": name,
            "verdict": report.verdict,
            "moves": report.moves,
            "first_illegal": report.first_illegal,
            "disks": report.disks,
            "pegs": report.pegs,
            "summary": report.summary,
            "reading": report.reading,
            "warnings": report.warnings,
            "choices": dict(report.choices),
        }
    )
