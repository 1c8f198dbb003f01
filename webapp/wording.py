"""Phrases that the stage, the questions and the checker all use."""

from webapp.i18n import _, ngettext
from webapp.puzzle.rules import Move, Position, Rule, top


def moves(count: int) -> str:
    return ngettext("{n} move", "{n} moves", count)


def disks(count: int) -> str:
    return ngettext("{n} disk", "{n} disks", count)


def refusal(position: Position, move: Move, rule: Rule) -> str:
    """Why a move is illegal, naming the rule."""
    match rule:
        case Rule.SEVERAL_DISKS:
            return _("Only one disk may move at a time.")
        case Rule.SAME_PEG:
            return _("A disk must go to another peg, not from {peg} to {peg}.", peg=move.source)
        case Rule.EMPTY_PEG:
            return _("Peg {peg} is empty, so there is no disk to take.", peg=move.source)
        case Rule.NOT_ON_TOP if not 1 <= move.disk <= len(position):
            return _("There is no disk {disk}.", disk=move.disk)
        case Rule.NOT_ON_TOP if position[move.disk - 1] != move.source:
            peg = position[move.disk - 1]
            return _("Disk {disk} is on {peg}, not on {source}.", peg=peg, **move._asdict())
        case Rule.NOT_ON_TOP:
            return _(
                "Only the top disk may move, and the top disk on {peg} is {top}, not {disk}.",
                peg=move.source,
                top=top(position, move.source),
                disk=move.disk,
            )
        case Rule.LARGER_ON_SMALLER:
            return _(
                "Disk {disk} cannot go on disk {top}: a larger disk may never lie on a smaller.",
                disk=move.disk,
                top=top(position, move.target),
            )
