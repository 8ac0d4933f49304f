"""What one socket has yet to be sent. Nobody waits for a screen that is slow to read."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Coroutine, Generator
from types import coroutine
from typing import Any

from starlette.types import Send

from dond.server import limits


class Outbox:
    def __init__(self, send: Send) -> None:
        self._send, self._texts = send, deque[str]()
        self._unsent = 0  # Bytes, since the socket last kept up.
        self._waiting: asyncio.Task[None] | None = None
        self._given_up = asyncio.Event()

    def put(self, text: str | None) -> None:
        """None is goodbye."""
        if text is None or self._unsent > limits.UNREAD:
            self._given_up.set()  # If that screen comes back, it jumps to the present.
            return
        self._texts.append(text)
        if self._waiting:
            self._unsent += len(text.encode())
        else:
            self._waiting = _eagerly(self._send_all())

    async def serve(self, listen: Callable[[], Awaitable[object]]) -> None:
        """Until this end gives up, or `listen` returns because the other has."""
        listening = asyncio.ensure_future(listen())
        listening.add_done_callback(lambda _: self._given_up.set())
        try:
            await self._given_up.wait()
        finally:
            listening.cancel()
            if self._waiting:
                self._waiting.cancel()

    async def _send_all(self) -> None:
        try:
            while self._texts:
                await self._send({"type": "websocket.send", "text": self._texts.popleft()})
        except (OSError, RuntimeError):  # The other end has closed.
            self._given_up.set()
        self._unsent, self._waiting = 0, None


def _eagerly(work: Coroutine[Any, Any, None]) -> asyncio.Task[None] | None:
    """Does it now, with a task only if it has to wait. Waking a task costs more than a send."""
    try:
        awaited = work.send(None)
    except StopIteration:
        return None

    @coroutine
    def resumed() -> Generator[Any, None, None]:
        yield awaited
        yield from work.__await__()

    async def the_rest() -> None:
        await resumed()

    return asyncio.create_task(the_rest())
