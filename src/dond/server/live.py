"""The WebSocket: the view on connecting, and on each change."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket

from dond.rules.errors import DondError
from dond.server.api import as_response, headers_of, request_of
from dond.server.guard import Guard
from dond.server.outbox import Outbox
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
                with watching(open_room, outbox.put, request.language) as identify:
                    await outbox.serve(partial(_listen, receive, outbox, identify))
        except DondError as error:
            self._guard.note(request, error)
            await socket.send_denial_response(as_response(refused(error, request.language)))


async def _listen(receive: Receive, outbox: Outbox, identify: Callable[[str], None]) -> None:
    """A page asks whether a quiet socket is still alive, and says its token if it has one."""
    said = ""
    while (message := await receive())["type"] != "websocket.disconnect":
        word, _, token = (message.get("text") or "").partition(" ")
        if word == "ping":
            outbox.put("pong")
            if token and not said:  # Only once, or it could keep the whole room busy.
                identify(said := token)
