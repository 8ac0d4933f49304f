"""A board in the editor, and on paper."""

from random import Random
from typing import cast

from typing_extensions import TypedDict

from dond.analysis.aids import about
from dond.boards.draft import Draft, board_from_draft, rounds_text
from dond.record import board_to_json
from dond.rules.board import US, Board
from dond.rules.errors import DondError
from dond.rules.message import Amount, msg
from dond.rules.modes import MODES
from dond.rules.modes.kitty import FEES
from dond.views.scene import board_view
from dond.views.schema import BoardData, BoardView
from dond.words.language import Language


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


def preview(draft: Draft, language: Language) -> Preview:
    try:
        board = board_from_draft(draft)
    except DondError as error:  # Half-typed drafts are expected here, so this is no failure.
        return {"made": None, "fault": language.say(error.message)}
    cost = msg(
        "A game costs {mean} on average with no deal, and {top} at worst. "
        "Deals under the average make it cheaper.",
        mean=Amount(about(sum(board.amounts) / len(board.amounts)), board.unit),
        top=Amount(board.top, board.unit),
    )
    made: Made = {
        "board": cast(BoardData, board_to_json(board)),
        "view": board_view(board, MODES["show"], language),
        "rounds": rounds_text(board),
        "cost": language.say(cost),
    }
    return {"made": made, "fault": None}


def printable(board: Board, chance: Random, language: Language) -> Printable:
    prizes = range(len(board.amounts))
    return {
        "view": board_view(board, MODES["show"], language),
        "rounds": list(board.rounds),
        "packing": chance.sample(prizes, len(prizes)),
        "fees": list(map(language.money_of(US), FEES)),
    }
