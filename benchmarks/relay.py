"""The baseline for load: the same stack, relaying views from a file in turn, and nothing more."""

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
from fastapi import FastAPI, Response, WebSocket, WebSocketDisconnect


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


def main():
    views = Path(sys.argv[1]).read_text("utf-8").split("\n")
    app, sockets, scripts = FastAPI(), defaultdict(set), defaultdict(lambda: cycle(views))

    async def change(request):
        await request.body()
        code = request.path_params["code"]
        view = next(scripts[code])
        for socket in sockets[code]:
            await socket.send_text(view)
        return Response(view, media_type="application/json")

    app.add_route("/api/rooms/{code}/{what}", change, ["POST"])

    @app.websocket("/api/rooms/{code}/live")
    async def live(socket: WebSocket, code: str):
        await socket.accept()
        await socket.send_text(views[0])
        sockets[code].add(socket)
        with suppress(WebSocketDisconnect):
            await socket.receive_text()
        sockets[code].discard(socket)

    listener = create_server(("127.0.0.1", 0), backlog=2048)
    print(listener.getsockname()[1], flush=True)
    gc.freeze()
    gc.set_threshold(50_000)
    config = uvicorn.Config(
        app,
        ws="websockets-sansio",
        ws_per_message_deflate=False,
        log_level="error",
        timeout_keep_alive=300,
    )
    uvicorn.Server(config).run([listener])


if __name__ == "__main__":
    main()
