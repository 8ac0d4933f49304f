"""Solo games a second, vectorised, beside the same games played through the engine."""

import time
from collections import deque

from dond import load_board
from dond.analysis.bankers import find_banker
from dond.simulate import rows, solo
from dond.simulate.strategies import find_strategy

board = load_board("us")
strategy = find_strategy("share:0.8", board, find_banker(board))
for name, way, games, written in (
    ("vectorised", strategy, 2_000_000, False),
    ("vectorised, with a row for each", strategy, 500_000, True),
    ("through the engine", strategy._replace(rule=None), 2_000, False),
):
    began = time.perf_counter()
    batches = solo.play([way], board, "television", games, 1)
    deque(rows.of_games(batches, [way.name], {}) if written else batches, maxlen=0)
    print(f"{name}: {games / (time.perf_counter() - began):,.0f} games/s")
