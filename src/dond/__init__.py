"""An open Deal or No Deal. The public API is what docs/python.md shows of these names."""

from dond.analysis.people import deal_chance
from dond.analysis.television import typical_offer
from dond.boards import load_board
from dond.bots import Computer
from dond.coach import advise, review
from dond.record import read_record
from dond.rules.board import Board
from dond.rules.errors import DondError, IllegalMove
from dond.rules.match import Match
from dond.rules.moves import Move
from dond.table import Table

__all__ = [
    "Board",
    "Computer",
    "DondError",
    "IllegalMove",
    "Match",
    "Move",
    "Table",
    "advise",
    "deal_chance",
    "load_board",
    "read_record",
    "review",
    "typical_offer",
]
