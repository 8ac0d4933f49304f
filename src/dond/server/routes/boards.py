"""The board editor and the print page."""

from functools import partial
from random import SystemRandom
from typing import cast

from typing_extensions import TypedDict

from dond.analysis.aids import about
from dond.boards import LARGEST_WORKBOOK, read_board
from dond.boards.draft import Draft, board_from_draft, draft_of, rounds_text
from dond.record import board_to_json
from dond.rooms.thinking import think
from dond.rules.board import US
from dond.rules.errors import DondError
from dond.rules.modes import MODES
from dond.rules.modes.kitty import FEES
from dond.server.bodies import BoardData, OnBoard
from dond.server.endpoints import Call, endpoint
from dond.server.routes.contract import named_board
from dond.views.scene import board_view
from dond.views.schema import BoardView
from dond.words.language import ENGLISH
from dond.words.money import money_of


class Made(TypedDict):
    board: BoardData
    view: BoardView
    rounds: str
    cost: str


class Preview(TypedDict):
    made: Made | None
    fault: str | None


class Printable(TypedDict):
    view: BoardView
    rounds: list[int]
    packing: list[int]  # The prize for each case, from case 1.
    fees: list[str]


@endpoint("POST", "/api/boards/read", body=bytes, answer=Draft, largest=LARGEST_WORKBOOK)
async def read(call: Call) -> Draft:
    """Read the prize list, workbook or exported board in the body. `?name=` names it."""
    name = call.request.query_params.get("name", "")[:60].strip() or "My prizes"
    return draft_of(await think(partial(read_board, call.content, name)))


@endpoint("POST", "/api/boards/preview", body=Draft, answer=Preview)
async def preview(call: Call) -> Preview:
    """The board that a draft makes, or why it makes none."""
    draft = call.body(Draft)
    try:
        board = board_from_draft(draft)
    except DondError as error:  # Half-typed drafts are expected here, so this is no failure.
        return {"made": None, "fault": str(error)}
    money, mean = money_of(board), about(sum(board.amounts) / len(board.amounts))
    made: Made = {
        "board": cast(BoardData, board_to_json(board)),
        "view": board_view(board, MODES["show"], ENGLISH),
        "rounds": rounds_text(board),
        "cost": f"A game costs {money(mean)} on average with no deal, and {money(board.top)} at "
        "worst. Deals under the average make it cheaper.",
    }
    return {"made": made, "fault": None}


@endpoint("POST", "/api/boards/print", body=OnBoard, answer=Printable)
async def printable(call: Call) -> Printable:
    """What the print page needs, with a fresh shuffle for filling the boxes."""
    board = named_board(call.body(OnBoard)["board"])
    prizes = range(len(board.amounts))
    return {
        "view": board_view(board, MODES["show"], ENGLISH),
        "rounds": list(board.rounds),
        "packing": SystemRandom().sample(prizes, len(prizes)),
        "fees": list(map(money_of(US), FEES)),
    }
