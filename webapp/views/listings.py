"""The code panel: a listing, with the line being run and the lines where calls wait."""

import re
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup
from pygments import highlight
from pygments.formatters.html import HtmlFormatter
from pygments.lexers import get_lexer_by_name

from webapp import PACKAGE
from webapp.puzzle.calls import Call
from webapp.puzzle.drafts import is_base_case
from webapp.puzzle.moments import Event, OpenCall
from webapp.stage.scenes import Scene


class Landmarks(NamedTuple):
    """The numbers of the lines at which each kind of step happens."""

    file: str
    base_move: int
    base_return: int
    parts: tuple[int, int, int]  # first call, own move, last call
    end: int
    middle_call: int = 0


PYTHON = Landmarks("hanoi.py", 3, 4, (5, 6, 7), 8)
PASCAL = Landmarks("hanoi.pas", 5, 11, (7, 8, 9), 11)
MORE_PEGS = Landmarks("more_pegs.py", 3, 4, (7, 11, 12), 13, middle_call=9)
SIMPLE_RULE = "simple_rule.py"
SMALLEST_LINE, FORCED_LINE = 8, 10
_PLAIN_SPAN = re.compile(r'<span class="[npow]">(.*?)</span>')


class Line(NamedTuple):
    html: Markup
    style: str


@lru_cache(maxsize=8)
def highlighted(file: str) -> tuple[Markup, ...]:
    source = (PACKAGE / "listings" / file).read_text(encoding="utf-8")
    lexer = get_lexer_by_name("delphi" if file.endswith(".pas") else "python")
    html: str = highlight(source, lexer, HtmlFormatter(nowrap=True))
    # Plain names and punctuation have no colour, and every frame would carry their spans.
    return tuple(Markup(_PLAIN_SPAN.sub(r"\1", line)) for line in html.splitlines())


def code_view(scene: Scene) -> list[Line]:
    file = SIMPLE_RULE if scene.kind == "iterative" else landmarks(scene).file
    styles = line_styles(scene)
    return [Line(html, styles.get(number, "")) for number, html in enumerate(highlighted(file), 1)]


def landmarks(scene: Scene) -> Landmarks:
    if scene.settings.pegs > 3:
        return MORE_PEGS
    return PASCAL if scene.settings.code == "pascal" and scene.kind == "recursive" else PYTHON


def line_styles(scene: Scene) -> dict[int, str]:
    moment = scene.moment
    if scene.kind == "iterative":
        return {SMALLEST_LINE if moment.step % 2 else FORCED_LINE: "now"} if moment.step else {}
    if not moment.stack:
        return {}
    *waiting, running = moment.stack
    styles = {_line_of_part(scene, waiting[-1]): "waits"} if waiting else {}
    return styles | {_running_line(scene, running): "now"}


def resuming_line(scene: Scene, waiting: OpenCall) -> int:
    marks = landmarks(scene)
    assert waiting.part is not None
    if waiting.part == len(marks.parts) - 1:
        return marks.end
    return _line_of_part(scene, waiting._replace(part=waiting.part + 1))


def _running_line(scene: Scene, running: OpenCall) -> int:
    marks, event, disks = landmarks(scene), scene.moment.event, running.call.disks
    if event is Event.CALL:
        return 1
    if is_base_case(scene.settings.draft, disks) if scene.kind == "own" else disks == 1:
        return marks.base_return if event is Event.RETURN else marks.base_move
    return marks.end if event is Event.RETURN else _line_of_part(scene, running)


def _line_of_part(scene: Scene, entry: OpenCall) -> int:
    marks = landmarks(scene)
    assert entry.part is not None
    if marks.middle_call and entry.part == 1 and isinstance(entry.call.parts[1], Call):
        return marks.middle_call
    return marks.parts[entry.part]
