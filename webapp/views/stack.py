"""The call stack: who is waiting, and where each will resume."""

from typing import NamedTuple

from webapp.i18n import _, ngettext
from webapp.puzzle.descent import Recursion
from webapp.puzzle.moments import Event, OpenCall
from webapp.stage.links import Links
from webapp.stage.scenes import Scene
from webapp.views.figures import colour, signature
from webapp.views.listings import resuming_line

MAX_ROWS = 7
MAX_CROWDED_ROWS = 5  # beside a longer listing, or further panels
FIRST_CALLS = 1  # kept above the fold


class Row(NamedTuple):
    text: str
    status: str
    style: str
    href: str


class Stack(NamedTuple):
    rows: list[Row]
    room: int  # the most rows that this run needs, kept free so that nothing jumps


def stack_view(scene: Scene, links: Links) -> Stack:
    assert isinstance(scene.run, Recursion)
    stack = scene.moment.stack
    crowded = scene.kind == "own" or scene.settings.pegs > 3 or len(scene.panels) > 4
    most = MAX_CROWDED_ROWS if crowded else MAX_ROWS
    room = min(scene.run.root.height, most)
    if len(stack) <= most:
        return Stack([_row(scene, entry, links) for entry in stack], room)
    last = most - FIRST_CALLS - 1
    rows = [_row(scene, entry, links) for entry in stack[:FIRST_CALLS] + stack[-last:]]
    text = ngettext("{n} more call", "{n} more calls", len(stack) - FIRST_CALLS - last)
    rows.insert(FIRST_CALLS, Row(text, "", "gap", links.at(step=stack[-last - 1].entered)))
    return Stack(rows, room)


def _row(scene: Scene, entry: OpenCall, links: Links) -> Row:
    moment, style = scene.moment, colour(entry.call.largest)
    if entry is not moment.stack[-1]:
        if "code" in scene.panels:
            status = _("resumes at line {line}", line=resuming_line(scene, entry))
        elif entry.part == 0:
            status = _("waits for its first helper")
        else:
            status = _("waits for its last helper") if entry.part == 2 else _("waits for a helper")
    else:
        style += " now"
        if moment.move:
            status = (
                _("is refused") if moment.broken else _("moves disk {disk}", disk=moment.move.disk)
            )
        else:
            status = _("begins") if moment.event is Event.CALL else _("returns")
    return Row(
        signature(entry.call, scene.settings.pegs), status, style, links.at(step=entry.entered)
    )
