"""The server's own routes, for getting people in: addresses, QR codes and passes."""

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
    routes = Routes()

    @routes.route("GET", f"{ROOM}/invite", answer=Invite)
    async def invite(call: Call) -> Invite:
        """How others can get to this room."""
        say, code = call.language.say, call.room.code
        ways = _ways(call.request, network)
        way = _way(call, network, ways)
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
        await call.run(matches.change_settings, phones=True)
        if opens and network.announce and network.urls():
            network.announce(f"{_way(call, network, network.urls())}{call.room.code}")
        return await invite(call)

    @routes.route("POST", f"{ROOM}/passes", seats.issue_pass, body=NewPass, answer=Pass)
    async def issue_pass(call: Call) -> Pass:
        secret = codes.new_pass(call.caller.chance)
        await call.run(seats.issue_pass, secret, call.body(NewPass).get("name"))
        way = _way(call, network, _ways(call.request, network))
        # After the #, so that it reaches no proxy's log.
        return {**_link(f"{way}#/{call.room.code}/{secret}"), "secret": secret}

    return routes


def _link(url: str) -> Link:
    rows = segno.make_qr(url, error="m").matrix_iter(border=3)
    return {"url": url, "qr": ["".join(map(str, row)) for row in rows]}


def _host_name(request: Request) -> str:
    try:
        return urlsplit(request.origin).hostname or "localhost"
    except ValueError:
        return "localhost"


def _can_open(request: Request, network: Network) -> bool:
    """Only someone at this computer may open it to the network."""
    return is_loopback(request.address) and is_loopback(_host_name(request)) and network.can_open


def _ways(request: Request, network: Network) -> Ways:
    if network.public_url or is_loopback(_host_name(request)):
        return network.urls()
    # An address that has worked from another device beats any guess, as it must in a container.
    # Translators: where an address comes from.
    return {f"{request.origin}/": msg("in use"), **network.urls()}


def _way(call: Call, network: Network, ways: Ways) -> str:
    chosen = call.room.settings.address
    return chosen if chosen in ways else next(iter(ways), network.own_url)
