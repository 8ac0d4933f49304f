"""An environment's board. Its mean is the unit of every reward and every amount observed."""

import os
from statistics import fmean
from typing import TypeAlias

from dond.boards import load_board
from dond.rules.board import Board
from dond.rules.errors import DondError
from dond.rules.message import in_english

AnyBoard: TypeAlias = Board | str | os.PathLike[str]


def board_and_mean(given: AnyBoard) -> tuple[Board, float]:
    board = given if isinstance(given, Board) else load_board(given)
    if not board.top:
        raise DondError(
            in_english("Rewards are shares of the board's mean, so a prize must be above 0.")
        )
    return board, fmean(board.amounts)
