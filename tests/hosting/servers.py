"""Servers that stay on loopback, some of them altered, and clients that behave badly."""

import re
import socket
import sys
from pathlib import Path

from tests.serving import Server

MANUAL = Path(__file__).parents[2] / "docs/hosting.md"
LOOPBACK = ("--host", "127.0.0.1")
# Its views are 40 kB, so a socket that is not read fills up soon.
HEAVY = {
    "name": "Heavy",
    "unit": "GBP",
    "amounts": list(range(100, 5100, 100)),
    "rounds": [24, 24],
    "labels": ["🎁" * 200] * 50,
}


def local(folder, *flags, **options):
    return Server(folder, *LOOPBACK, *flags, **options)


def altered(folder, source):
    """A server that runs this first: to lower a limit, to shorten a wait, or to plant a fault."""
    script = f"{source}\nimport sys\nfrom dond.cli import main\ndel sys.argv[1:4]\nmain()"
    return local(folder, before=[sys.executable, "-c", script])


def example(start):
    """The manual's block of code that starts so."""
    blocks = re.findall(r"```\w+\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    [block] = [each for each in blocks if each.startswith(start)]
    return block


def raw(server, sent=b""):
    connection = socket.socket()
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    connection.settimeout(30)
    connection.connect(("127.0.0.1", server.port))
    connection.sendall(sent)
    return connection


def unread_socket(room):
    """A WebSocket that is accepted, and is then read only if the test reads it."""
    handshake = (
        f"GET /api/rooms/{room.code}/live HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\n"
        "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
        f"Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n"
    )
    connection = raw(room.server, handshake.encode())
    assert connection.recv(12) == b"HTTP/1.1 101"
    return connection


def half_a_request(server):
    return raw(server, b"POST /api/rooms HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{")


def complaints(server):
    """The log's lines, without their times."""
    return [line.split(" ", 2)[-1] for line in server.log.read_text("utf-8").splitlines()]
