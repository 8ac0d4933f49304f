"""What only uvicorn's own classes can do: bounds on connections, below ASGI."""

import time
from typing import Any
from urllib.parse import parse_qsl

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from dond.rooms.refusals import Refusal
from dond.rules.message import msg
from dond.server import limits
from dond.service.exchange import refused
from dond.words.language import find_language

_HEAD_TOO_LARGE = (
    b"HTTP/1.1 431 Request Header Fields Too Large\r\nConnection: close\r\n"
    b"Content-Type: application/json\r\nContent-Length: %d\r\n\r\n%s"
)


class Connection(HttpToolsProtocol):
    """Until it becomes a WebSocket, which has pings and a limit of its own."""

    heard_at, url = 0.0, b""
    _head = 0  # Bytes since the last that were part of a body, or the end of a head.

    def connection_made(self, transport: Any) -> None:
        self.heard_at = time.monotonic()
        super().connection_made(transport)

    def data_received(self, data: bytes) -> None:
        self.heard_at = time.monotonic()
        self._head += len(data)
        super().data_received(data)
        if self._head > limits.HEAD and not self.transport.is_closing():
            query = dict(parse_qsl(self.url.partition(b"?")[2].decode("latin-1")))
            too_large = Refusal("too_large", msg("The headers are too large."))
            error = refused(too_large, find_language(query.get("lang"))).content
            self.transport.write(_HEAD_TOO_LARGE % (len(error), error))
            self.transport.close()

    def on_headers_complete(self) -> None:
        self._head = 0
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._head = 0
        super().on_body(body)


class Sweeper:
    """Closing waits for what is unsent, so a client that never reads has to be cut off."""

    def __init__(self, connections: set[Any]) -> None:
        self._connections = connections
        self._closing: set[Any] = set()

    def sweep(self) -> None:
        long_ago = time.monotonic() - limits.SILENCE
        for each in list(self._connections):
            if each in self._closing or (isinstance(each, Connection) and each.heard_at < long_ago):
                each.transport.abort()
        self._closing = {each for each in self._connections if each.transport.is_closing()}

    def cut_all(self) -> None:
        for each in list(self._connections):
            each.transport.abort()
