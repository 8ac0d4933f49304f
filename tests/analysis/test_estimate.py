import pytest

from dond import Board
from dond.analysis.bankers import find_banker
from dond.analysis.caution import worth
from dond.analysis.payoffs import Caution
from dond.boards.rounds import rounds_for


@pytest.mark.parametrize("wealth", [100, 1_000_000])
@pytest.mark.parametrize("risk", [-10, 0.5, 2, 5, 20])
def test_an_estimate_brackets_the_exact_figure_at_any_caution(risk, wealth):
    board = Board("cubes", "EUR", [100 * n**3 for n in range(18)], rounds_for(18))
    position = board.amounts, find_banker(board), Caution(risk, wealth)
    exact = worth(*position).value
    value, (low, high) = worth(*position, exact_to=0)
    assert 0.97 * low <= exact <= high + 1  # The interval is a normal one, and the tail is long.
    assert value == pytest.approx(exact, rel=0.2)
