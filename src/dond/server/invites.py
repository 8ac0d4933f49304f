"""The server's own routes, for getting people in: addresses, QR codes and passes."""

from collections import deque
from urllib.parse import urlsplit

import segno
from typing_extensions import TypedDict

from dond.rooms import codes
from dond.rooms.commands import matches, seats
from dond.rooms.refusals import Code
from dond.rules.message import msg
from dond.server.network import Network, Ways, is_loopback
from dond.service.call import Call
from dond.service.exchange import Request
from dond.service.routing import ROOM, Routes


class Link(TypedDict):
    url: str
    qr: list[str]  # A row of 0s and 1s for each row of the code, its margin included.


class Way(TypedDict):
    url: str
    adapter: str


class Invite(TypedDict):
    reach: str
    can_open: bool
    ways: list[Way]
    way: str
    join: Link
    tv: str


class NewPass(TypedDict, total=False):
    name: str


class Pass(Link):
    secret: str


def routes_for(network: Network) -> Routes:
    routes, addresses = Routes(), _Addresses(network)

    @routes.route("GET", f"{ROOM}/invite", answer=Invite)
    async def invite(call: Call) -> Invite:
        """How others can get to this room."""
        say, code = call.language.say, call.room.code
        ways, way = addresses.ways(call), addresses.way(call)
        return {
            "reach": say(network.who_can_reach()),
            "can_open": _can_open(call.request, network),
            "ways": [{"url": url, "adapter": say(adapter)} for url, adapter in ways.items()],
            "way": way,
            "join": _link(f"{way}{code}"),
            "tv": f"{way}tv/{code}",
        }

    refusals: tuple[Code, ...] = "no_network", "room_used_up", "storage"

    @routes.route("POST", f"{ROOM}/phones", "organiser", answer=Invite, refusals=refusals)
    async def invite_phones(call: Call) -> object:
        """Invite phones, and open the server to the network if this computer asks and it may be."""
        opens = _can_open(call.request, network)
        if opens and network.open_up:
            await network.open_up()
        # The address is kept, so that every screen shows the one that the organiser sees.
        address = addresses.way(call) if addresses.ways(call) else ""
        await call.run(matches.change_settings, phones=True, address=address)
        if opens and network.announce and network.urls():
            network.announce(f"{address}{call.room.code}")
        return await invite(call)

    @routes.route("POST", f"{ROOM}/passes", seats.issue_pass, body=NewPass, answer=Pass)
    async def issue_pass(call: Call) -> Pass:
        secret = codes.new_pass(call.caller.chance)
        await call.run(seats.issue_pass, secret, call.body(NewPass).get("name"))
        way = addresses.way(call)
        # After the #, so that it reaches no proxy's log.
        return {**_link(f"{way}#/{call.room.code}/{secret}"), "secret": secret}

    return routes


def _link(url: str) -> Link:
    rows = segno.make_qr(url, error="m").matrix_iter(border=4)
    return {"url": url, "qr": ["".join(map(str, row)) for row in rows]}


def _host_name(request: Request) -> str:
    try:
        return urlsplit(request.origin).hostname or "localhost"
    except ValueError:
        return "localhost"


def _can_open(request: Request, network: Network) -> bool:
    """Only someone at this computer may open it to the network."""
    return is_loopback(request.address) and is_loopback(_host_name(request)) and network.can_open


class _Addresses:
    def __init__(self, network: Network) -> None:
        self._network = network
        self._worked = deque[str](maxlen=100)  # Those by which other devices have come.

    def ways(self, call: Call) -> Ways:
        network, own = self._network, f"{call.request.origin}/"
        if network.public_url:
            return network.urls()
        # An address that has worked from another device beats any guess, as it must in a container.
        in_use = [] if is_loopback(_host_name(call.request)) else [own]
        if in_use and own not in self._worked:
            self._worked.append(own)
        if (chosen := call.room.settings.address) in self._worked:
            in_use.append(chosen)
        # Translators: where an address comes from.
        return {**dict.fromkeys(in_use, msg("in use")), **network.urls()}

    def way(self, call: Call) -> str:
        ways, chosen = self.ways(call), call.room.settings.address
        return chosen if chosen in ways else next(iter(ways), self._network.own_url)
