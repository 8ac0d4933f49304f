"""What a server lets each caller do. The service itself trusts whoever reaches it."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import ip_address
from urllib.parse import urlsplit

from dond.rooms.codes import hashed
from dond.rooms.refusals import Code, Refusal, code_of
from dond.rules.errors import DondError
from dond.rules.message import msg
from dond.rules.text import printable
from dond.server import limits
from dond.server.limits import Allowance
from dond.service.exchange import Request
from dond.service.open_room import OpenRoom
from dond.service.open_rooms import OpenRooms
from dond.service.routing import ROOM, Route
from dond.service.statuses import STATUS

# Nobody on the internet can own a name under these, so no website can point one at this machine.
_PRIVATE_NAMES = (
    *(".local", ".lan", ".home", ".home.arpa", ".internal", ".localdomain", ".localhost"),
    *(".test", ".invalid", ".example", ".example.com", ".example.net", ".example.org"),
)

logger = logging.getLogger("dond")


def refusals(route: Route) -> set[Code]:
    """Those that the guard adds to a route's own."""
    added: set[Code] = set() if route.method == "GET" else {"other_site", "too_large"}
    return added | {"too_many_tries"} if route.path.startswith(ROOM) else added


class Guard:
    def __init__(self, rooms: OpenRooms, public_origin: str | None) -> None:
        self._rooms, self._public_origin = rooms, public_origin
        self._sockets = self._uploading = 0
        self._new_rooms = Allowance(*limits.NEW_ROOMS)
        self._wrong_codes = Allowance(*limits.WRONG_CODES)
        self._warnings = Allowance(1, 1 / 60)  # By error code, or a flood would fill the log.

    def check_origin(self, origin: str | None, host: str) -> None:
        """Browsers say which site a request comes from. Only our own page may act."""
        if origin is None or origin.lower() == self._public_origin:
            return
        if origin.partition("://")[2].lower() != host.lower() or not _is_private(host):
            other_site = msg(
                "This request came from another site. "
                "If that is this server's own address, start it with --public-url."
            )
            raise Refusal("other_site", other_site)

    def check_tries(self, request: Request, code: str) -> None:
        if self._wrong_codes.is_spent(request.address):
            # Right codes are refused too, or the refusal would tell them from wrong ones.
            found = self._rooms.in_memory(code)
            if not (found and found.room.knows(hashed(request.token))):
                raise Refusal("too_many_tries", msg("Too many wrong codes. Try again in a moment."))

    @contextmanager
    def new_room(self, request: Request) -> Iterator[None]:
        if self._new_rooms.is_spent(request.address):
            raise Refusal("too_many_rooms", msg("Too many new rooms. Try again in a moment."))
        self._new_rooms.spend(request.address)
        try:
            yield
        except DondError:
            self._new_rooms.spend(request.address, -1)
            raise

    @contextmanager
    def upload(self, size: int) -> Iterator[None]:
        if self._uploading + size > limits.UPLOADS:
            raise Refusal("busy", msg("Too many files are being read. Try again in a moment."))
        self._uploading += size
        try:
            yield
        finally:
            self._uploading -= size

    @contextmanager
    def socket(self, open_room: OpenRoom) -> Iterator[None]:
        if self._sockets >= limits.SOCKETS or len(open_room.screens) >= limits.SOCKETS_IN_A_ROOM:
            raise Refusal("too_many_sockets", msg("Too many screens are connected."))
        self._sockets += 1
        try:
            yield
        finally:
            self._sockets -= 1

    def note(self, request: Request, error: DondError) -> None:
        """Counts a refusal against its caller, or logs it, as its kind deserves."""
        code, path = code_of(error), printable(request.path[:200])
        if code in ("no_room", "no_pass"):
            self._wrong_codes.spend(request.address)
        elif STATUS[code] >= 500:
            logger.error("%s failed: %s", path, error)
        elif STATUS[code] == 429 and not self._warnings.is_spent(code):
            self._warnings.spend(code)
            logger.warning("%s was refused to %s: %s", path, printable(request.address), error)

    def forget_the_quiet(self) -> None:
        self._new_rooms.forget_the_quiet()
        self._wrong_codes.forget_the_quiet()


def _is_private(host: str) -> bool:
    try:
        name = urlsplit(f"//{host}").hostname or ""
        return "." not in name or f".{name}".endswith(_PRIVATE_NAMES) or bool(ip_address(name))
    except ValueError:
        return False
