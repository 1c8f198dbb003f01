"""`hanoi copy-lessons`: copy the built-in course, as a start for one's own."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from webapp import ROOT
from webapp.commands import UsageError
from webapp.course.folder import lesson_files

BUILT_IN = ROOT / "lessons"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "folder", metavar="DIR", type=Path, help="where to copy to; files already there are kept"
    )


def run(arguments: Namespace) -> int:
    folder, copied = arguments.folder, 0
    for file in lesson_files(BUILT_IN):
        target = folder / file.path.relative_to(BUILT_IN)
        try:
            if _copy_if_new(file.path, target):
                copied += 1
            else:
                print(f"Kept {target}, which is already there.")
        except OSError as error:
            raise UsageError(f"cannot write {target}: {error.strerror}") from None
    print(f'Files copied: {copied}. Serve them with: hanoi --lessons "{folder}"')
    return 0


def _copy_if_new(source: Path, target: Path) -> bool:
    target.parent.mkdir(parents=True, exist_ok=True)
    try:
        with target.open("xb") as copy:
            copy.write(source.read_bytes())
    except FileExistsError:
        return False
    return True
