"""A room, and its matches."""

from typing import Any

from typing_extensions import TypedDict

from dond import record
from dond.rooms import codes, everyone
from dond.rooms.commands import matches
from dond.rooms.room import Dealt
from dond.service import bodies
from dond.service.bodies import Done, named_board
from dond.service.call import Call
from dond.service.exchange import Answer
from dond.service.routing import ROOM, Routes
from dond.views.hall import for_the_hall
from dond.views.rulebook import Rulebook, rulebook_view
from dond.views.sheet import Earlier, Sheet, earlier_matches, score_sheet
from dond.words.lines.history import History

routes = Routes()
routes.command("settings", matches.change_settings, bodies.SettingsData)
routes.command("start", matches.start, stable=True)
routes.command("end", matches.end)
routes.command("rematch", matches.rematch, bodies.Rematch)


class Opened(TypedDict):
    code: str
    token: str


@routes.route(
    "POST",
    "/api/rooms",
    body=bodies.NewRoom,
    answer=Opened,
    refusals=["too_many_rooms", "storage"],
    stable=True,
)
async def open_room(call: Call) -> Opened:
    """Open a room with no seats. The token is the organiser's."""
    body, token = call.body(bodies.NewRoom), codes.new_token(call.caller.chance)
    board, settings = body.get("board"), body.get("settings", {})
    prizes = None if board is None else named_board(board)
    usual = {"laps": everyone.GAMES} if settings.get("everyone") else {}
    plan = matches.make_plan(body["mode"], prizes, usual | (body.get("options") or {}))
    caller = call.caller.holding(token)
    history = History.from_json(body.get("history"))
    opened = await call.rooms.create(
        lambda code: matches.open_room(code, caller, plan, history, **settings)
    )
    return {"code": opened.room.code, "token": token}


@routes.route("GET", ROOM, stable=True)
async def view(call: Call) -> Answer:
    """The view. The room's code is enough to watch."""
    return Answer(call.open_room.present()[call.language])


@routes.route("DELETE", ROOM, "organiser", answer=Done, refusals=["storage"])
async def delete(call: Call) -> Done:
    """Delete the room and all its matches."""
    await call.rooms.delete(call.open_room)
    return {}


@routes.route("POST", f"{ROOM}/plan", matches.change_plan, body=bodies.PlanData)
async def plan(call: Call) -> object:
    body = call.body(bodies.PlanData)
    board = body.get("board")
    prizes = None if board is None else named_board(board)
    return await call.run(
        matches.change_plan,
        body["mode"],
        prizes,
        body.get("options"),
        same_board="board" not in body,
    )


@routes.route("GET", f"{ROOM}/record", answer=dict[str, Any], refusals=["not_started"], stable=True)
async def match_record(call: Call) -> Answer:
    """The current match's record so far."""
    return _record(call.room.played(len(call.room.past)))


@routes.route("GET", f"{ROOM}/earlier", answer=Earlier)
async def earlier(call: Call) -> Earlier:
    """How each match before this one ended."""
    return earlier_matches(call.room, call.language)


@routes.route(
    "GET", f"{ROOM}/earlier-record", answer=dict[str, Any], refusals=["not_started", "malformed"]
)
async def earlier_record(call: Call) -> Answer:
    """The record of any of the room's matches. `?match=` counts from 0."""
    return _record(call.room.played(call.number("match")))


@routes.route("GET", f"{ROOM}/sheet", answer=Sheet, refusals=["not_started"])
async def sheet(call: Call) -> Sheet:
    """The score sheet, every figure named in this game, the fee chart, and earlier matches."""
    return score_sheet(call.room, call.language)


@routes.route("GET", f"{ROOM}/rules", answer=Rulebook)
async def rules(call: Call) -> Rulebook:
    """How to play this room's game, on its board and by its house rules."""
    room = call.room
    language = for_the_hall(room, call.language)
    return rulebook_view(room.plan, language, room.settings.everyone, room.quiz)


def _record(played: Dealt) -> Answer:
    return Answer(record.to_text(record.to_json(*played)).encode())
