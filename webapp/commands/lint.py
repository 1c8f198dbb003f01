"""`hanoi lint`: report every mistake in a folder of lessons, with its file and line."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from webapp.commands import UsageError
from webapp.course.folder import lesson_files
from webapp.course.lint import lint


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path, help="a folder of lessons")


def run(arguments: Namespace) -> int:
    folder = arguments.folder
    if not folder.is_dir():
        raise UsageError(f"{folder} is not a folder")
    files = lesson_files(folder)
    if not files:
        raise UsageError(f"{folder} has no lessons: files named like 01-my-lesson.md")
    problems = lint(folder)
    for problem in problems:
        print(problem)
    print(f"Files checked: {len(files)}. Mistakes: {len(problems)}.")
    return 1 if problems else 0
