"""Coming in, and handing seats on."""

from typing import cast

from typing_extensions import TypedDict

from dond.rooms import codes
from dond.rooms.commands import seats
from dond.rules.errors import DondError
from dond.service import bodies
from dond.service.bodies import Done
from dond.service.call import Call
from dond.service.reading import salvage
from dond.service.routing import ROOM, Routes
from dond.views.me import Me, holdings

routes = Routes()
routes.command("own-seat", seats.take_own_seat)
routes.command("computers", seats.add_computer, bodies.NewComputer)
routes.command("order", seats.order, bodies.Ordering)
routes.command("remove", seats.remove, bodies.Named)
routes.command("hand", seats.hand, bodies.Handing)


class Seated(TypedDict):
    seat: int
    token: str


@routes.route(
    "POST", f"{ROOM}/seats", seats.take_seat, body=bodies.Joining, answer=Seated, stable=True
)
async def take_seat(call: Call) -> Seated:
    try:
        body = call.body(bodies.Joining)
    except DondError:  # The contract puts "not now" before "malformed".
        seats.take_seat(call.room, call.caller.holding(""), salvage(call.request.body, str, "name"))
        raise
    token = body.get("token") or codes.new_token(call.caller.chance)
    call.caller = call.caller.holding(token)
    room, _ = await call.run(seats.take_seat, body["name"])
    return {
        "seat": cast(int, seats.seat_taken(room, call.caller.device, body["name"])),
        "token": token,
    }


@routes.route("POST", f"{ROOM}/latecomers", seats.come_late, body=bodies.Joining, answer=Done)
async def come_late(call: Call) -> Done:
    body = call.body(bodies.Arriving)  # Described as for a seat, but it needs the token.
    call.caller = call.caller.holding(body["token"])
    await call.run(seats.come_late, body["name"])
    return {}


@routes.route("POST", f"{ROOM}/claims", seats.claim, body=bodies.Claiming, answer=Done)
async def claim(call: Call) -> Done:
    body, store, code = call.body(bodies.Claiming), call.surroundings.store, call.room.code
    call.caller, spare_key = call.caller.holding(body["token"]), store.spare_key(code)
    room, _ = await call.run(seats.claim, body["secret"], spare_key)
    if spare_key == room.spent_key:
        store.destroy_spare_key(code)
    return {}


@routes.route("GET", f"{ROOM}/me", "guest", answer=Me)
async def me(call: Call) -> Me:
    """What this device holds."""
    return holdings(call.room, call.caller.device, call.language)
