"""What television's contestants do with an offer. scripts/fit_television.py fits the numbers."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from numbers import Real
from operator import mul

from dond.analysis.television import fitted_to, on_board
from dond.rules.arguments import A_BOARD, expect
from dond.rules.board import US, Board
from dond.rules.errors import DondError
from dond.rules.message import in_english
from dond.rules.money import Money
from dond.rules.text import as_written

# Television has no very high or very low offers, so these are assumed. See `_reach` for the scale.
LAVISH, STEEPNESS = 1.5, 6  # However early it comes, at least half take an offer of this reach.
DERISORY = 0.5  # Below this reach, the most who could take it falls in a line to nobody.


def deal_chance(board: Board, left: Iterable[Money], offer: float) -> float:
    """The share of television's contestants, from 0 to 1, who would take this offer.

    `left` is the amounts still closed, the contestant's own among them.
    """
    expect(board, Board, A_BOARD)
    amounts = on_board(board, left)
    if not amounts:
        raise DondError(in_english("At least one amount must be left."))
    if not isinstance(offer, Real) or not 0 <= offer < math.inf:
        why = in_english("The offer must be an amount in hundredths, not {value}.")
        raise DondError(why.given(value=as_written(offer)))
    return chance_of_deal(board, amounts, offer)


def chance_of_deal(
    board: Board, left: Sequence[Money], offer: float, weights: Sequence[float] = ()
) -> float:
    """`deal_chance` with no checks. Other `weights` are for trying a fit."""
    if offer >= max(left):
        return 1.0
    if offer <= min(left):
        return 0.0
    log_odds = sum(map(mul, weights or _weights(board), terms(board, left, offer)))
    reach = _reach(left, offer)
    odds = max(math.exp(log_odds), math.pow(reach / LAVISH, STEEPNESS))
    return min(1 - 1 / (1 + odds), reach / DERISORY)


def price(board: Board, left: Sequence[Money], chance: float = 0.5) -> float:
    """The least offer that this share of contestants would take."""
    low, high = float(min(left)), float(max(left))
    while high - low > 0.01:
        middle = (low + high) / 2
        if middle in (low, high):  # A float has no finer step.
            break
        too_few = chance_of_deal(board, left, middle) < chance
        low, high = (middle, high) if too_few else (low, middle)
    return high


def terms(board: Board, left: Sequence[Money], offer: float) -> tuple[float, ...]:
    """What the choice turns on, for an offer between the amounts left."""
    # Measured from the lowest prize, so that a board of 100 to 110 still has something at stake.
    floor, cases = board.amounts[0], len(left)
    gain, usual = offer - floor, sum(board.amounts) / len(board.amounts) - floor
    # An amount far above the offer counts as one, and an amount equal to it as a half.
    better = sum(1 - (gain / math.hypot(gain, amount - floor)) ** 2 for amount in left)
    return (
        1,
        math.log(cases),
        1 / cases,
        math.log(_reach(left, offer) + 0.02),
        math.log(gain / usual + 0.02),
        math.log(better + 0.5),
    )


def _reach(left: Sequence[Money], offer: float) -> float:
    """0 for an offer of the lowest amount left, and 1 for an offer of the mean."""
    low = min(left)
    return (offer - low) * len(left) / (sum(left) - low * len(left))


@lru_cache(maxsize=64)
def _weights(board: Board) -> Sequence[float]:
    """Each show's own contestants on its board, at any scale. Others get those of the US."""
    weights: Sequence[float] = (fitted_to(board) or fitted_to(US))["deals"]
    return weights
