"""The recursion tree. Left to right is time: each call stands above the move that it makes."""

from functools import lru_cache
from typing import NamedTuple

from webapp import wording
from webapp.i18n import _, language, ngettext
from webapp.puzzle.calls import Call
from webapp.puzzle.descent import Recursion
from webapp.puzzle.moments import Event
from webapp.puzzle.rules import MAX_DISKS
from webapp.stage.links import Links
from webapp.stage.scenes import Scene
from webapp.views.figures import colour, percent, short_count
from webapp.views.folding import Branch, fold, most_rows

MIN_ROWS = 3


class Node(NamedTuple):
    x: str
    y: str
    href: str
    disks: str
    source: str
    target: str
    moves: str
    style: str
    description: str


class Edge(NamedTuple):
    x1: str
    y1: str
    x2: str
    y2: str
    style: str


class Gap(NamedTuple):
    x: str
    y: str
    text: str
    href: str
    style: str


class Tree(NamedTuple):
    rows: int
    nodes: list[Node]
    edges: list[Edge]
    gap: Gap | None


def tree_view(scene: Scene, links: Links) -> Tree:
    assert isinstance(scene.run, Recursion)
    root, stack = scene.run.root, scene.moment.stack
    levels = scene.settings.open if scene.by == "plan" else MAX_DISKS
    tree = fold(root, stack, levels)
    slots: dict[Branch, float] = {}
    width = _place(tree, 0, slots) + 1
    rows = max(MIN_ROWS, min(root.height, levels + 1, most_rows(root)))
    xs = {branch: percent(100 * slot / width) for branch, slot in slots.items()}
    ys = [percent(100 * (row + 0.36) / rows) for row in range(rows)]
    nodes, edges, gap = [], [], None
    pending: list[tuple[Branch, Branch | None]] = [(tree, None)]
    while pending:  # in the order of time, which is also the order for a screen reader
        branch, parent = pending.pop()
        state = _state(scene, branch, levels)
        x, y = xs[branch], ys[branch.row]
        nodes.append(_node(scene, branch, state, x, y, links.at(step=branch.entered)))
        if parent:
            style = state + (" gap" if parent.left_out else "")
            edges.append(Edge(xs[parent], ys[parent.row], x, y, style))
        if branch.left_out:
            text = ngettext("{n} more call", "{n} more calls", branch.left_out)
            href = links.at(step=stack[branch.depth + branch.left_out - 1].entered)
            side = "before" if 2 * slots[branch] > width else "after"
            gap = Gap(x, percent(100 * (branch.row + 0.86) / rows), text, href, side)
        pending.extend((child, branch) for child in reversed(branch.branches))
    return Tree(rows, nodes, edges, gap)


def _place(branch: Branch, taken: int, slots: dict[Branch, float]) -> int:
    """Give each branch a slot after the `taken` ones, and return how many are taken then."""
    if not branch.parts:
        slots[branch] = taken + 1
        return taken + 1
    previous = None
    for part in branch.parts:
        if isinstance(part, Branch):
            taken = _place(part, taken + isinstance(previous, Branch), slots)
        else:
            taken += 1
            slots[branch] = taken
        previous = part
    if branch not in slots:  # it makes no move of its own, so it stands over its middle part
        slots[branch] = slots[branch.branches[len(branch.branches) // 2]]
    return taken


def _state(scene: Scene, branch: Branch, levels: int) -> str:
    step, stack = scene.moment.step, scene.moment.stack
    if step < branch.entered:
        return "future"
    if branch.depth > len(stack) or stack[branch.depth - 1].entered != branch.entered:
        return "done"
    return "now" if branch.depth == min(len(stack), levels + 1) else "open"


def _node(scene: Scene, branch: Branch, state: str, x: str, y: str, href: str) -> Node:
    call, moment = branch.call, scene.moment
    if state == "future" and scene.settings.ask:
        return Node(x, y, href, "?", "", "", "", state, _("A call still to come"))
    folded = call.height > 1 and not branch.parts
    returning = moment.event is Event.RETURN and moment.stack[-1].entered == branch.entered
    words = _words(language().code, call, branch.depth, state, folded, state == "done" or returning)
    return Node(x, y, href, *words)


@lru_cache(maxsize=2048)  # most calls look the same from one step to the next
def _words(
    language_code: str, call: Call, depth: int, state: str, folded: bool, finished: bool
) -> tuple[str, str, str, str, str, str]:
    count, moves = "", wording.moves(call.moves)
    if finished:
        count, status = f"✓ {short_count(call.moves)}", _("finished, {moves}", moves=moves)
    elif state == "future":
        status = _("still to come")
        if folded:
            count, status = short_count(call.moves), f"{status}, {moves}"
    else:
        status = _("running") if state == "now" else _("waiting")
    description = _(
        "Level {depth}: {disks} from {source} to {target}, {status}",
        depth=depth,
        disks=wording.disks(call.disks),
        source=call.source,
        target=call.target,
        status=status,
    )
    style = f"{state} {colour(call.largest)}" + (" folded" if folded else "")
    if not 0 <= call.disks < 10:
        style += " long"
    return str(call.disks), call.source, call.target, count, style, description
