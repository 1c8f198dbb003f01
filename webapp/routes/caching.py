"""A frame is a function of its address, so browsers, proxies and this server may all keep it."""

from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache
from flask import Flask, Response, g, request

from webapp.routes.context import version, wants_fragment

FOR_EVER = "public, max-age=31536000, immutable"
KEPT_BYTES = 8 * 2**20
ENTRY_OVERHEAD = 2000  # headers and bookkeeping


class Kept(NamedTuple):
    body: bytes
    headers: list[tuple[str, str]]
    size: int


def install(app: Flask) -> None:
    """A class steps through the same few frames, so each is drawn and compressed once."""
    frames: LRUCache[str, Kept] = LRUCache(KEPT_BYTES, getsizeof=lambda kept: kept.size)
    lock = Lock()

    @app.before_request
    def recall() -> Response | None:
        if not _is_lasting():
            return None
        key = f"{request.script_root}{request.full_path} {request.headers.get('Accept-Encoding')}"
        with lock:
            kept = frames.get(key)
        if kept:
            g.recalled = True
            return Response(kept.body, headers=kept.headers)
        g.frame_key = key
        return None

    @app.after_request
    def keep(response: Response) -> Response:
        if "frame_key" in g and response.status_code == 200:
            body = response.get_data()
            size = len(body) + len(g.frame_key) + ENTRY_OVERHEAD
            with lock:
                frames[g.frame_key] = Kept(body, list(response.headers), size)
        return response


def set_headers(response: Response) -> Response:
    headers = response.headers
    if "recalled" in g or (request.endpoint == "static" and response.status_code < 400):
        return response
    headers.add("Vary", "HX-Request")
    if "frame_key" in g and response.status_code == 200:
        headers["Cache-Control"] = FOR_EVER
        return response
    if response.status_code == 200 and request.method == "GET":
        headers["Cache-Control"] = "no-cache"
        response.add_etag()
        response.make_conditional(request)
    else:
        headers["Cache-Control"] = "no-store"
    if _asked_version() not in (None, version()):
        headers["HX-Refresh"] = "true"  # the page around this frame is out of date
    return response


def _asked_version() -> str | None:
    return request.args.get("v") if wants_fragment() and request.method == "GET" else None


def _is_lasting() -> bool:
    asked = _asked_version()
    # Where the monks are today is the one thing that depends on more than the address.
    dated = any(name.endswith("do") and "today" in value for name, value in request.args.items())
    return asked is not None and not dated and asked == version()
