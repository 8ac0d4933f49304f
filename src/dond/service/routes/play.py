"""Moving, and the organiser's hand on a match."""

from contextlib import suppress

from dond.record import move_from_json
from dond.rooms.commands import IN_PLAY, Command, play
from dond.rules.errors import DondError, IllegalMove
from dond.rules.moves import Move
from dond.service import bodies
from dond.service.bodies import Done
from dond.service.call import Call
from dond.service.reading import salvage
from dond.service.routing import ROOM, Routes
from dond.views.desk import Quote, bargain, quote_for
from dond.views.hall import for_the_hall
from dond.views.schema import Bargain

routes = Routes()
routes.command("reveal", play.reveal, bodies.Revealing)
routes.command("take-back", play.take_back, bodies.AtSeq)
routes.command("ring", play.ring)
routes.command("pause", play.pause, bodies.Pausing)
routes.command("standing-guess", play.leave_guess, bodies.StandingGuess)
routes.command("play-out", play.play_out, bodies.AtSeq)


@routes.route("POST", f"{ROOM}/moves", play.move, body=bodies.Moving, stable=True)
async def move(call: Call) -> object:
    return await call.run(play.move, *_read_move(call, play.move))


@routes.route("POST", f"{ROOM}/moves-for", play.move_for, body=bodies.Moving)
async def move_for(call: Call) -> object:
    return await call.run(play.move_for, *_read_move(call, play.move_for))


@routes.route("POST", f"{ROOM}/hurry", play.hurry, answer=Done)
async def hurry(call: Call) -> Done:
    play.hurry(call.room, call.caller, call.open_room.showing)
    call.open_room.hurry()
    return {}


@routes.route("POST", f"{ROOM}/quote", body=bodies.TypedAmount, answer=Quote, refusals=IN_PLAY)
async def quote(call: Call) -> Quote:
    """Read an offer or a counter as it is typed, and say what it would mean."""
    room, language = call.room, call.language
    if call.caller.device not in room.organisers:
        language = for_the_hall(room, language)
    return quote_for(*room.in_play(), call.body(bodies.TypedAmount)["text"], language)


@routes.route("GET", f"{ROOM}/bargain", "organiser", answer=Bargain, refusals=IN_PLAY)
async def help_to_bargain(call: Call) -> Bargain:
    """The help with naming an amount, which the view leaves out while values are hidden."""
    match, turn = call.room.in_play()
    return bargain(match.game, turn, call.language)


def _read_move(call: Call, command: Command[[int | None, Move]]) -> tuple[int, Move]:
    try:
        body = call.body(bodies.Moving)
    except DondError:  # The contract puts "not yours" and "not now" before "malformed".
        sent = call.request.body
        move = Move(salvage(sent, str, "move", "type") or "", salvage(sent, int, "move", "seat"))
        with suppress(IllegalMove):
            command(call.room, call.caller, salvage(sent, int, "seq"), move)
        raise
    return body["seq"], move_from_json(body["move"])
