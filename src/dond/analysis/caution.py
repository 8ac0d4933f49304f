"""From the answer to the coin toss to a utility, and from an offer back to that answer."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np

from dond.analysis.bankers import Banker
from dond.analysis.effort import UNLIMITED, Effort
from dond.analysis.estimate import Worth, play_on
from dond.analysis.payoffs import BOLDEST, MOST_CAUTIOUS, Caution, Payoff
from dond.analysis.solver import MOST_CASES
from dond.analysis.toss import BY_AVERAGES, LEAST, MOST, out_of_reach, share_of
from dond.rules.board import Board
from dond.rules.money import Money

# Of the top prize. With nothing in hand, $100 would be feared for as keenly as a million.
IN_HAND = 0.05
QUICK_CASES = 20  # Finding a limit solves many times over, so larger positions are estimated.
HALVINGS = 9


def worth(
    left: Sequence[Money],
    banker: Banker,
    caution: Caution,
    exact_to: int = MOST_CASES,
    effort: Effort = UNLIMITED,
) -> Worth:
    """The sure amount that is worth as much as playing on."""
    payoff = Payoff(caution.utility(np.array(left, float)), caution.utility)
    value, bounds = play_on(left, banker, payoff, exact_to, effort)
    sure = caution.sure_amount
    return Worth(sure(value), bounds and (sure(bounds[0]), sure(bounds[1])))


@lru_cache(maxsize=1024)
def caution_at(share: float, top: Money, wealth: Money | None = None) -> Caution:
    """Of someone who would just take this share of the top prize over a toss for it or nothing."""
    if share == BY_AVERAGES or not top:
        return Caution(0, wealth or 0)
    held = max(1, round(top * min(share, IN_HAND))) if wealth is None else wealth
    risk = crossing(lambda risk: Caution(risk, held).coin_toss(top) > share * top, *_risks(held))
    return Caution(risk, held)


def caution_for(sure: Money, board: Board, wealth: Money | None = None) -> Caution:
    share = share_of(sure, board)
    if wealth is not None:
        most, least = (Caution(risk, wealth).coin_toss(board.top) for risk in _risks(wealth))
        if not least < sure < most:
            raise out_of_reach(board, int(least) + 1, int(most))
    return caution_at(share, board.top, wealth)


def limit(
    board: Board,
    left: Sequence[Money],
    offer: Money,
    banker: Banker,
    wealth: Money | None = None,
    effort: Effort = UNLIMITED,
) -> float:
    """The offer suits whoever would take this share of the top prize, or less, over the toss."""

    def suits(share: float) -> bool:
        caution = caution_at(share, board.top, wealth)
        on = worth(left, banker, caution, QUICK_CASES, effort / (HALVINGS + 1)).value
        return offer >= on - 0.5  # Advice goes by whole hundredths.

    def share_at(odds: float) -> float:
        return 1 / (1 + math.exp(-odds))

    at_worst = [banker.offer(left[:size]) for size in banker.terms if size < len(left)]
    if suits(BY_AVERAGES):
        ends = 0.0, _log_odds(MOST)
    elif offer <= max([left[0], *at_worst]):
        return 0
    else:
        ends = _log_odds(LEAST), 0.0
    return share_at(crossing(lambda odds: suits(share_at(odds)), *ends, HALVINGS))


def _log_odds(share: float) -> float:
    return math.log(share / (1 - share))


def _risks(wealth: Money) -> tuple[float, float]:
    # With nothing in hand, a risk of 1 is already an endless fear of leaving with nothing.
    return BOLDEST, MOST_CAUTIOUS if wealth else 0.98


def crossing(holds: Callable[[float], bool], low: float, high: float, steps: int = 50) -> float:
    """Where something that holds from `low` upwards stops holding."""
    for _ in range(steps):
        middle = (low + high) / 2
        low, high = (middle, high) if holds(middle) else (low, middle)
    return (low + high) / 2
