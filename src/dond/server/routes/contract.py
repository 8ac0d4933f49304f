"""The routes that outside programs are written against. docs/http.md describes them."""

from typing import Any

from fastapi import Response
from typing_extensions import TypedDict

from dond import record
from dond.boards.builtin import BOARDS
from dond.rooms import codes, play, seating
from dond.rooms.log import Entry, entry
from dond.rooms.refusals import Refusal
from dond.rooms.room import Room
from dond.rules.board import Board
from dond.rules.errors import DondError
from dond.rules.modes import find_mode
from dond.rules.text import listed, quoted
from dond.server.bodies import BoardData, Joining, Moving, NewRoom, PlanData
from dond.server.endpoints import ROOM, Call, endpoint, json_response
from dond.server.site import caller


class Opened(TypedDict):
    code: str
    token: str


class Seated(TypedDict):
    seat: int
    token: str


def named_board(board: str | BoardData) -> Board:
    """A built-in name or a whole board, and never a path."""
    if not isinstance(board, str):
        return record.board_from_json(board)
    if board not in BOARDS:
        raise DondError(f"There is no board called {quoted(board)}: there are {listed(BOARDS)}.")
    return BOARDS[board]


def planned(body: PlanData) -> dict[str, object]:
    """With the whole board, so that a stored room never depends on a built-in one."""
    mode, board = find_mode(body["mode"]), body.get("board")
    prizes = named_board(mode.board if board is None else board)
    chosen = mode.by_name(mode.options(body.get("options") or {}))
    return {"mode": mode.name, "board": record.board_to_json(prizes), "options": chosen}


@endpoint("POST", "/api/rooms", body=NewRoom, answer=Opened, stable=True)
async def open_room(call: Call) -> Opened:
    """Open a room with no seats. The token is the organiser's."""
    address = caller(call.request)
    if call.site.new_rooms.is_spent(address):
        raise Refusal("too_many_rooms", "Too many new rooms. Try again in a moment.")
    body, token = call.body(NewRoom), codes.new_token()
    then = [entry("settle", settings=body["settings"])] if "settings" in body else []
    plan = planned(body)
    call.site.new_rooms.spend(address)
    host = await call.site.house.open_room(plan, codes.hashed(token), then)
    return {"code": host.room.code, "token": token}


@endpoint("POST", f"{ROOM}/seats", body=Joining, answer=Seated, stable=True)
async def take_seat(call: Call) -> Seated:
    """Take the next seat."""
    own = call.peek("token")
    token = own if isinstance(own, str) else codes.new_token()
    device = codes.hashed(token)

    def held(room: Room) -> list[int]:
        name = str(call.peek("name")).strip()
        return [seat for seat in room.seats_of(device) if room.seats[seat].name == name]

    def decide(room: Room) -> list[Entry]:
        if held(room):
            return []
        seating.check_free_seat(room)
        seating.free_name(room, call.peek("name"))
        return [entry("join", name=call.body(Joining)["name"], device=device)]

    return {"seat": held((await call.change(decide)).room)[0], "token": token}


@endpoint("POST", f"{ROOM}/start", "organiser", stable=True)
async def start(call: Call) -> object:
    """Start the match."""
    return await call.enter(entry("start"))


@endpoint("GET", ROOM, stable=True)
async def view(call: Call) -> Response:
    """The view. The room's code is enough to watch."""
    return json_response(call.host.view())


def check_not_a_reveal(call: Call) -> None:
    if call.peek("move", "type") == "reveal":
        raise Refusal("not_your_seat", "Only the dealer reveals a case.")


def moved(call: Call, room: Room) -> list[Entry]:
    play.check_open_for_moves(room)
    room.check_seq(call.peek("seq"))
    move = record.move_from_json(call.body(Moving)["move"])
    return [entry("move", move=move.given())]


@endpoint("POST", f"{ROOM}/moves", "guest", body=Moving, stable=True)
async def move(call: Call) -> object:
    """Make a move for one of this token's seats."""

    def decide(room: Room) -> list[Entry]:
        check_not_a_reveal(call)
        seats, seat = room.seats_of(call.device), call.peek("move", "seat")
        if not seats or (type(seat) is int and seat not in seats):
            raise Refusal("not_your_seat", "This device does not hold that seat.")
        return moved(call, room)

    return await call.change(decide)


@endpoint("GET", f"{ROOM}/record", answer=dict[str, Any], stable=True)
async def match_record(call: Call) -> Response:
    """The current match's record so far."""
    room = call.host.room
    return json_response(record.to_text(record.to_json(room.started(), room.decks)))
