"""The event loop for Windows. Its other loop, the selector's, stops at 512 sockets."""

import asyncio
import socket
import sys
from typing import Any

PAUSE = 0.01  # Seconds, so that a fault that lasts does not spin.


def keep_accepting(proactor: Any) -> Any:
    """Asyncio closes the listener for good if one phone hangs up while it is being accepted.

    See https://github.com/python/cpython/issues/93821.
    """
    accept = proactor.accept

    async def next_to_stay(listener: socket.socket) -> Any:
        while True:
            try:
                return await accept(listener)
            except OSError:
                if listener.fileno() == -1:
                    raise
                await asyncio.sleep(PAUSE)

    proactor.accept = lambda listener: asyncio.create_task(next_to_stay(listener))
    return proactor


if sys.platform == "win32":

    def new_loop() -> asyncio.AbstractEventLoop:
        return asyncio.ProactorEventLoop(keep_accepting(asyncio.IocpProactor()))
