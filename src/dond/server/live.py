"""The WebSocket: the view on connecting, and on each change."""

from fastapi import WebSocket

from dond.rooms.host import Watcher
from dond.rooms.refusals import Refusal
from dond.server import limits
from dond.server.connections import SEND_NOW
from dond.server.site import Site


async def live(socket: WebSocket) -> None:
    site: Site = socket.app.state.site
    site.check_origin(socket)
    host = await site.find(socket)
    if site.sockets >= limits.SOCKETS or len(host.watchers) >= limits.SOCKETS_IN_A_ROOM:
        raise Refusal("too_many_sockets", "Too many screens are connected.")
    await socket.accept()
    watcher: Watcher = socket.scope["state"][SEND_NOW]
    site.sockets += 1
    host.watchers.add(watcher)
    try:
        watcher(host.view())
        while (message := await socket.receive())["type"] != "websocket.disconnect":
            if message.get("text") == "ping":  # A page asks whether a quiet socket is still alive.
                watcher(b"pong")
    finally:
        site.sockets -= 1
        host.watchers.discard(watcher)
