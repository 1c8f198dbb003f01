"""A board's settings, and the settings that a question reveals on top of them."""

import re
from collections.abc import Sequence

from webapp.course.keys import Keys, add_key, split_keys
from webapp.course.markdown import paragraphs
from webapp.course.model import Board
from webapp.course.source import Line, Report
from webapp.i18n import _
from webapp.parameters import BadParameter, one_of
from webapp.stage.scenes import scene_of
from webapp.stage.settings import Settings

_KEYS = tuple(Settings.model_fields)
_BETWEEN_SETTINGS = re.compile(r"[\s&]+(?=\w+\s*=)")


def read_board(name: Line, body: Sequence[Line], report: Report) -> Board | None:
    keys, caption = split_keys(body, _KEYS, report)
    if caption and caption[0] == body[0]:
        message = _("Write each setting as “key: value”, then a blank line, then any text.")
        report.add(caption[0].number, message)
    settings = _checked(Settings.read({}), keys, name.number, report)
    html = paragraphs(caption, report)
    return Board(name.text, settings, html) if settings else None


def read_reveal(written: Line, board: Board, report: Report) -> Settings | None:
    keys: Keys = {}
    text = written.text if "=" in written.text else f"move={written.text}"
    for setting in _BETWEEN_SETTINGS.split(text):
        key, _sign, value = setting.partition("=")
        add_key(keys, key.strip(), Line(written.number, value.strip()), _KEYS, report)
    return _checked(board.settings, keys, written.number, report)


def _checked(base: Settings, keys: Keys, line: int, report: Report) -> Settings | None:
    values = {key: value.text for key, value in keys.items()}
    # The model stops at the first bad value, so each is tried alone.
    errors = [error for key in values if (error := _error_in(key, values[key]))]
    if not errors:
        try:
            return _fitted(base, values)
        except BadParameter as error:
            errors = [error]
    for found in errors:
        report.add(keys[found.name].number if found.name in keys else line, str(found))
    return None


def _error_in(key: str, value: str) -> BadParameter | None:
    try:
        Settings.read({key: value})
    except BadParameter as error:
        return error
    return None


def _fitted(base: Settings, values: dict[str, str]) -> Settings:
    settings = base.overridden(values)
    possible = scene_of(settings).possible_panels
    impossible = [panel for panel in settings.show if panel not in possible]
    if impossible and "show" in values:
        raise BadParameter("show", ", ".join(impossible), one_of(", ".join(possible)))
    return settings
