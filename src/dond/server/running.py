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
from random import SystemRandom

import uvicorn
from filelock import FileLock, Timeout

from dond.disk import write_atomically
from dond.files import why
from dond.rooms.refusals import Refusal
from dond.rules.errors import DondError
from dond.rules.message import Message, msg
from dond.server import invites, limits
from dond.server.app import App
from dond.server.connections import Connection, Sweeper
from dond.server.database import Database
from dond.server.guard import Guard
from dond.server.network import Network
from dond.server.workers import Workers
from dond.service.open_room import Surroundings
from dond.service.service import Service

ADDRESS_FILE = "server-address"
PARTY_FILE = "open-to-network"
LONGEST_PARTY = 12 * 3600  # A restart within this many seconds opens to the network again.
TIDY_EVERY = 100  # Ticks, of a tenth of a second.
GRACE = 0.5  # Seconds for answers to get out when the server is stopped.
BACKLOG = 2048  # A whole audience may scan the code at once.
WSAEACCES = 10013  # Windows keeps ranges of ports for Hyper-V, WSL and Docker.


class AlreadyRunning(DondError):
    def __init__(self, folder: Path) -> None:
        self.url = running_at(folder)
        running = msg("dond is already running on {folder}.")
        if self.url:
            running = msg("dond is already running on {folder}, at {url}.", url=self.url)
        super().__init__(running.given(folder=str(folder)))


def running_at(folder: Path) -> str | None:
    """The address of the server that last ran on this folder."""
    with suppress(OSError):
        return (folder / ADDRESS_FILE).read_text("utf-8")
    return None


def serve(folder: Path, network: Network, ready: Callable[[], None]) -> None:
    """Until Ctrl-C or SIGTERM. `ready` is called once requests will be answered."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)
    for library in ("uvicorn.error", "asyncio"):
        logging.getLogger(library).addFilter(_is_our_fault)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    _allow_many_sockets()
    with only_server(folder), _listen(network.host or "127.0.0.1", network.port) as listener:
        network.port = listener.getsockname()[1]
        with closing(Database(folder)) as database:
            write_atomically(folder / ADDRESS_FILE, network.public_url or network.own_url)
            with suppress(KeyboardInterrupt):
                _Server(database, network, ready).run([listener])


class _Server(uvicorn.Server):
    def __init__(self, database: Database, network: Network, ready: Callable[[], None]) -> None:
        self.folder, self.network, self.ready = database.folder, network, ready
        self.workers = Workers()
        surroundings = Surroundings(database, self.workers, SystemRandom())
        self.service = Service(surroundings, invites.routes_for(network))
        self.guard = Guard(self.service.rooms, network.public_origin)
        config = uvicorn.Config(
            App(self.service, self.guard),
            loop="dond.server.windows:new_loop" if sys.platform == "win32" else "auto",
            backlog=BACKLOG,
            http=Connection,
            ws="websockets-sansio",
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
        self.sweeper = Sweeper(self.server_state.connections)
        network.open_up = self.open_up

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        network = self.network
        with suppress(OSError, DondError):
            since = time.time() - (self.folder / PARTY_FILE).stat().st_mtime
            if since < LONGEST_PARTY and network.can_open:
                await self._listen_on_network()
        # Left alone, the collector stops everything for a third of a second under load.
        gc.freeze()
        gc.set_threshold(50_000)
        self.ready()

    async def on_tick(self, counter: int) -> bool:
        if counter % TIDY_EVERY == 0:
            self.sweeper.sweep()
            self.service.rooms.let_idle_ones_go(limits.IDLE)
            self.guard.forget_the_quiet()
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.service.rooms.close()
        self.workers.close()
        asyncio.get_running_loop().call_later(GRACE, self._cut_off)
        await super().shutdown(sockets)

    def _cut_off(self) -> None:
        self.sweeper.cut_all()
        self.workers.close()  # A request that was on its way may have started one again.

    async def open_up(self) -> None:
        await self._listen_on_network()
        write_atomically(self.folder / PARTY_FILE, "")

    async def _listen_on_network(self) -> None:
        network, loop = self.network, asyncio.get_running_loop()

        def protocol() -> asyncio.Protocol:
            state = {"server_state": self.server_state, "app_state": self.lifespan.state}
            return self.config.http_protocol_class(config=self.config, **state)  # type: ignore[call-arg]

        trouble: Message | str = msg("This computer is not on a network.")
        for address in network.candidates():
            if address not in network.opened:
                try:
                    listener = _listen(address.ip, network.port)
                except DondError as error:
                    trouble = error.message
                    continue
                network.opened = [*network.opened, address]
                server = await loop.create_server(protocol, sock=listener, backlog=BACKLOG)
                self.servers.append(server)
        if not network.urls():
            raise Refusal("no_network", trouble)


@contextmanager
def only_server(folder: Path) -> Iterator[None]:
    lock = FileLock(folder / "server.lock", timeout=0)
    try:
        lock.acquire()
    except Timeout:
        raise AlreadyRunning(folder) from None
    except OSError as error:
        unwritable = msg("{folder} cannot be written: {why}. Try --data DIR.")
        raise DondError(unwritable.given(folder=str(folder), why=why(error))) from None
    try:
        yield
    finally:
        lock.release()


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=BACKLOG)
    except (OSError, UnicodeError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            fault = msg("Port {port} is in use. Choose another with --port.")
        elif getattr(error, "errno", None) in (errno.EACCES, WSAEACCES):
            fault = msg("Port {port} is reserved by the system. Choose another with --port.")
        elif isinstance(error, OSError):
            reason = why(error).partition(" (")[0]
            fault = msg("dond cannot listen on {host}, port {port}: {why}.", why=reason)
        else:
            fault = msg("dond cannot listen on {host}, port {port}: no such host.")
        raise DondError(fault.given(host=host, port=str(port))) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _is_our_fault(record: logging.LogRecord) -> bool:
    """Tracebacks are logged for a message that is not UTF-8, and on Windows for a failed accept."""
    return not any(sign in str(record.msg) for sign in ("Invalid UTF-8", ".accept_coro()"))


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * limits.SOCKETS if hard < 0 else min(hard, 2 * limits.SOCKETS)
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
