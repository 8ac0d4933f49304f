"""Advice, hints and reviews."""

from functools import partial
from typing import Annotated, NotRequired

from pydantic import Field

from dond import record
from dond.rooms.refusals import Refusal
from dond.rooms.thinking import think
from dond.rules.errors import DondError
from dond.rules.money import MOST
from dond.server.bodies import OnBoard
from dond.server.endpoints import ROOM, Call, endpoint
from dond.server.routes.contract import named_board
from dond.views import coach
from dond.words.language import ENGLISH


class Position(OnBoard):
    gone: list[int]  # Prizes.
    offer: str
    sure: NotRequired[Annotated[int, Field(ge=0, le=MOST)] | None]


@endpoint("POST", "/api/coach/board", body=OnBoard, answer=coach.CoachBoard)
async def coach_board(call: Call) -> coach.CoachBoard:
    """A board to cross off, and the question that sets one's caution."""
    return coach.coach_board(named_board(call.body(OnBoard)["board"]), ENGLISH)


@endpoint("POST", "/api/coach/advice", body=Position, answer=coach.Coaching)
async def advice(call: Call) -> coach.Coaching:
    """Deal or no deal?"""
    body = call.body(Position)
    board, gone = named_board(body["board"]), set(body["gone"])
    return await think(
        partial(coach.coaching, board, gone, body["offer"], body.get("sure"), ENGLISH)
    )


@endpoint("GET", f"{ROOM}/hint", "guest", answer=coach.Hint)
async def hint(call: Call) -> coach.Hint:
    """A hint for whoever's turn it is."""
    room = call.host.room
    match, turn = room.in_play()
    if not room.gives_hints:
        raise Refusal("no_hints", "Hints are off. The organiser can turn them on.")
    return await think(partial(coach.hinted, match.game, turn, ENGLISH))


@endpoint("POST", "/api/review", body=bytes, answer=coach.Reviewed, largest=record.LARGEST)
async def review(call: Call) -> coach.Reviewed:
    """One game of the record in the body, judged and move by move. `?game=` counts from 0."""
    number = call.request.query_params.get("game", "0")
    if not (number.isascii() and number.isdigit() and len(number) < 5):
        raise DondError("The game must be a number, counted from 0.")
    return await think(partial(coach.reviewed, call.content, int(number), ENGLISH))
