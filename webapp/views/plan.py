"""One call's three big steps with their counts: the plan, and the induction step built on it."""

from typing import NamedTuple

from webapp import wording
from webapp.i18n import _
from webapp.puzzle.calls import Call, Part
from webapp.puzzle.descent import Recursion
from webapp.puzzle.moments import OpenCall
from webapp.puzzle.rules import MAX_DISKS, Move
from webapp.stage.links import Links
from webapp.stage.scenes import Scene
from webapp.views.figures import power_less_one, short_count
from webapp.views.narration import job


class Line(NamedTuple):
    lead: str
    text: str
    moves: str
    style: str
    href: str


class Plan(NamedTuple):
    title: str
    lines: list[Line]
    smaller: str = ""
    larger: str = ""


def plan_view(scene: Scene, links: Links) -> Plan:
    opened = scene.moment.stack[: scene.settings.open]
    entry = opened[-1] if opened else _first_call(scene)
    title = _("To move {disks} from {source} to {target}:", **job(entry.call))
    lines = _big_steps(scene, entry, links)
    total = _total(scene, entry, links, _("In all"), "")
    return Plan(title, [*lines, total])


def proof_view(scene: Scene, links: Links) -> Plan:
    entry = _first_call(scene)
    disks = entry.call.disks
    k = disks - 1
    base = Line(
        _("Base"),
        _("One disk goes straight across."),
        f"1 = {power_less_one(1)}",
        "done" if k else "now",
        links.to(disks=1, step=0),
    )
    smaller = links.to(disks=k, step=0) if k else ""
    larger = links.to(disks=disks + 1, step=0) if disks < MAX_DISKS else ""
    if not k:
        return Plan(_("The base: one disk"), [base], smaller, larger)
    block = entry.call.parts[0]
    assert isinstance(block, Call)
    suppose = Line(
        _("Suppose"),
        _("We can move {disks} between any two pegs.", disks=wording.disks(k)),
        _with_power(block),
        "done" if scene.moment.step else "now",
        links.at(step=0),
    )
    so = _("We can move {disks} as well.", disks=wording.disks(disks))
    lines = [
        base,
        suppose,
        *_big_steps(scene, entry, links),
        _total(scene, entry, links, _("So"), so),
    ]
    return Plan(
        _("The step from k = {k} to k + 1 = {next}", k=k, next=disks), lines, smaller, larger
    )


def _first_call(scene: Scene) -> OpenCall:
    assert isinstance(scene.run, Recursion)
    return OpenCall(scene.run.root, 1, None)


def _big_steps(scene: Scene, entry: OpenCall, links: Links) -> list[Line]:
    lines, end, step = [], entry.entered, scene.moment.step
    for index, part in enumerate(entry.call.parts):
        start, end = end + 1, end + (part.steps if isinstance(part, Call) else 1)
        style = "future" if step < start else "now" if step <= end else "done"
        count = short_count(part.moves if isinstance(part, Call) else 1) if step >= end else ""
        hidden = style == "future" and scene.settings.ask
        text = "?" if hidden else _describe(entry.call, index, part)
        lines.append(Line(f"{index + 1}.", text, count, style, links.at(step=end)))
    return lines


def _describe(call: Call, index: int, part: Part) -> str:
    if isinstance(part, Move):
        return _("Move disk {disk} from {source} to {target}.", **part._asdict())
    assert isinstance(part, Call)
    if len(call.spares) == 1:
        return _("A helper moves {disks} from {source} to {target}.", **job(part))
    return (
        _("Park {disks} on {target}."),
        _("Move {disks} to {target} without peg {closed}."),
        _("Fetch {disks} from {source} to {target}."),
    )[index].format(closed=call.spares[0], **job(part))


def _total(scene: Scene, entry: OpenCall, links: Links, lead: str, text: str) -> Line:
    call, step = entry.call, scene.moment.step
    count = ""
    if step >= entry.last_step - 1:
        counts = (part.moves if isinstance(part, Call) else 1 for part in call.parts)
        count = _with_power(call) if text else short_count(call.moves)
        text = text or " + ".join(map(short_count, counts))
    style = "now" if step == entry.last_step else "done" if count else "future"
    return Line(lead, text, count, f"{style} total", links.at(step=entry.last_step))


def _with_power(call: Call) -> str:
    count, power = short_count(call.moves), power_less_one(call.disks)
    return power if count == power else f"{count} = {power}"
