"""The `key: value` lines that open a block."""

import re
from collections.abc import Collection, Sequence
from difflib import get_close_matches

from webapp.course.source import Line, Report
from webapp.i18n import _

Keys = dict[str, Line]  # each key's value, with the number of its line

_KEY = re.compile(r"\s*([A-Za-z][\w-]*)\s*:(.*)")
_MISTYPED_KEY = re.compile(r"\s*(\w+)\s*[:=]")
_SIGN_OF_PROSE = re.compile(r"[.?!…$*`{]")


def split_keys(
    lines: Sequence[Line], known: Collection[str], report: Report
) -> tuple[Keys, list[Line]]:
    """The keys, and the text that follows them."""
    keys: Keys = {}
    text: list[Line] = []
    under_key = False
    for line in lines:
        found = _KEY.fullmatch(line.text)
        if not line.text.strip() and not text:
            under_key = False
        elif found and not text and (under_key or _is_setting(found[1].lower(), found[2], known)):
            add_key(keys, found[1], Line(line.number, found[2].strip()), known, report)
            under_key = True
        elif under_key or _is_stray_key(line.text, known):
            report.add(
                line.number,
                _("Write each setting as “key: value”, then a blank line, then any text."),
            )
        else:
            text.append(line)
    return keys, text


def add_key(keys: Keys, written: str, value: Line, known: Collection[str], report: Report) -> None:
    key = written.lower()
    if key in keys:
        report.add(value.number, _("The key “{key}” is given twice.", key=key))
    elif key in known:
        keys[key] = value
    elif close := get_close_matches(key, known, n=1):
        message = _("There is no key “{key}”. Did you mean “{close}”?", key=key, close=close[0])
        report.add(value.number, message)
    else:
        message = _(
            "There is no key “{key}”. The keys are: {keys}.", key=key, keys=", ".join(known)
        )
        report.add(value.number, message)


def _is_setting(key: str, value: str, known: Collection[str]) -> bool:
    """Tells `disks: 3` from a sentence such as “Predict: which disk moves?”."""
    return not _SIGN_OF_PROSE.search(value) and (key in known or 1 <= len(value.split()) <= 3)


def _is_stray_key(text: str, known: Collection[str]) -> bool:
    found = _MISTYPED_KEY.match(text)
    return bool(found and found[1] in known and len(text.split()) <= 3 and text[-1].isalnum())
