"""The WebSocket: the view on connecting, and on each change."""

import asyncio

from fastapi import WebSocket

from dond.rooms.host import Watcher
from dond.rooms.refusals import TooMany
from dond.web import limits
from dond.web.site import Site


async def live(socket: WebSocket) -> None:
    site: Site = socket.app.state.site
    site.check_origin(socket)
    host = await site.find(socket)
    if site.sockets >= limits.SOCKETS or len(host.watchers) >= limits.SOCKETS_IN_A_ROOM:
        raise TooMany("too_many_sockets", "Too many screens are connected.")
    unread: asyncio.Queue[str] = asyncio.Queue()

    def watcher(view: str | None) -> None:
        # A screen that has stopped reading is dropped, and jumps to the present when it is back.
        if view is None or unread.qsize() >= limits.UNREAD_VIEWS:
            tasks[0].cancel()
        else:
            unread.put_nowait(view)

    await socket.accept()
    tasks = (
        asyncio.create_task(_send(socket, unread)),
        asyncio.create_task(_listen(socket, watcher)),
    )
    site.sockets += 1
    host.watchers.add(watcher)
    try:
        watcher(host.view())
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        site.sockets -= 1
        host.watchers.discard(watcher)
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


async def _send(socket: WebSocket, unread: asyncio.Queue[str]) -> None:
    while True:
        await socket.send_text(await unread.get())


async def _listen(socket: WebSocket, watcher: Watcher) -> None:
    """A page says "ping" to learn whether a socket that has gone quiet is still alive."""
    while (message := await socket.receive())["type"] != "websocket.disconnect":
        if message.get("text") == "ping":
            watcher("pong")
