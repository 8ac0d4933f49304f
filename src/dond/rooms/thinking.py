"""Solving, in a process of its own. In a thread it would hold up every room, by holding the GIL."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from typing import TypeVar

from dond.rooms.refusals import TooMany, Unavailable
from dond.rules.errors import DondError

Answer = TypeVar("Answer")

MOST_WAITING = 50

_pool: ProcessPoolExecutor | None = None
_waiting = 0


async def think(work: Callable[[], Answer]) -> Answer:
    """The process starts when it is first needed."""
    global _pool, _waiting
    if _waiting >= MOST_WAITING:
        raise TooMany("busy", "The coach is busy. Try again in a moment.")
    if _pool is None:
        _pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _settle_in)
    _waiting += 1
    try:
        return await asyncio.get_running_loop().run_in_executor(_pool, _attempt, work)
    except BrokenProcessPool:
        stop()
        raise Unavailable("coach", "The coach stopped unexpectedly. Try again.") from None
    finally:
        _waiting -= 1


def stop() -> None:
    global _pool
    if _pool is not None:
        for process in multiprocessing.active_children():
            process.kill()
        _pool.shutdown(cancel_futures=True)
        _pool = None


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
