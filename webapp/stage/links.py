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
        self._lasting = {
            name: value
            for name, value in (self._now | PASSING).items()
            if name not in _CURSOR and value != self._base[name]
        }
        self._head = f"?{urlencode(self.others)}&" if self.others else "?"
        self._tail = f"#{scope}" if scope else ""
        self._before_step = self.to(step=0).removesuffix(f"0{self._tail}")

    def here(self) -> str:
        return self.to(**self._now)

    def to(self, **changes: object) -> str:
        # No quoting: checked settings hold only letters, digits, commas and hyphens.
        query = "&".join([f"{name}={value}" for name, value in self._own(changes).items()])
        return (self._head + query).rstrip("&") + self._tail

    def at(self, step: int) -> str:
        """The same as `to(step=step)`, for the many links of a tree."""
        return f"{self._before_step}{step}{self._tail}"

    def fields(self, *inputs: str, **changes: object) -> dict[str, str]:
        """The hidden fields of a form whose visible ones are `inputs`."""
        own = self._own(changes)
        for name in inputs:
            own.pop(self.prefix + name, None)
        return self.others | own

    def _own(self, changes: Mapping[str, object]) -> dict[str, str]:
        base, prefix = self._base, self.prefix
        own = {
            prefix + name: _text(value)
            for name, value in {**self._lasting, **changes}.items()
            if name not in _CURSOR and value != base.get(name)
        }
        cursor = changes if "move" in changes or "step" in changes else self._cursor
        for name in _CURSOR:
            if cursor.get(name) is not None:
                return own | {prefix + name: str(cursor[name])}
        return own | {prefix + name: "" for name in _CURSOR if base[name] is not None}


def _text(value: object) -> str:
    if isinstance(value, tuple):
        return ",".join(value)
    if isinstance(value, bool):
        return str(int(value))
    return "" if value is None else str(value)
