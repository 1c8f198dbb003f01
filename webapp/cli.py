"""The `hanoi` command. Only the chosen subcommand is imported, so the small ones start fast."""

import errno
import io
import os
import sys
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from collections.abc import Sequence
from importlib import import_module

from webapp.commands import UsageError

COMMANDS = {
    "serve": "Serve the Tower of Hanoi course and open it in a browser (the default).",
    "solve": "Print the moves that solve a tower, one a line.",
    "check": "Judge lists of moves.",
    "lint": "Check a folder of lessons.",
    "copy-lessons": "Copy the lessons to a folder, to edit them.",
}
INTERRUPTED = 130  # as shells report Ctrl-C


def main(argv: Sequence[str] | None = None) -> int:
    _escape_unprintable_characters()
    words = list(sys.argv[1:] if argv is None else argv)
    name = words.pop(0) if words and not words[0].startswith("-") else "serve"
    try:
        status = _run(name, words)
        sys.stdout.flush()
    except KeyboardInterrupt:
        _discard_output()
        return INTERRUPTED
    except OSError as error:
        if not _is_closed_pipe(error):
            raise
        _discard_output()
        # Reading only the first moves is normal; a check cut short has not passed.
        return 0 if name == "solve" else 1
    return status


def _run(name: str, words: list[str]) -> int:
    if name not in COMMANDS:
        _parser("serve").error(f"there is no command {name!r}; choose from {', '.join(COMMANDS)}")
    command = import_module(f"webapp.commands.{name.replace('-', '_')}")
    parser = _parser(name)
    command.add_arguments(parser)
    try:
        return int(command.run(parser.parse_args(words)))
    except UsageError as error:
        parser.exit(2, f"{parser.prog}: error: {error}\n")


def _parser(name: str) -> ArgumentParser:
    if name != "serve":
        return ArgumentParser(f"hanoi {name}", description=COMMANDS[name])
    listed = "".join(f"\n  {command:<14}{summary}" for command, summary in COMMANDS.items())
    return ArgumentParser(
        "hanoi",
        description=COMMANDS[name],
        epilog=f"commands (hanoi COMMAND --help says more):{listed}",
        formatter_class=RawDescriptionHelpFormatter,
    )


def _escape_unprintable_characters() -> None:
    """On Windows, redirected output is in a code page that lacks most of Unicode."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def _is_closed_pipe(error: OSError) -> bool:
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)


def _discard_output() -> None:
    """Python flushes as it exits, and would complain if the reader has gone."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
