"""Running the server: one process, on one data folder."""

import asyncio
import errno
import gc
import logging
import signal
import socket
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import uvicorn
from filelock import FileLock, Timeout

from dond.files import why, write_atomically
from dond.rooms import thinking
from dond.rooms.house import House
from dond.rooms.refusals import Refusal
from dond.rooms.store import Store
from dond.rules.errors import DondError
from dond.server import limits
from dond.server.app import make_app, with_shortcut
from dond.server.connections import Connection, Socket, Sweeper
from dond.server.reach import Reach
from dond.server.site import Site
from dond.views.room import render

ADDRESS_FILE = "server-address"
PARTY_FILE = "open-to-network"
LONGEST_PARTY = 12 * 3600  # A restart within this many seconds opens to the network again.
TIDY_EVERY = 100  # Ticks, of a tenth of a second.
GRACE = 0.5  # Seconds for answers to get out when the server is stopped.


class AlreadyRunning(DondError):
    def __init__(self, folder: Path) -> None:
        self.url = running_at(folder)
        where = f", at {self.url}" if self.url else ""
        super().__init__(f"dond is already running on {folder}{where}.")


def running_at(folder: Path) -> str | None:
    """The address of the server that last ran on this folder."""
    with suppress(OSError):
        return (folder / ADDRESS_FILE).read_text("utf-8")
    return None


def serve(folder: Path, reach: Reach, ready: Callable[[], None]) -> None:
    """Until Ctrl-C or SIGTERM. `ready` is called once requests will be answered."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)
    logging.getLogger("uvicorn.error").addFilter(_is_our_fault)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    _allow_many_sockets()
    with only_server(folder), _listen(reach.host or "127.0.0.1", reach.port) as listener:
        reach.port = listener.getsockname()[1]
        with closing(House(Store(folder), render)) as house:
            write_atomically(folder / ADDRESS_FILE, reach.public_url or reach.own_url)
            with suppress(KeyboardInterrupt):
                _Server(Site(house, reach, folder), ready).run([listener])


class _Server(uvicorn.Server):
    def __init__(self, site: Site, ready: Callable[[], None]) -> None:
        config = uvicorn.Config(
            with_shortcut(make_app(site)),
            http=Connection,
            ws=Socket,
            ws_max_size=limits.SOCKET_MESSAGE,
            ws_per_message_deflate=False,  # It costs more memory and time than it saves.
            lifespan="off",
            log_config=None,
            access_log=False,
            server_header=False,
            timeout_keep_alive=30,
            timeout_graceful_shutdown=3,
        )
        super().__init__(config)
        self.site, self.ready = site, ready
        self.sweeper = Sweeper(self.server_state.connections)
        site.reach.open_up = self.open_up

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        reach = self.site.reach
        with suppress(OSError, DondError):
            since = time.time() - (self.site.folder / PARTY_FILE).stat().st_mtime
            if since < LONGEST_PARTY and reach.can_open:
                await self._listen_on_network()
        # Left alone, the collector stops everything for a third of a second under load.
        gc.freeze()
        gc.set_threshold(50_000)
        self.ready()

    async def on_tick(self, counter: int) -> bool:
        if counter % TIDY_EVERY == 0:
            self.sweeper.sweep()
            self.site.tidy_up()
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.site.house.send_everyone_home()
        thinking.stop()
        asyncio.get_running_loop().call_later(GRACE, self._cut_off)
        await super().shutdown(sockets)

    def _cut_off(self) -> None:
        self.sweeper.cut_all()
        thinking.stop()  # A request that was on its way may have started it again.

    async def open_up(self) -> None:
        await self._listen_on_network()
        write_atomically(self.site.folder / PARTY_FILE, "")

    async def _listen_on_network(self) -> None:
        reach, loop = self.site.reach, asyncio.get_running_loop()

        def protocol() -> asyncio.Protocol:
            state = {"server_state": self.server_state, "app_state": self.lifespan.state}
            return self.config.http_protocol_class(config=self.config, **state)  # type: ignore[call-arg]

        present, trouble = reach.candidates(), "This computer is not on a network."
        for address in present:
            if address not in reach.opened:
                try:
                    listener = _listen(address.ip, reach.port)
                except DondError as error:
                    trouble = str(error)
                    continue
                reach.opened = [*reach.opened, address]
                self.servers.append(await loop.create_server(protocol, sock=listener))
        if not reach.urls():
            raise Refusal("no_network", trouble)


@contextmanager
def only_server(folder: Path) -> Iterator[None]:
    lock = FileLock(folder / "server.lock", timeout=0)
    try:
        lock.acquire()
    except Timeout:
        raise AlreadyRunning(folder) from None
    except OSError as error:
        raise DondError(f"{folder} cannot be written: {why(error)}. Try --data DIR.") from None
    try:
        yield
    finally:
        lock.release()


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, UnicodeError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise DondError(f"Port {port} is in use. Choose another with --port.") from None
        reason = why(error).partition(" (")[0] if isinstance(error, OSError) else "no such host"
        raise DondError(f"dond cannot listen on {host}, port {port}: {reason}.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _is_our_fault(record: logging.LogRecord) -> bool:
    """Uvicorn logs a traceback for a socket message that is not UTF-8."""
    return not str(record.msg).startswith("Invalid UTF-8")


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * limits.SOCKETS if hard < 0 else min(hard, 2 * limits.SOCKETS)
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
