"""One module for each subcommand, with `add_arguments(parser)` and `run(arguments) -> int`."""

from argparse import ArgumentTypeError
from collections.abc import Callable
from contextlib import suppress


class UsageError(Exception):
    """What was asked cannot be done. The user sees the message, and no traceback."""


def whole_number(lowest: int, highest: int) -> Callable[[str], int]:
    """An argument type that names its range when it refuses."""

    def read(text: str) -> int:
        with suppress(ValueError):
            if lowest <= int(text) <= highest:
                return int(text)
        raise ArgumentTypeError(f"{text!r} is not a whole number from {lowest} to {highest}")

    return read
