from itertools import permutations

import numpy as np
import pytest

from dond import Board, Computer, Match, load_board
from dond.analysis.bankers import find_banker
from dond.analysis.caution import worth
from dond.analysis.payoffs import Caution
from dond.simulate import report, solo
from dond.simulate.playing import play_out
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
    by_engine = solo.through_engine(strategy, board, model, orders, list(map(str, range(40))))
    assert np.array_equal(solo.vectorised(strategy.rule, board, model, orders), by_engine)


def test_playing_the_solvers_policy_gives_its_value():
    board = load_board("quick")
    banker = find_banker(board, GENEROUS)
    strategy = find_strategy("perfect", board, banker)
    won = np.hstack([games.won for [games] in solo.play([strategy], board, GENEROUS, 1_500, 1)])
    _, low, high = report.normal(won, 1)
    assert np.mean(board.amounts) < low < worth(board.amounts, banker, Caution()).value < high


def test_the_interval_of_a_share_is_wilsons():
    assert report.wilson(0.5, 100) == (0.5, 0.4038, 0.5962)


def test_matches_with_the_same_luck_count_once():
    draws = np.array([1.0, 0, 0, 1, 1, 1, 0, 1])
    assert report.normal(draws.repeat(3), 3, 4) == report.normal(draws, 1, 4)
    assert report.share_of(draws.repeat(3), 3) == report.wilson(5 / 8, 7)


def test_what_a_player_has_seen_says_nothing_of_their_case():
    """Over all orders, each history of open cases ends once with each prize that was left."""
    start = Match.begin("show", ["A", "B"], Board("four", "USD", [100, 200, 300, 400], [1, 1]))
    bots = {0: Computer(seed=1), 1: find_strategy("never", start.board, None).bot("1", 1)}
    games = [play_out(start, bots, {}, lambda _, o=o: o).game for o in permutations(range(4))]
    assert len({(game.opened[:2], game.own_prize) for game in games}) == 24
    assert len({game.opened[:2] for game in games}) == 12
