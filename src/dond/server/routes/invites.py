"""Getting people in: addresses, QR codes and passes."""

from urllib.parse import urlsplit

import segno
from fastapi import Request
from typing_extensions import TypedDict

from dond.rooms import codes
from dond.rooms.log import entry
from dond.server.bodies import NewPass
from dond.server.endpoints import ROOM, Call, endpoint
from dond.server.reach import Reach, is_loopback
from dond.server.site import caller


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


class Pass(Link):
    secret: str


def _link(url: str) -> Link:
    rows = segno.make_qr(url, error="m").matrix_iter(border=3)
    return {"url": url, "qr": ["".join(map(str, row)) for row in rows]}


def _host_name(request: Request) -> str:
    try:
        return urlsplit(f"//{request.headers.get('host', '')}").hostname or "localhost"
    except ValueError:
        return "localhost"


def _can_open(request: Request, reach: Reach) -> bool:
    """Only someone at this computer may open it to the network."""
    here = is_loopback(caller(request)) and is_loopback(_host_name(request))
    return here and reach.can_open


def _ways(call: Call) -> dict[str, str]:
    reach, name = call.site.reach, _host_name(call.request)
    if reach.public_url or is_loopback(name):
        return reach.urls()
    # An address that has worked from another device beats any guess, as it must in a container.
    used = f"{call.request.url.scheme}://{call.request.headers['host'][:260]}/"
    return {used: "in use"} | reach.urls()


def _way(call: Call, ways: dict[str, str]) -> str:
    chosen = call.host.room.settings.address
    return chosen if chosen in ways else next(iter(ways), call.site.reach.own_url)


@endpoint("GET", f"{ROOM}/invite", answer=Invite)
async def invite(call: Call) -> Invite:
    """How others can get to this room."""
    ways, code = _ways(call), call.host.room.code
    way = _way(call, ways)
    return {
        "reach": call.site.reach.sentence(),
        "can_open": _can_open(call.request, call.site.reach),
        "ways": [{"url": url, "adapter": adapter} for url, adapter in ways.items()],
        "way": way,
        "join": _link(f"{way}{code}"),
        "tv": f"{way}tv/{code}",
    }


@endpoint("POST", f"{ROOM}/phones", "organiser", answer=Invite)
async def invite_phones(call: Call) -> object:
    """Invite phones, and open the server to the network if this computer asks and it may be."""
    reach = call.site.reach
    if _can_open(call.request, reach) and reach.open_up:
        await reach.open_up()
    await call.enter(entry("settle", settings={"phones": True}))
    if _can_open(call.request, reach) and reach.announce and reach.urls():
        reach.announce(f"{_way(call, reach.urls())}{call.host.room.code}")
    return await invite(call)


@endpoint("POST", f"{ROOM}/passes", "organiser", body=NewPass, answer=Pass)
async def issue_pass(call: Call) -> Pass:
    """A link that gives the named seat, or the organiser's role, to the first device to use it."""
    secret = codes.new_pass()
    name = call.body(NewPass).get("name")
    await call.enter(entry("issue_pass", hash=codes.hashed(secret), name=name))
    # After the #, so that it reaches no proxy's log.
    url = f"{_way(call, _ways(call))}#/{call.host.room.code}/{secret}"
    return {**_link(url), "secret": secret}
