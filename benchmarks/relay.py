"""The baseline for load: dond's stack and its settings, relaying views from a file in turn."""

import gc
import subprocess
import sys
from collections import defaultdict
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path
from socket import create_server
from tempfile import TemporaryDirectory

import uvicorn
from starlette.responses import Response
from starlette.routing import Route, Router, WebSocketRoute
from starlette.websockets import WebSocket

from dond.server.outbox import Outbox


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
    """As in dond: a router with no middleware, one route for every request, and its outbox."""
    outboxes, scripts = defaultdict(set), defaultdict(lambda: cycle(views))

    class Change:
        async def __call__(self, scope, receive, send):
            await receive()
            code = scope["path_params"]["path"].split("/")[1]
            view = next(scripts[code])
            for outbox in outboxes[code]:
                outbox.put(view)
            await Response(view, media_type="application/json")(scope, receive, send)

    class Live:
        async def __call__(self, scope, receive, send):
            await WebSocket(scope, receive, send).accept()
            room, outbox = outboxes[scope["path_params"]["code"]], Outbox(send)
            outbox.put(views[0])
            room.add(outbox)
            await outbox.serve(receive)  # The benchmarks say nothing until they leave.
            room.discard(outbox)

    routes = Route("/api/{path:path}", Change()), WebSocketRoute("/api/rooms/{code}/live", Live())
    return Router(routes)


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
