"""What the prizes are hidden in. The rules call them all cases."""

from typing import Literal

from dond.rules.board import Board
from dond.rules.game import Game
from dond.rules.modes.mode import Mode


def is_british(board: Board) -> bool:
    return board.unit == "GBP"


def prop(mode: Mode, board: Board) -> Literal["case", "box", "card"]:
    return "card" if mode.uses_cards else "box" if is_british(board) else "case"


def noun(game: Game) -> str:
    return prop(game.setup.mode, game.setup.board)
