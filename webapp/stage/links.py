"""Addresses of a stage: only what differs from its opening settings, under the stage's name."""

from collections.abc import Mapping
from urllib.parse import urlencode

from webapp.stage.actions import PASSING
from webapp.stage.settings import Settings

_CURSOR = ("move", "step")


class Links:
    """`scope` tells apart the stages of one page; `others` is the rest of that page's address."""

    def __init__(
        self,
        settings: Settings,
        base: Settings,
        scope: str = "",
        others: Mapping[str, str] | None = None,
    ) -> None:
        self.scope = scope
        self.prefix = f"{scope}." if scope else ""
        self.others = dict(others or {})
        self._base = vars(base)
        self._now = {
            name: value for name, value in vars(settings).items() if value != self._base[name]
        }
        self._cursor = {name: getattr(settings, name) for name in _CURSOR}
        self._lasting = self._now | PASSING
        self._head = f"?{urlencode(self.others)}&" if self.others else "?"
        self._tail = f"#{scope}" if scope else ""
        lasting = "".join(f"{name}={value}&" for name, value in self._named(self._lasting).items())
        self._before_cursor = self._head + lasting + self.prefix

    def here(self) -> str:
        return self.to(**self._now)

    def to(self, **changes: object) -> str:
        # No quoting: checked settings hold only letters, digits, commas and hyphens.
        query = "&".join([f"{name}={value}" for name, value in self._own(changes).items()])
        return (self._head + query).rstrip("&") + self._tail

    def at(self, **cursor: object) -> str:
        """The same as `to` with one `move` or `step`, but quick: a frame has dozens of these."""
        [(name, value)] = cursor.items()
        return f"{self._before_cursor}{name}={value}{self._tail}"

    def around(self, name: str, **changes: object) -> tuple[str, str]:
        """What goes before and behind the value of `name`, for links that differ only in it."""
        before, _marker, behind = self.to(**changes, **{name: "*"}).partition("*")
        return before, behind

    def fields(self, *inputs: str, **changes: object) -> dict[str, str]:
        """The hidden fields of a form whose visible ones are `inputs`."""
        own = self._own(changes)
        for name in inputs:
            own.pop(self.prefix + name, None)
        return self.others | own

    def _own(self, changes: Mapping[str, object]) -> dict[str, str]:
        own = self._named({**self._lasting, **changes})
        cursor = changes if "move" in changes or "step" in changes else self._cursor
        for name in _CURSOR:
            if cursor.get(name) is not None:
                return own | {self.prefix + name: str(cursor[name])}
        return own | {self.prefix + name: "" for name in _CURSOR if self._base[name] is not None}

    def _named(self, values: Mapping[str, object]) -> dict[str, str]:
        return {
            self.prefix + name: _text(value)
            for name, value in values.items()
            if name not in _CURSOR and value != self._base.get(name)
        }


def _text(value: object) -> str:
    if isinstance(value, tuple):
        return ",".join(value)
    if isinstance(value, bool):
        return str(int(value))
    return "" if value is None else str(value)
