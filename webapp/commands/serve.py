"""`hanoi`: check what was asked, start the server, and say where it is."""

import errno
import socket
import sys
import threading
import time
import webbrowser
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import closing
from functools import partial
from http.client import HTTPConnection, HTTPException
from ipaddress import ip_address
from pathlib import Path
from wsgiref.types import WSGIApplication

from webapp.commands import UsageError, whole_number
from webapp.network import Address, local_address, public_host, url_host
from webapp.server import serve

MAX_WORKERS = 64


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--host",
        type=_address,
        default="127.0.0.1",
        help="0.0.0.0 lets students' devices in (default: 127.0.0.1, this computer only)",
    )
    parser.add_argument(
        "--port",
        type=whole_number(0, 65535),
        default=8000,
        help="0 takes any free port (default: 8000)",
    )
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    parser.add_argument(
        "--lessons", metavar="DIR", type=_folder, help="serve the lessons in this folder"
    )
    parser.add_argument(
        "--workers",
        metavar="N",
        type=whole_number(1, MAX_WORKERS),
        default=1,
        help="server processes, at most one a core (default: 1)",
    )
    parser.add_argument(
        "--behind-proxy",
        action="store_true",
        help="trust the X-Forwarded headers of a reverse proxy",
    )


def run(arguments: Namespace) -> int:
    if arguments.workers > 1 and sys.platform == "win32":
        raise UsageError("on Windows the server has one worker; leave out --workers")
    host = arguments.host
    port = _free_port(host, arguments.port)
    public = public_host(host)

    def announce() -> None:
        local = local_address(host)
        while not _answers(local, port):
            time.sleep(0.05)
        print(greeting(host, public, port), flush=True)
        if not arguments.no_browser:
            webbrowser.open(f"http://{url_host(local)}:{port}/")

    threading.Thread(target=announce, daemon=True).start()
    load_app = partial(_load_app, arguments.lessons, arguments.behind_proxy, public)
    return serve(load_app, str(host), port, arguments.workers)


def greeting(host: Address, public: str | None, port: int) -> str:
    lines = [f"The Tower of Hanoi course is at http://{url_host(local_address(host))}:{port}/"]
    if public:
        lines.append(f"Students on this network can open http://{public}:{port}/")
    elif not host.is_loopback:
        lines.append("This computer seems to be on no network, so students cannot reach it.")
    return "\n".join([*lines, "Press Ctrl-C to stop."])


def _load_app(lessons: Path | None, behind_proxy: bool, public: str | None) -> WSGIApplication:
    # Imported here because only the workers need it, and it is most of the start-up time.
    from webapp.app import create_app

    app = create_app(lessons=lessons, behind_proxy=behind_proxy, public_host=public)
    app.debug = False  # whatever FLASK_DEBUG says
    return app


def _address(text: str) -> Address:
    try:
        return ip_address("127.0.0.1" if text == "localhost" else text)
    except ValueError:
        raise ArgumentTypeError(
            f"{text!r} is not an IP address, such as 127.0.0.1 or 0.0.0.0"
        ) from None


def _folder(text: str) -> Path:
    if not Path(text).is_dir():
        raise ArgumentTypeError(f"there is no folder {text}")
    return Path(text).resolve()


def _free_port(host: Address, port: int) -> int:
    """Granian would silently share a port with another copy of itself, so try it first."""
    taken = UsageError(
        f"port {port} is already in use, perhaps by another hanoi; choose another with --port"
    )
    family = socket.AF_INET if host.version == 4 else socket.AF_INET6
    try:
        with socket.create_server((str(host), port), family=family) as trial:
            port = int(trial.getsockname()[1])
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise taken from None
        if error.errno == errno.EADDRNOTAVAIL:
            raise UsageError(f"{host} is not an address of this computer; try 0.0.0.0") from None
        raise UsageError(f"cannot use port {port} of {host}: {error.strerror}") from None
    # Windows and macOS let 127.0.0.1 and 0.0.0.0 both take one port, and one hides the other.
    with socket.socket(family) as caller:
        caller.settimeout(0.2)
        if caller.connect_ex((str(local_address(host)), port)) == 0:
            raise taken
    return port


def _answers(address: Address, port: int) -> bool:
    """A whole request, because the port may accept connections before the app has loaded."""
    try:
        with closing(HTTPConnection(str(address), port, timeout=5)) as connection:
            connection.request("HEAD", "/")
            connection.getresponse().close()
    except (OSError, HTTPException):
        return False
    return True
