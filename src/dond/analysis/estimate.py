"""The value of playing on: exact while that is affordable, and bracketed by sampling beyond."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from dond.analysis.bankers import Banker
from dond.analysis.payoffs import ByPrize, Payoff
from dond.analysis.solver import MOST_CASES, solve
from dond.rules.money import Money

GAMES = 20_000


class Value(NamedTuple):
    value: float
    bounds: tuple[float, float] | None = None  # At 95%, if it is an estimate.


def play_on(
    left: Sequence[Money], banker: Banker, payoff: Payoff, exact_to: int = MOST_CASES
) -> Value:
    if len(left) <= exact_to:
        return Value(solve(left, banker, payoff))
    return estimate(left, banker, payoff)


def estimate(left: Sequence[Money], banker: Banker, payoff: Payoff) -> Value:
    """Never dealing has a known value, so only what a deal adds to it is sampled.

    A rule for dealing, fitted on half of the games and tried on the rest, does no better than
    perfect play. Dealing at each game's best moment, with hindsight, does no worse.
    """
    amounts, deal = np.array(left, float), payoff.deal
    orders = np.random.default_rng(0).permuted(np.tile(np.arange(len(left)), (GAMES, 1)), axis=1)
    fitted, tried = slice(GAMES // 2), slice(GAMES // 2, None)
    by_rule, with_hindsight = np.zeros(GAMES), np.zeros(GAMES)
    for size in sorted(size for size in banker.terms if size < len(left)):
        prizes, (share, power) = orders[:, :size], banker.terms[size]
        mean = ((amounts - banker.floor) ** power)[prizes].mean(1)
        offers = banker.floor + share * mean ** (1 / power)
        if banker.clamped:
            offers = offers.clip(amounts[prizes.min(1)], amounts[prizes.max(1)])
        if isinstance(deal, ByPrize):
            below, along = deal.between(offers)
            start, end = (deal.values[prizes, at[:, None]].mean(1) for at in (below, below + 1))
            dealt = start + along * (end - start)
        else:
            dealt = deal(offers)
        kept = payoff.keep[prizes]
        gain = np.maximum(dealt - kept.mean(1), 0)
        signs = np.column_stack([gain, kept.mean(1), kept.std(1), kept.max(1), kept.min(1)])
        signs = np.column_stack([np.ones(GAMES), signs / (abs(signs).max(0) + 1e-300)])
        waiting = signs @ np.linalg.lstsq(signs[fitted], by_rule[fitted], rcond=None)[0]
        by_rule = np.where((gain > 0) & (gain >= waiting), gain, by_rule)
        with_hindsight = np.maximum(with_hindsight, gain)
    never, low = float(payoff.keep.mean()), by_rule[tried]
    least = max(0, low.mean() - 1.96 * low.std() / len(low) ** 0.5)
    most = with_hindsight.mean() + 1.96 * with_hindsight.std() / GAMES**0.5
    best = max(float(payoff.keep.max()), never + with_hindsight.mean())
    return Value(never + low.mean(), (never + least, min(never + most, best)))
