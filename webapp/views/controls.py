"""The controls of a stage, as links and the hidden fields of forms."""

from typing import NamedTuple, get_args

from webapp.i18n import _
from webapp.puzzle.descent import Recursion
from webapp.stage import stepping
from webapp.stage.links import Links
from webapp.stage.playing import FRESH
from webapp.stage.scenes import Scene
from webapp.stage.settings import Control, disk_limits
from webapp.views.figures import percent

EVERY_CONTROL: tuple[Control, ...] = get_args(Control)
TOOLBAR: tuple[Control, ...] = (
    "step",
    "play",
    "speed",
    "over",
    "scrub",
    "open",
    "hint",
    "scramble",
)
MAX_TICKS = 16
# A different puzzle starts afresh.
_NEW_PUZZLE = FRESH | {"park": None, "position": ""}
_PUZZLE_INPUTS = ("disks", "pegs", "source", "target")


class Option(NamedTuple):
    key: str
    label: str
    href: str
    chosen: bool


class Choice(NamedTuple):
    name: str
    label: str
    options: list[tuple[str, str]]
    value: str


class Scrubber(NamedTuple):
    notch: int
    last: int
    filled: str
    ticks: list[tuple[int, str]]
    fields: dict[str, str]


class Controls(NamedTuple):
    shown: set[str]
    steps: dict[str, str]
    switches: list[tuple[str, list[Option]]]
    levels: list[Option]
    scrubber: Scrubber | None
    goto_fields: dict[str, str]
    puzzle_fields: dict[str, str] | None
    choices: list[Choice]
    disk_limit: int


def controls_view(scene: Scene, links: Links, wanted: tuple[Control, ...]) -> Controls:
    shown: set[str] = {control for control in wanted if _applies(scene, control)}
    actions = stepping.STEPPING if "over" in shown else stepping.STEPPING[:4]
    inputs = [
        name
        for name in _PUZZLE_INPUTS
        if ("ends" if name in ("source", "target") else name) in shown
    ]
    no_cursor = links.fields("move", "step")
    return Controls(
        shown,
        {action: links.at(**stepping.destination(scene, action)) for action in actions},
        _switches(scene, links, shown),
        _levels(scene, links) if "open" in shown else [],
        _scrubber(scene, no_cursor) if "scrub" in shown else None,
        no_cursor,
        links.fields(*inputs, **_NEW_PUZZLE, menu=scene.settings.menu) if inputs else None,
        _choices(scene, shown),
        disk_limits(scene.kind)[1],
    )


def _applies(scene: Scene, control: Control) -> bool:
    kind = scene.kind
    match control:
        case "over" | "by":
            return kind in ("recursive", "own")
        case "open":
            return scene.by == "plan"
        case "code":
            return kind == "recursive" and scene.settings.pegs == 3 and "code" in scene.panels
        case "direction":
            return kind == "iterative"
        case "hint" | "scramble":
            return kind == "play"
        case "pegs":
            return kind not in ("iterative", "own")
        case "goto":
            return kind != "play"
    return True


def _choices(scene: Scene, shown: set[str]) -> list[Choice]:
    settings, choices = scene.settings, []
    if "ends" in shown:
        pegs = [(peg, peg) for peg in settings.peg_names]
        # The last peg is sent as no choice at all, so that it follows a change in their number.
        targets = [*pegs[:-1], ("", pegs[-1][1])]
        target = "" if settings.goal == pegs[-1][0] else settings.goal
        choices.append(Choice("source", _("From"), pegs, settings.source))
        choices.append(Choice("target", _("To"), targets, target))
    return choices


def _switches(scene: Scene, links: Links, shown: set[str]) -> list[tuple[str, list[Option]]]:
    def switch(name: str, chosen: str, labels: dict[str, str]) -> list[Option]:
        return [
            Option(f"{name}-{value}", label, links.to(**{name: value}), value == chosen)
            for value, label in labels.items()
        ]

    settings, switches = scene.settings, []
    if "method" in shown:
        switches.append((_("Method"), _methods(scene, links)))
    if "by" in shown:
        labels = {"move": _("moves"), "call": _("calls")}
        if scene.kind == "recursive":
            labels["plan"] = _("big steps")
        switches.append((_("Step by"), switch("by", scene.by, labels)))
    if "code" in shown:
        labels = {"python": "Python", "pascal": "Pascal"}
        switches.append((_("Language"), switch("code", settings.code, labels)))
    if "direction" in shown:
        labels = {"rule": _("by the rule"), "opposite": _("the other way")}
        switches.append((_("Disk 1 circles"), switch("direction", settings.direction, labels)))
    if "panels" in shown:
        switches.append((_("Show"), _panel_toggles(scene, links)))
    return switches


def _methods(scene: Scene, links: Links) -> list[Option]:
    """Each opens with its own panels, and with as much of this puzzle as it can take."""
    labels = {
        "recursive": _("recursion"),
        "iterative": _("the simple rule"),
        "own": _("your own recursion"),
        "play": _("by hand"),
    }
    settings, options = scene.settings, []
    for method, label in labels.items():
        disks = min(settings.disk_count or 1, disk_limits(method)[1])
        changes = _NEW_PUZZLE | {"method": method, "show": (), "disks": disks}
        if method in ("iterative", "own") and settings.pegs > 3:
            changes |= {"pegs": 3, "source": "A", "target": None}
        options.append(
            Option(f"method-{method}", label, links.to(**changes), method == settings.method)
        )
    return options


def _panel_toggles(scene: Scene, links: Links) -> list[Option]:
    names = {
        "board": _("board"),
        "tree": _("tree"),
        "stack": _("stack"),
        "code": _("code"),
        "map": _("map"),
        "plan": _("plan"),
        "proof": _("proof"),
        "clock": _("clock"),
        "cut": _("cut"),
        "counter": _("counter"),
        "compare": _("comparison"),
        "splits": _("splits"),
        "table": _("table"),
    }
    shown = scene.panels
    before, behind = links.around("show", menu=scene.settings.menu)
    options = []
    for panel in scene.possible_panels:
        toggled = (
            [other for other in shown if other != panel] if panel in shown else [*shown, panel]
        )
        href = before + (",".join(toggled) or panel) + behind  # the last panel stays
        options.append(Option(f"show-{panel}", names[panel], href, panel in shown))
    return options


def _levels(scene: Scene, links: Links) -> list[Option]:
    assert isinstance(scene.run, Recursion)
    now, deepest = scene.settings.open, scene.run.root.height
    return [
        Option(key, label, links.to(**stepping.with_levels_open(scene, levels)), levels == now)
        for key, label, levels in (
            ("open", _("Open the block"), min(now + 1, deepest)),
            ("close", _("Close it"), max(now - 1, 1)),
        )
    ]


def _scrubber(scene: Scene, fields: dict[str, str]) -> Scrubber:
    notch, last = stepping.notch_of(scene), max(stepping.last_notch(scene.run), 1)
    moves = (
        range(1, scene.run.moves + 1) if last <= MAX_TICKS and not scene.settings.skipped else ()
    )
    ticks = [(move, percent(100 * move / last)) for move in moves]
    return Scrubber(notch, last, percent(100 * notch / last), ticks, fields)
