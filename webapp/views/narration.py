"""One plain sentence for each moment, saying why and not only what."""

from webapp import wording
from webapp.i18n import _, ngettext
from webapp.puzzle import drafts
from webapp.puzzle.calls import Call
from webapp.puzzle.moments import Event
from webapp.puzzle.rules import Move, top, tower_peg
from webapp.stage import playing
from webapp.stage.scenes import Scene


def narrate(scene: Scene) -> str:
    moment = scene.moment
    if scene.settings.ask and not scene.at_end:
        if scene.by == "call":
            return _("What happens next: a call, a move or a return? With which disks and pegs?")
        return _("What moves next, and where to?")
    if moment.move and moment.broken:
        return wording.refusal(moment.position, moment.move, moment.broken)
    if scene.kind == "play" and (held := top(moment.position, scene.settings.held or "-")):
        return _("Disk {disk} is in your hand. Choose a peg for it.", disk=held)
    if scene.kind == "own" and moment.step:
        return _own_step(scene)
    if scene.solved and scene.kind != "own" and (scene.at_end or not moment.stack):
        return _("Done: the whole tower stands on {peg}.", peg=scene.settings.goal)
    if not moment.step:
        return _opening(scene)
    if scene.speaks_of_calls or not moment.move:
        return _recursive_step(scene)
    if peg := _wrong_tower(scene):
        return _(
            "The tower is whole, but it stands on {peg}, and the goal is {goal}.",
            peg=peg,
            goal=scene.settings.goal,
        )
    return _simple_rule(moment.move) if scene.kind == "iterative" else _listed(scene, moment.move)


def _opening(scene: Scene) -> str:
    settings, position = scene.settings, scene.moment.position
    if position and not tower_peg(position):
        return _(
            "The disks are scattered. The job is to gather them on {goal}.", goal=settings.goal
        )
    return ngettext(
        "{n} disk stands on {source}. The job is to move it to {goal}.",
        "{n} disks stand on {source}. The job is to move them all to {goal}.",
        len(position),
        source=position[:1] or settings.source,
        goal=settings.goal,
    )


def _wrong_tower(scene: Scene) -> str | None:
    peg = tower_peg(scene.moment.position)
    return peg if peg != tower_peg(scene.run.moment(0).position) else None


def job(call: Call) -> dict[str, object]:
    """The placeholders that sentences about a call use."""
    return {"disks": wording.disks(call.disks), "source": call.source, "target": call.target}


def _recursive_step(scene: Scene) -> str:
    moment = scene.moment
    call = moment.stack[-1].call
    if moment.move:
        if call.disks == 1:
            message = _("One disk needs no helper: disk {disk} moves from {source} to {target}.")
        else:
            message = _("The way is clear, so disk {disk} moves from {source} to {target}.")
        return message.format_map(moment.move._asdict())
    if moment.event is Event.RETURN:
        if scene.by == "plan":
            message = _("A helper moves {disks} from {source} to {target}. That takes {moves}.")
        else:
            message = _(
                "This call has brought {disks} to {target}, in {moves}. Its caller resumes."
            )
        return message.format(moves=wording.moves(call.moves), **job(call))
    if len(moment.stack) == 1:
        return _(
            "The first call takes the whole job: {disks} from {source} to {target}.", **job(call)
        )
    caller = moment.stack[-2]
    if caller.part == 1:
        return _(
            "Peg {peg} is closed by the parked disks, so {disks} must go from {source} to {target} "
            "without it.",
            peg=caller.call.spares[0],
            **job(call),
        )
    if len(caller.call.spares) > 1:
        if caller.part == 0:
            return _("To make room, a helper first parks {disks} on {target}.", **job(call))
        return _("The rest is in place, so a helper fetches {disks} from {source}.", **job(call))
    if caller.part == 0:
        message = _(
            "Disk {disk} is covered, so a helper must first move {disks} from {source} to {target}."
        )
    else:
        message = _(
            "Disk {disk} is in place, so a helper brings {disks} from {source} to {target}."
        )
    return message.format(disk=caller.call.largest, **job(call))


def _own_step(scene: Scene) -> str:
    moment, settings = scene.moment, scene.settings
    call = moment.stack[-1].call
    if moment.move:
        return _("This call moves disk {disk} from {source} to {target}.", **moment.move._asdict())
    if scene.at_end:
        match drafts.try_out(
            settings.draft, settings.disk_count, settings.source, settings.goal
        ).outcome:
            case drafts.Outcome.RUNAWAY:
                return _("Stopped: the calls pile up, and none will ever reach a base case.")
            case drafts.Outcome.MISPLACED:
                return _(
                    "The program has ended, but the tower is not on {goal}.", goal=settings.goal
                )
        return _("Done: the whole tower stands on {peg}.", peg=settings.goal)
    if moment.event is Event.CALL:
        return _("A call begins. Its job: {disks} from {source} to {target}.", **job(call))
    return _("This call returns, after {moves}.", moves=wording.moves(call.moves))


def _simple_rule(move: Move) -> str:
    if move.disk == 1:
        return _(
            "An odd move, so disk 1 goes one peg on round its circle, to {target}.",
            target=move.target,
        )
    return _(
        "Disk 1 rests, so only {source} and {target} are left, and only disk {disk} can cross, "
        "to {target}.",
        **move._asdict(),
    )


def _listed(scene: Scene, move: Move) -> str:
    sentence = _("Disk {disk} moves from {source} to {target}.", **move._asdict())
    # Only the replay of a finished attempt judges its moves.
    if not playing.ends_on_goal(scene):
        return sentence
    was = playing.distance(scene, scene.run.moment(scene.moment.step - 1).position)
    now = playing.distance(scene, scene.moment.position)
    if was is None or now is None:
        return sentence
    if now < was:
        return _("{sentence} That is one move nearer the goal.", sentence=sentence)
    return _("{sentence} That is a detour: the goal is no nearer.", sentence=sentence)
