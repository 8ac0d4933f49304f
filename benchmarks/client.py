"""A client light enough that the server is what gets measured, and what the benchmarks share."""

import asyncio
import json
import os
import statistics
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic_core import from_json

sys.path.append(str(Path(__file__).parent.parent))

from tests.serving import Server

FIRST_RELEASE = "59096c67c8d3983633ea7831a95695a580c5e09e"


@contextmanager
def fresh_server(*flags, **options):
    with (
        TemporaryDirectory() as folder,
        Server(Path(folder, "data"), *(flags or ("--host", "127.0.0.1")), **options) as server,
    ):
        yield server


@contextmanager
def first_release():
    """Its server, from this repository's history, on the packages that it had locked."""
    with TemporaryDirectory() as folder:
        archive = ["git", "-C", Path(__file__).parent.parent, "archive", FIRST_RELEASE]
        subprocess.run(["tar", "-xC", folder], input=subprocess.check_output(archive), check=True)
        venv = Path(folder, ".venv")
        # With our PYTHONPATH, it would be today's code that ran.
        apart = ["env", "-u", "PYTHONPATH", f"UV_PROJECT_ENVIRONMENT={venv}", f"VIRTUAL_ENV={venv}"]
        uv = Path(sys.executable).with_name("uv")
        sync = [uv, "sync", "--frozen", "--no-dev", "--quiet", "--python", sys.executable]
        subprocess.run([*apart, *sync], cwd=folder, check=True)
        with fresh_server(python=venv / "bin/python", before=apart) as server:
            yield server


class Http(asyncio.Protocol):
    """One kept-alive connection, with one request at a time."""

    def connection_made(self, transport):
        self.transport, self.buffer = transport, b""

    async def post(self, path, body, token=""):
        content = json.dumps(body).encode()
        head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\n"
        self.answer = asyncio.get_running_loop().create_future()
        self.transport.write(f"{head}Content-Length: {len(content)}\r\n\r\n".encode() + content)
        status, content = await self.answer
        assert status == b"200", content
        return from_json(content)

    def data_received(self, data):
        self.buffer += data
        head, found, content = self.buffer.partition(b"\r\n\r\n")
        if found and len(content) >= int(head.partition(b"content-length: ")[2].split()[0]):
            self.buffer = b""
            self.answer.set_result((head[9:12], content))


class Socket(asyncio.Protocol):
    """Calls `heard` with each text message."""

    def __init__(self, code, heard):
        self.code, self.heard, self.buffer = code, heard, b""
        self.open = asyncio.get_running_loop().create_future()

    def connection_made(self, transport):
        self.transport = transport
        transport.write(
            f"GET /api/rooms/{self.code}/live HTTP/1.1\r\nHost: localhost\r\n"
            "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: YSBiZW5jaG1hcmsga2V5IQ==\r\n\r\n".encode()
        )

    def data_received(self, data):
        data = self.buffer + data
        if not self.open.done():
            head, _, data = data.partition(b"\r\n\r\n")
            assert head[9:12] == b"101", head
            self.open.set_result(None)
        while len(data) >= 2:
            start = {126: 4, 127: 10}.get(data[1], 2)
            end = start + (data[1] if start == 2 else int.from_bytes(data[2:start]))
            if len(data) < end:
                break
            if data[0] == 0x89:  # A ping, to be answered with a mask of zeros.
                self.transport.write(bytes([0x8A, 0x80 | data[1], 0, 0, 0, 0]) + data[start:end])
            elif data[0] == 0x81:
                self.heard(data[start:end])
            data = data[end:]
        self.buffer = data


async def connect(port, protocol=Http):
    _, connection = await asyncio.get_running_loop().create_connection(protocol, "127.0.0.1", port)
    if isinstance(connection, Socket):
        await connection.open
    return connection


class Watchers:
    """A room's sockets. `all_heard` says when each has had a message after `expect`."""

    def __init__(self):
        self.sockets, self.waiting, self.mark = [], set(), b""

    async def join(self, port, code, count):
        self.expect(range(count))
        for at in range(count):
            heard = lambda text, at=at: self._heard(at, text)  # noqa: E731
            self.sockets.append(await connect(port, lambda heard=heard: Socket(code, heard)))
        await self.all_heard

    def expect(self, sockets=None, mark=b""):
        self.waiting, self.mark = set(sockets or range(len(self.sockets))), mark
        self.all_heard = asyncio.get_running_loop().create_future()

    def _heard(self, at, text):
        if self.waiting and self.mark in text:
            self.waiting.discard(at)
            if not self.waiting:
                self.all_heard.set_result(time.perf_counter())

    def close(self):
        for socket in self.sockets:
            socket.transport.close()


def as_sent(view):
    return json.dumps(view, separators=(",", ":"), ensure_ascii=False)


def percentiles(seconds):
    cuts = statistics.quantiles(seconds, n=100, method="inclusive")
    return f"median {cuts[49] * 1000:.1f} ms, 99th percentile {cuts[98] * 1000:.1f} ms"


def processor_seconds(process):
    """Linux only, like `peak_megabytes`."""
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def peak_megabytes(process):
    return int(Path(f"/proc/{process.pid}/status").read_text().split("VmHWM:")[1].split()[0]) / 1024
