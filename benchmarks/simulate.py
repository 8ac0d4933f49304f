"""Solo games a second, vectorised, beside the same games played through the engine."""

import time

from dond import load_board
from dond.analysis.bankers import find_banker
from dond.simulate import solo
from dond.simulate.strategies import find_strategy

board = load_board("us")
strategy = find_strategy("share:0.8", board, find_banker(board))
for name, way, games in (
    ("vectorised", strategy, 2_000_000),
    ("through the engine", strategy._replace(rule=None), 2_000),
):
    began = time.perf_counter()
    solo.winnings(way, board, "television", games, 1, lambda _: None)
    print(f"{name}: {games / (time.perf_counter() - began):,.0f} games/s")
