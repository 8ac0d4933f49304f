"""Solving, in a process of its own. In a thread it would hold up every room, by holding the GIL."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

from dond.rooms.refusals import Refusal
from dond.rules.errors import DondError

Answer = TypeVar("Answer")

MOST_WAITING = 50

_pool: ProcessPoolExecutor | None = None
_waiting = 0


async def think(work: Callable[[], Answer]) -> Answer:
    """The process starts when it is first needed."""
    global _pool, _waiting
    if _waiting >= MOST_WAITING:
        raise Refusal("busy", "The coach is busy. Try again in a moment.")
    if _pool is None:
        _pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _settle_in)
    pool = _pool
    _waiting += 1
    try:
        with _ctrl_c_held_back():
            answer = asyncio.get_running_loop().run_in_executor(pool, _attempt, work)
        return await answer
    except BrokenProcessPool:
        if pool is _pool:
            stop()
        raise Refusal("coach", "The coach has stopped. Try again.") from None
    finally:
        _waiting -= 1


def stop() -> None:
    global _pool
    if _pool is not None:
        for process in multiprocessing.active_children():
            process.kill()
        _pool.shutdown()  # Those who wait are told that it broke.
        _pool = None


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A new process inherits this, so Ctrl-C cannot reach it before it has settled in."""
    if sys.platform == "win32":
        yield
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _attempt(work: Callable[[], Answer]) -> Answer:
    try:
        return work()
    except DondError as error:  # Only the plain kind survives being sent between processes.
        raise DondError(str(error)) from None


def _settle_in() -> None:
    def leave_with_the_server() -> None:
        if server := multiprocessing.parent_process():
            server.join()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=leave_with_the_server, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(10)
