from dond.boards import load_board
from dond.rules.match import Match
