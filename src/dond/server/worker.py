"""One process, which does what it is sent. It ignores Ctrl-C, and dies with the server."""

from __future__ import annotations

import asyncio
import importlib
import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from multiprocessing.connection import Connection


class Outcome(NamedTuple):
    """The work's own error is kept apart from any of the pipe's."""

    answer: Any = None
    error: Exception | None = None

    def unwrap(self) -> Any:
        if self.error:
            raise self.error
        return self.answer


class Worker:
    """Once the process has died, whatever waits for it gets an EOFError or an OSError."""

    def __init__(self, niceness: int) -> None:
        spawn = multiprocessing.get_context("spawn")
        self._pipe, far_end = spawn.Pipe()
        self._process = spawn.Process(target=_serve, args=(far_end, niceness), daemon=True)
        with far_end, _ctrl_c_held_back():
            self._process.start()
        self._thread = ThreadPoolExecutor(1)  # On Windows an event loop cannot watch a pipe.
        self._greeted = False

    @property
    def ready(self) -> bool:
        return self._greeted and self._process.is_alive()

    async def start(self) -> None:
        await asyncio.wrap_future(self._thread.submit(self._pipe.recv))
        self._greeted = True

    def run(self, work: Callable[[], Any]) -> asyncio.Future[Outcome]:
        def ask() -> Any:
            self._pipe.send(work)
            return self._pipe.recv()

        return asyncio.wrap_future(self._thread.submit(ask))

    def end(self) -> None:
        self._process.kill()
        self._process.join()
        self._thread.shutdown()
        self._pipe.close()


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A new process inherits this, so Ctrl-C cannot reach it before it can ignore it."""
    if sys.platform == "win32":
        yield
    else:
        resource_tracker.ensure_running()  # Starting that would let Ctrl-C through again.
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve(pipe: Connection, niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_with_the_server, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(niceness)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # The other cores are for other games.
    importlib.import_module("dond.bots.sharp")  # NumPy loads now, and on no job's budget.
    with suppress(EOFError, OSError):
        pipe.send(Outcome())
        while True:
            pipe.send(_attempt(pipe.recv()))


def _attempt(work: Callable[[], Any]) -> Outcome:
    try:
        return Outcome(work())
    except Exception as error:
        error.add_note(traceback.format_exc())  # A traceback cannot be pickled.
        return Outcome(error=error)


def _leave_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
    os._exit(0)
