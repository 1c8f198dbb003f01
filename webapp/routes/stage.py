"""The stage on a page of its own: to explore, to play, and on the projector."""

from typing import TypeVar

from flask import Blueprint, render_template
from markupsafe import Markup

from webapp.course.marking import mark, solution
from webapp.course.model import Board, Lesson, Question
from webapp.parameters import BadParameter, Parameters, one_of
from webapp.routes.context import course, home, query, wants_fragment
from webapp.routes.frames import EXPLORE, PLAY, PRESENT, Mount
from webapp.stage.actions import scene_at
from webapp.stage.links import Links
from webapp.stage.settings import Settings
from webapp.views.controls import EVERY_CONTROL, TOOLBAR

blueprint = Blueprint("stage", __name__)
T = TypeVar("T")


class Origin(Parameters):
    """The lesson block that a projected stage came from."""

    lesson: str = ""
    board: str = ""
    question: str = ""
    revealed: bool = False


@blueprint.get("/explore")
def explore() -> str:
    mount = Mount(EXPLORE, EVERY_CONTROL)
    return _reply("explore.html", mount.render(mount.scene(query())))


@blueprint.get("/play")
def play() -> str:
    mount = Mount(PLAY, ("step", "play", "scrub", "hint", "scramble", "disks", "pegs", "panels"))
    return _reply("play.html", mount.render(mount.scene(query())))


@blueprint.get("/present")
def present() -> str:
    values = query()
    origin = Origin.read(values)
    kept = {name: values[name] for name in Origin.model_fields if getattr(origin, name)}
    scene = scene_at(PRESENT, values)
    # A closed menu would be a quarter of every frame, so it is drawn only while it is open.
    mount = Mount(PRESENT, EVERY_CONTROL if scene.settings.menu else TOOLBAR, others=kept)
    projector: dict[str, object] = {"question": None}
    if origin.lesson:
        lesson = _named("lesson", origin.lesson, course().lessons)
        board = _named("board", origin.board, lesson.boards) if origin.board else None
        projector["way_back"] = _way_back(lesson, board, scene.settings, origin.question)
        if origin.question:
            question = _named("question", origin.question, lesson.questions)
            projector |= _projected(question, board, scene.settings, kept)
    else:
        page, base = ("play", PLAY) if scene.kind == "play" else ("explore", EXPLORE)
        projector["way_back"] = home() + page + Links(scene.settings, base).to()
    return _reply("present.html", mount.render(scene, projector))


def _reply(page: str, frame: Markup) -> str:
    return frame if wants_fragment() else render_template(page, frame=frame)


def _named(parameter: str, name: str, things: dict[str, T]) -> T:
    if name not in things:
        raise BadParameter(parameter, name, one_of(", ".join(things)))
    return things[name]


def _way_back(lesson: Lesson, board: Board | None, settings: Settings, question: str) -> str:
    page = f"{home()}lessons/{lesson.slug}"
    if not board:
        return f"{page}#{question}"
    return page + Links(settings, board.settings, board.name).to(controls=board.settings.controls)


def _projected(
    question: Question, board: Board | None, settings: Settings, kept: dict[str, str]
) -> dict[str, object]:
    """One key shows the answer and takes the board to the moment of truth; again hides it."""
    right = mark(question, solution(question))
    revealed = "revealed" in kept
    if revealed:
        others = {name: value for name, value in kept.items() if name != "revealed"}
        then = board.settings if board else settings
    else:
        others, then = kept | {"revealed": "1"}, right.reveal or settings
    return {
        "question": question,
        "answer": right if revealed else None,
        "toggle": Links(then, PRESENT, others=others).to(controls=()),
    }
