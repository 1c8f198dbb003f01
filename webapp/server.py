"""Run a WSGI app on Granian, sized for a school, until it is told to stop."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from multiprocessing.process import BaseProcess
from wsgiref.types import WSGIApplication

from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels

# 300 students with six connections each may all connect, or all ask, at the same moment.
CROWD = 2048
# Each connection is an open file. The usual soft limits are 256 and 1024; macOS allows this many.
OPEN_FILES = 10240


def serve(load_app: Callable[[], WSGIApplication], host: str, port: int, workers: int) -> int:
    """Each worker process calls `load_app`, which must be picklable. Returns the exit status."""
    server = Granian(
        "hanoi",
        address=host,
        port=port,
        interface=Interfaces.WSGI,
        http=HTTPModes.http1,
        workers=workers,
        # Enough that one slow request holds nobody up; more would only fight for the GIL.
        blocking_threads=4,
        backlog=CROWD,
        backpressure=CROWD,
        backpressure_timeout=10_000,
        # A browser's silent spare connection would otherwise delay the stop for half a minute.
        workers_kill_timeout=1,
        log_level=LogLevels.error,
    )
    _allow_open_files()
    if sys.platform == "win32":
        server.main_loop_interrupt = _InterruptibleEvent()
    else:
        # Granian takes a hang-up to mean "reload", and so would outlive its closed terminal.
        server.on_startup(partial(signal.signal, signal.SIGHUP, signal.getsignal(signal.SIGHUP)))
    # Ctrl-C reaches the workers too, and Granian counts one that stops first as a failure.
    with suppress(SystemExit):
        server.serve(target_loader=partial(_start_worker, load_app), wrap_loader=False)
    return 0 if server.interrupt_signal else 1


class _InterruptibleEvent(threading.Event):
    """On Windows, Ctrl-C goes unnoticed during a wait that has no timeout."""

    def wait(self, timeout: float | None = None) -> bool:
        while timeout is None and not self.is_set():
            time.sleep(0.1)
        return super().wait(timeout)


def _allow_open_files() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def _start_worker(load_app: Callable[[], WSGIApplication]) -> WSGIApplication:
    if parent := multiprocessing.parent_process():
        # Ctrl-C while the app loads is the parent's to handle, with no traceback from here.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        threading.Thread(target=_exit_with, args=(parent,), daemon=True).start()
    return load_app()


def _exit_with(parent: BaseProcess) -> None:
    """A killed parent cannot stop its workers, and they would keep the port."""
    parent.join()
    os._exit(1)
