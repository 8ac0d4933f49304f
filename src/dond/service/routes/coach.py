"""Advice, hints and reviews."""

from functools import partial

from dond import record
from dond.rooms.commands import IN_PLAY
from dond.service import bodies
from dond.service.bodies import named_board
from dond.service.call import Call
from dond.service.routing import ROOM, THINKING, Routes
from dond.views import coach

routes = Routes()


@routes.route("POST", "/api/coach/board", body=bodies.OnBoard, answer=coach.CoachBoard)
async def coach_board(call: Call) -> coach.CoachBoard:
    """A board to cross off, and the question that sets one's caution."""
    return coach.coach_board(named_board(call.body(bodies.OnBoard)["board"]), call.language)


@routes.route(
    "POST", "/api/coach/advice", body=bodies.Position, answer=coach.Coaching, refusals=THINKING
)
async def advice(call: Call) -> coach.Coaching:
    """Deal or no deal?"""
    body = call.body(bodies.Position)
    position = named_board(body["board"]), body["gone"], body["offer"], body.get("sure")
    return await call.think(partial(coach.coaching, *position, call.language))


@routes.route(
    "GET", f"{ROOM}/hint", "guest", answer=coach.Hint, refusals=[*IN_PLAY, "no_hints", *THINKING]
)
async def hint(call: Call) -> coach.Hint:
    """A hint for whoever's turn it is."""
    match, turn = call.room.to_hint_at()
    return await call.think(partial(coach.hinted, match.game, turn, call.language), "hint")


@routes.route(
    "POST",
    "/api/review",
    body=bytes,
    answer=coach.Reviewed,
    refusals=THINKING,
    largest=record.LARGEST,
)
async def review(call: Call) -> coach.Reviewed:
    """One game of the record in the body, judged and move by move. `?game=` counts from 0."""
    work = partial(coach.reviewed, call.request.body, call.number("game"), call.language)
    return await call.think(work)
