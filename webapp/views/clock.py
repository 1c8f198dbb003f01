"""How long a tower takes at a steady pace, beside spans of time that one knows."""

from math import log10
from typing import NamedTuple

from webapp.i18n import _, ngettext
from webapp.stage.links import Links
from webapp.stage.scenes import Scene
from webapp.stage.settings import MILLISECONDS_A_MOVE
from webapp.views.figures import percent

SECOND, MINUTE, DAY = (MILLISECONDS_A_MOVE[pace] for pace in ("second", "minute", "day"))
HOUR = 60 * MINUTE
YEAR = 365 * DAY + DAY // 4
LONGEST = 2**64 * DAY


class Span(NamedTuple):
    name: str
    duration: str
    width: str
    ours: bool


class Clock(NamedTuple):
    spans: list[Span]
    elapsed: str
    paces: list[tuple[str, str, bool]]
    today: str


def clock_view(scene: Scene, links: Links) -> Clock:
    pace = scene.settings.pace
    a_move = MILLISECONDS_A_MOVE[pace]
    ours = (scene.run.moves * a_move, _("This tower"))
    known = [
        (45 * MINUTE, _("A school lesson")),
        (7 * DAY, _("A week")),
        (80 * YEAR, _("A long life")),
        (66 * 10**6 * YEAR, _("Since the dinosaurs")),
        (13_800 * 10**6 * YEAR, _("Since the Big Bang")),
    ]
    # The scale is logarithmic: on a plain one, every bar but the last would be invisible.
    spans = [
        Span(name, duration(time), percent(100 * log10(time + 1) / log10(LONGEST)), name is ours[1])
        for time, name in sorted([*known, ours])
    ]
    names = {
        "millisecond": _("1,000 a second"),
        "second": _("one a second"),
        "minute": _("one a minute"),
        "day": _("one a day"),
    }
    paces = [(name, links.to(pace=key), key == pace) for key, name in names.items()]
    return Clock(spans, duration(scene.moment.moves_made * a_move), paces, links.to(do="today"))


def duration(milliseconds: int) -> str:
    """In the largest unit of which it holds at least two."""

    def count(unit: int) -> int:
        return (milliseconds + unit // 2) // unit if milliseconds >= 2 * unit else 0

    if n := count(10**9 * YEAR):
        return ngettext("{n} billion years", "{n} billion years", n)
    if n := count(10**6 * YEAR):
        return ngettext("{n} million years", "{n} million years", n)
    if n := count(YEAR):
        return ngettext("{n} year", "{n} years", n)
    if n := count(DAY):
        return ngettext("{n} day", "{n} days", n)
    if n := count(HOUR):
        return ngettext("{n} hour", "{n} hours", n)
    if n := count(MINUTE):
        return ngettext("{n} minute", "{n} minutes", n)
    if 0 < milliseconds < SECOND:
        return _("under a second")
    return ngettext("{n} second", "{n} seconds", milliseconds // SECOND)
