"""Advice, hints and reviews."""

from functools import partial

from dond import record
from dond.analysis.toss import BOLDEST_SHARE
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
    board, sure = named_board(body["board"]), body.get("sure")
    share = _caution(call) if sure is None else _within_reach(sure / max(1, board.top))
    position = board, body["gone"], body["offer"], share
    return await call.think(partial(coach.coaching, *position, call.language))


@routes.route("POST", "/api/coach/caution", body=bodies.Clues, answer=coach.Measured)
async def measure_caution(call: Call) -> coach.Measured:
    """A player's caution, from the `clues` in the reviews of their games."""
    body = call.body(bodies.Clues)
    return coach.measured(named_board(body["board"]), body["games"], call.language)


@routes.route(
    "GET",
    f"{ROOM}/hint",
    "guest",
    answer=coach.Hint,
    refusals=[*IN_PLAY, "no_hints", "malformed", *THINKING],
)
async def hint(call: Call) -> coach.Hint:
    """A hint for whoever's turn it is."""
    match, turn = call.room.to_hint_at()
    work = partial(coach.hinted, match.game, turn, _caution(call), call.language)
    return await call.think(work, "hint")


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
    work = partial(
        coach.reviewed, call.request.body, call.number("game"), _caution(call), call.language
    )
    return await call.think(work)


def _caution(call: Call) -> float | None:
    """`?caution=` is the asker's answer to the coin toss, in percent of the top prize."""
    percent = call.number("caution")
    return _within_reach(percent / 100) if percent else None


def _within_reach(share: float) -> float:
    return min(max(share, 0.001), BOLDEST_SHARE)
