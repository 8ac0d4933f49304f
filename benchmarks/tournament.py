"""Sharp against each other character. The sizes and the seed are fixed: never tune on them.

Name modes to play only those, as when sharing the work between cores.
"""

import sys

import numpy as np

from dond import load_board
from dond.analysis.bankers import find_banker
from dond.rules.modes import MODES
from dond.simulate.report import share_of
from dond.simulate.strategies import find_strategy
from dond.simulate.tournament import tournament

MATCHES, SEED = 2_400, 20_261_225
PEOPLE = {"cards": 3, "duel": 2, "kitty": 3}

for name in sys.argv[1:] or PEOPLE:
    mode, people, board = MODES[name], PEOPLE[name], load_board(MODES[name].board)
    for rival in "television", "cautious", "bold":
        seats = ["sharp", *[rival] * (people - 1)]
        players = [find_strategy(each, board, find_banker(board)) for each in seats]
        wins = [sharp.win for sharp, *_ in tournament(players, mode, board, MATCHES, SEED)]
        share = "{:.1%} ({:.1%} to {:.1%})".format(*share_of(np.array(wins), people))
        print(
            f"{name} for {people}, against {rival}: {share}, even is {1 / people:.1%}", flush=True
        )
