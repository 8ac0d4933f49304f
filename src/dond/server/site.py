"""One running server: its rooms, who can reach it, and what it lets each caller do."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from dond.rooms.codes import tidy
from dond.rooms.host import Host
from dond.rooms.house import House
from dond.rooms.refusals import Refusal
from dond.server import limits
from dond.server.limits import Allowance
from dond.server.reach import Reach

# Nobody on the internet can own a name under these, so no website can point one at this machine.
_PRIVATE_NAMES = (
    *(".local", ".lan", ".home", ".home.arpa", ".internal", ".localdomain", ".localhost"),
    *(".test", ".invalid", ".example", ".example.com", ".example.net", ".example.org"),
)


@dataclass
class Site:
    house: House
    reach: Reach
    folder: Path
    sockets: int = 0
    uploading: int = 0  # Bytes.
    new_rooms: Allowance = field(default_factory=lambda: Allowance(*limits.NEW_ROOMS))
    wrong_codes: Allowance = field(default_factory=lambda: Allowance(*limits.WRONG_CODES))
    warnings: Allowance = field(default_factory=lambda: Allowance(1, 1 / 60))  # By error code.

    async def find(self, connection: HTTPConnection, device: str = "") -> Host:
        code, address = connection.path_params["code"], caller(connection)
        if self.wrong_codes.is_spent(address):
            # Right codes are refused too, or the refusal would tell them from wrong ones.
            host = self.house.hosts.get(tidy(code))
            if not (host and host.room.knows(device)):
                raise Refusal("too_many_tries", "Too many wrong codes. Try again in a moment.")
        try:
            return await self.house.find(code)
        except Refusal as error:
            if error.code == "no_room":
                self.wrong_codes.spend(address)
            raise

    def check_origin(self, connection: HTTPConnection) -> None:
        """Browsers say which site a request comes from. Only our own page may act."""
        origin, host = connection.headers.get("origin"), connection.headers.get("host", "")
        if origin is None or origin.lower() == self.reach.public_origin:
            return
        if origin.partition("://")[2].lower() != host.lower() or not _is_private(host):
            raise Refusal(
                "other_site",
                "This request came from another site. "
                "If that is this server's own address, start it with --public-url.",
            )

    @contextmanager
    def upload(self, size: int) -> Iterator[None]:
        if self.uploading + size > limits.UPLOADS:
            raise Refusal("busy", "Too many files are being read. Try again in a moment.")
        self.uploading += size
        try:
            yield
        finally:
            self.uploading -= size

    def tidy_up(self) -> None:
        self.house.let_idle_rooms_go(limits.IDLE)
        self.new_rooms.forget_the_quiet()
        self.wrong_codes.forget_the_quiet()


def caller(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


def _is_private(host: str) -> bool:
    try:
        name = urlsplit(f"//{host}").hostname or ""
        return "." not in name or f".{name}".endswith(_PRIVATE_NAMES) or bool(ip_address(name))
    except ValueError:
        return False
