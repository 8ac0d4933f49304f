"""The baseline for load: dond's stack and its settings, relaying views from a file in turn."""

import asyncio
import gc
import subprocess
import sys
from collections import defaultdict
from contextlib import contextmanager, suppress
from itertools import cycle
from pathlib import Path
from socket import create_server
from tempfile import TemporaryDirectory

import uvicorn
from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocketDisconnect


@contextmanager
def relay(views):
    """The process and its port."""
    with TemporaryDirectory() as folder:
        Path(folder, "views").write_text("\n".join(views), encoding="utf-8")
        command = [sys.executable, __file__, Path(folder, "views")]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
            try:
                yield process, int(process.stdout.readline())
            finally:
                process.kill()


def make_app(views):
    """As in dond, one route takes every request, and each socket has a task that sends."""
    outboxes, scripts = defaultdict(set), defaultdict(lambda: cycle(views))

    async def change(request):
        await request.body()
        code = request.path_params["path"].split("/")[1]
        view = next(scripts[code])
        for outbox in outboxes[code]:
            outbox.put_nowait(view)
        return Response(view, media_type="application/json")

    async def send_all(socket, outbox):
        with suppress(WebSocketDisconnect):
            while True:
                await socket.send_text(await outbox.get())

    async def live(socket):
        await socket.accept()
        room, outbox = outboxes[socket.path_params["code"]], asyncio.Queue()
        outbox.put_nowait(views[0])
        room.add(outbox)
        sender = asyncio.create_task(send_all(socket, outbox))
        await socket.receive()  # The benchmarks say nothing, so this is their leaving.
        room.discard(outbox)
        sender.cancel()

    return Starlette(
        routes=[
            Route("/api/{path:path}", change, methods=["POST"]),
            WebSocketRoute("/api/rooms/{code}/live", live),
        ]
    )


def main():
    app = make_app(Path(sys.argv[1]).read_text("utf-8").split("\n"))
    listener = create_server(("127.0.0.1", 0), backlog=2048)
    print(listener.getsockname()[1], flush=True)
    gc.freeze()
    gc.set_threshold(50_000)
    config = uvicorn.Config(
        app,
        loop="uvloop",
        http="httptools",
        ws="websockets-sansio",
        ws_per_message_deflate=False,
        lifespan="off",
        log_level="error",
        access_log=False,
        server_header=False,
        timeout_keep_alive=300,
    )
    uvicorn.Server(config).run([listener])


if __name__ == "__main__":
    main()
