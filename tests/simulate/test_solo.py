import numpy as np
import pytest

from dond import load_board
from dond.analysis.advice import worth
from dond.analysis.bankers import find_banker
from dond.analysis.payoffs import Caution
from dond.simulate import report, solo
from dond.simulate.strategies import find_strategy

GENEROUS = "shares:0.5,0.9,1.1,1.25,1.3"


@pytest.mark.parametrize("name", ["never", "round:3", "share:0.75", "amount:20k"])
@pytest.mark.parametrize(
    ("board", "model"), [("us", "television"), ("uk", "television"), ("quick", GENEROUS)]
)
def test_the_vectorised_games_are_the_engines_game_for_game(name, board, model):
    board = load_board(board)
    strategy = find_strategy(name, board, find_banker(board, model))
    [orders] = solo.shuffles(board, 40, seed=1)
    by_engine = [solo.through_engine(strategy, board, model, o, "") for o in orders.tolist()]
    assert solo.vectorised(strategy.rule, board, model, orders).tolist() == by_engine


def test_playing_the_solvers_policy_gives_its_value():
    board = load_board("quick")
    banker = find_banker(board, GENEROUS)
    strategy = find_strategy("perfect", board, banker)
    won = solo.winnings(strategy, board, GENEROUS, 1_500, 1, lambda _: None)
    _, low, high = report.summarise("", won, None, [0]).mean
    assert np.mean(board.amounts) < low < worth(board.amounts, banker, Caution()).value < high


def test_the_interval_of_a_share_is_wilsons():
    assert report.wilson(0.5, 100) == (0.5, 0.4038, 0.5962)
