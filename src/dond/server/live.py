"""The WebSocket: the view on connecting, and on each change."""

import asyncio
from collections import deque
from contextlib import suppress

from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket

from dond.rules.errors import DondError
from dond.server import limits
from dond.server.api import as_response, headers_of, request_of
from dond.server.guard import Guard
from dond.service.exchange import refused
from dond.service.open_rooms import OpenRooms
from dond.service.service import watching


class Live:
    def __init__(self, rooms: OpenRooms, guard: Guard) -> None:
        self._rooms, self._guard = rooms, guard

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers, code = headers_of(scope), scope["path_params"]["code"]
        request, socket = request_of(scope, headers, receive), WebSocket(scope, receive, send)
        try:
            self._guard.check_origin(headers.get("origin"), headers.get("host", ""))
            self._guard.check_tries(request, code)
            open_room = await self._rooms.find(code)
            with self._guard.socket(open_room), suppress(OSError):  # They may leave at any point.
                await socket.accept()
                outbox = Outbox(send)
                with watching(open_room, outbox.put, request.language):
                    await outbox.serve(receive)
        except DondError as error:
            self._guard.note(request, error)
            await socket.send_denial_response(as_response(refused(error, request.language)))


class Outbox:
    """What one socket has yet to be sent. Nobody waits for a screen that is slow to read."""

    def __init__(self, send: Send) -> None:
        self._send, self._loop = send, asyncio.get_running_loop()
        self._texts: deque[str] = deque()
        self._unsent = 0
        self._more = self._loop.create_future()
        self._sending = self._loop.create_task(self._send_all())

    def put(self, text: str | None) -> None:
        if text is None or self._unsent > limits.UNREAD:
            self._sending.cancel()  # If that screen comes back, it jumps to the present.
            return
        self._texts.append(text)
        self._unsent += len(text) if text.isascii() else len(text.encode())
        if not self._more.done():
            self._more.set_result(None)

    async def serve(self, receive: Receive) -> None:
        """Until either end gives up."""
        tasks = self._sending, self._loop.create_task(self._listen(receive))
        try:
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()

    async def _listen(self, receive: Receive) -> None:
        while (message := await receive())["type"] != "websocket.disconnect":
            if message.get("text") == "ping":  # A page asks whether a quiet socket is still alive.
                self.put("pong")

    async def _send_all(self) -> None:
        with suppress(OSError, RuntimeError):  # The other end has closed.
            while True:
                await self._more
                while self._texts:
                    await self._send({"type": "websocket.send", "text": self._texts.popleft()})
                self._unsent, self._more = 0, self._loop.create_future()
