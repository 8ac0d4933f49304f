import math
from functools import cache
from statistics import fmean
from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dond import Board, load_board
from dond.analysis import solver
from dond.analysis.bankers import find_banker
from dond.analysis.caution import worth
from dond.analysis.estimate import estimate
from dond.analysis.payoffs import ByPrize, Caution, Payoff
from dond.analysis.solver import solve


def naive(amounts, banker, keep, deal):
    @cache
    def opening(left):
        if len(left) == 2:
            return fmean(keep(amounts[prize]) for prize in left)
        return fmean(offered(left[:at] + left[at + 1 :]) for at in range(len(left)))

    def offered(left):
        if len(left) not in banker.terms:
            return opening(left)
        offer = banker.offer([amounts[prize] for prize in left])
        return max(opening(left), fmean(deal(offer, amounts[prize]) for prize in left))

    return opening(tuple(range(len(amounts))))


@st.composite
def games(draw):
    amounts = sorted(draw(st.lists(st.integers(0, 10**7), min_size=3, max_size=9)))
    rounds = []
    while spare := len(amounts) - 2 - sum(rounds):
        rounds.append(draw(st.integers(1, spare)))
    board = Board("any", "points", amounts, rounds)
    shares = ",".join(str(draw(st.integers(1, 15)) / 10) for _ in rounds)
    return board, find_banker(board, draw(st.sampled_from(["television", f"shares:{shares}"])))


@pytest.mark.parametrize("bounding", [0, solver.WORTH_BOUNDING])
@settings(max_examples=60)
@given(games(), st.sampled_from([-1, 0, 0.5, 1, 1.0001, 3, 20]))
def test_the_solver_equals_a_naive_recursion(bounding, game, risk):
    (board, banker), wealth = game, 50_000

    def utility(amount, _=None):
        held = (wealth + amount) / wealth
        return np.log(held) if risk == 1 else held ** (1 - risk) / (1 - risk)

    with patch.object(solver, "WORTH_BOUNDING", bounding):
        sure = worth(board.amounts, banker, Caution(risk, wealth)).value
    expected = naive(board.amounts, banker, utility, utility)
    assert utility(sure) == pytest.approx(expected, rel=1e-9, abs=1e-12 * (risk == 1))


@pytest.mark.parametrize("risk", [0, 0.5, 1, 2])
def test_leaving_blocks_out_changes_nothing_on_a_large_board(risk, monkeypatch):
    board, caution = load_board("us"), Caution(risk, 10_000_00)
    position = board.amounts[:10] + board.amounts[-10:], find_banker(board), caution
    bounded = worth(*position).value
    monkeypatch.setattr(solver, "WORTH_BOUNDING", math.inf)
    assert bounded == pytest.approx(worth(*position).value, abs=1e-3)


@settings(max_examples=30)
@given(games())
def test_the_solver_equals_it_when_a_deal_depends_on_the_case_too(game):
    board, banker = game

    def lead(offer, amount):
        return offer - max(0, amount - offer) / 3

    offers = np.unique([0, *board.amounts, 2 * 10**7]).astype(float)
    table = np.array([[lead(offer, amount) for offer in offers] for amount in board.amounts])
    value = solve(
        board.amounts, banker, Payoff(np.array(board.amounts, float), ByPrize(offers, table))
    )
    assert value == pytest.approx(naive(board.amounts, banker, float, lead), rel=1e-9, abs=1e-6)


@pytest.mark.parametrize("risk", [0, 0.5, 2])
def test_an_estimate_brackets_the_exact_value(risk):
    board, caution = load_board("uk"), Caution(risk, 500_000)
    left, banker = board.amounts[3:], find_banker(board)
    payoff = Payoff(caution.utility(np.array(left, float)), caution.utility)
    exact, (value, (low, high)) = solve(left, banker, payoff), estimate(left, banker, payoff)
    assert low <= exact <= high
    assert caution.sure_amount(value) == pytest.approx(caution.sure_amount(exact), rel=0.03)
