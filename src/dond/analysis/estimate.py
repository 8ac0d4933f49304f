"""The value of playing on: exact while that is affordable, and bracketed by sampling beyond."""

from collections.abc import Sequence
from math import comb
from typing import NamedTuple

import numpy as np

from dond.analysis.bankers import Banker
from dond.analysis.effort import UNLIMITED, Effort
from dond.analysis.payoffs import ByPrize, Floats, Payoff
from dond.analysis.solver import solve
from dond.rules.money import Money

MOST_GAMES = 20_000


class Worth(NamedTuple):
    value: float
    bounds: tuple[float, float] | None = None  # At 95%, if it is an estimate.


def play_on(
    left: Sequence[Money], banker: Banker, payoff: Payoff, exact_to: int, effort: Effort
) -> Worth:
    if len(left) <= exact_to:
        return Worth(solve(left, banker, payoff))
    return estimate(left, banker, payoff, effort)


def estimate(
    left: Sequence[Money], banker: Banker, payoff: Payoff, effort: Effort = UNLIMITED
) -> Worth:
    """Never dealing has a known value, so only what a deal adds to it is sampled.

    A rule for dealing, fitted on half of the games and tried on the rest, does no better than
    perfect play. Dealing at each game's best moment, with hindsight, does no worse.

    For the very cautious, never dealing is so bad that the noise in what a deal adds swamps the
    answer. So whole values are sampled too: of dealing in a set round, and with hindsight. They
    dread a round's lowest amounts most, so a sample that missed those has them added.
    """
    never, later = float(payoff.keep.mean()), [size for size in banker.terms if size < len(left)]
    if not later:
        return Worth(never)
    games = int(min(MOST_GAMES, effort / len(later)))
    amounts, deal = np.array(left, float), payoff.deal
    orders = np.random.default_rng(0).permuted(np.tile(np.arange(len(left)), (games, 1)), axis=1)
    fitted, tried = slice(games // 2), slice(games // 2, None)
    by_rule, with_hindsight = np.zeros(games), np.zeros(games)
    by_round, missed = [], []
    for size in sorted(later):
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
        signs = np.column_stack([np.ones(games), signs / (abs(signs).max(0) + 1e-300)])
        waiting = signs @ np.linalg.lstsq(signs[fitted], by_rule[fitted], rcond=None)[0]
        by_rule = np.where((gain > 0) & (gain >= waiting), gain, by_rule)
        with_hindsight = np.maximum(with_hindsight, gain)
        by_round.append(np.maximum(dealt, kept.mean(1)))
        missed.append(0.0)
        if not isinstance(deal, ByPrize) and prizes.max(1).min() >= size:
            worst = max(deal(np.array([banker.offer(left[:size])]))[0], payoff.keep[:size].mean())
            missed[-1] = float(worst - by_round[-1].mean()) / comb(len(left), size)
    uppers = _sampled(with_hindsight, never), _sampled(np.max(by_round, axis=0))
    most = sum(min(uppers, key=lambda each: each[1]))
    lowers = (never, 0.0), _sampled(by_rule[tried], never), *map(_sampled, by_round, missed)
    value, margin = max(
        (each for each in lowers if each[0] <= max(most, never)), key=lambda each: each[0] - each[1]
    )
    best = max(float(payoff.keep.max()), float(np.max(by_round)))
    return Worth(value, (value - margin, max(value, min(most, best))))


def _sampled(values: Floats, plus: float = 0) -> tuple[float, float]:
    """A mean, and its margin at 95%."""
    scale = abs(values).max() or 1  # The square of a utility may not fit a float.
    margin = 1.96 * scale * (values / scale).std() / len(values) ** 0.5
    return plus + float(values.mean()), float(margin)
