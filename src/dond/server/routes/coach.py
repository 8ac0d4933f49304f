"""Advice, hints and reviews."""

from functools import partial
from typing import Annotated, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from dond import record
from dond.analysis.television import as_on_the_show
from dond.rooms.refusals import Refusal
from dond.rooms.thinking import think
from dond.rules.errors import DondError
from dond.rules.modes import MODES
from dond.rules.money import MOST
from dond.server.bodies import OnBoard
from dond.server.endpoints import ROOM, Call, endpoint
from dond.server.routes.contract import named_board
from dond.views import coach
from dond.views.scene import board_view
from dond.views.schema import BoardView, Figure
from dond.words.language import ENGLISH
from dond.words.money import money_of

SURE_SHARES = (0.02, 0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.35, 0.4, 0.45, 0.5, 0.6, 0.7)


class Position(OnBoard):
    gone: list[int]  # Prizes.
    offer: str
    sure: NotRequired[Annotated[int, Field(ge=0, le=MOST)] | None]


class CoachBoard(TypedDict):
    board: BoardView
    question: str
    answers: list[Figure]
    even: int  # The answer of someone who goes by averages.


@endpoint("POST", "/api/coach/board", body=OnBoard, answer=CoachBoard)
async def coach_board(call: Call) -> CoachBoard:
    """A board to cross off, and the question that sets one's caution."""
    board = named_board(call.body(OnBoard)["board"])
    money, top = money_of(board), board.top
    sures = [
        top // 2 if s == 0.5 else as_on_the_show(top * s, (0, top), board) for s in SURE_SHARES
    ]
    return {
        "board": board_view(board, MODES["show"], ENGLISH),
        "question": f"A coin toss for {money(top)} or nothing, or a sure amount? "
        "The least that I would take is",
        "answers": [{"amount": sure, "text": money(sure)} for sure in sures],
        "even": SURE_SHARES.index(0.5),
    }


@endpoint("POST", "/api/coach/advice", body=Position, answer=coach.Coaching)
async def advice(call: Call) -> coach.Coaching:
    """Deal or no deal?"""
    body = call.body(Position)
    board, gone = named_board(body["board"]), set(body["gone"])
    left = [amount for prize, amount in enumerate(board.amounts) if prize not in gone]
    return await think(partial(coach.coaching, board, left, body["offer"], body.get("sure")))


@endpoint("GET", f"{ROOM}/hint", "guest", answer=coach.Hint)
async def hint(call: Call) -> coach.Hint:
    """A hint for whoever's turn it is."""
    room = call.host.room
    match, turn = room.in_play()
    if not room.gives_hints:
        raise Refusal("no_hints", "Hints are off. The organiser can turn them on.")
    return await think(partial(coach.hinted, match.game, turn))


@endpoint("POST", "/api/review", body=bytes, answer=coach.Reviewed, largest=record.LARGEST)
async def review(call: Call) -> coach.Reviewed:
    """One game of the record in the body, judged and move by move. `?game=` counts from 0."""
    number = call.request.query_params.get("game", "0")
    if not (number.isascii() and number.isdigit() and len(number) < 5):
        raise DondError("The game must be a number, counted from 0.")
    return await think(partial(coach.reviewed, call.content, int(number)))
