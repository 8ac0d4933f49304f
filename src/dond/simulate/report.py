"""A run's results, with 95% confidence intervals."""

from typing import NamedTuple

import numpy as np

from dond.analysis.aids import round_step
from dond.analysis.payoffs import Floats
from dond.rules.money import Money

Z = 1.96


class Interval(NamedTuple):
    value: float
    low: float
    high: float


class Result(NamedTuple):
    strategy: str
    mean: Interval
    median: Money
    wins: Interval | None
    histogram: list[int]


def summarise(name: str, scores: Floats, wins: Floats | None, edges: list[Money]) -> Result:
    mean, margin = float(scores.mean()), Z * float(scores.std(ddof=1)) / len(scores) ** 0.5
    counts = np.bincount(np.searchsorted(edges[1:], scores, side="right"), minlength=len(edges))
    return Result(
        name,
        Interval(round(mean), round(mean - margin), round(mean + margin)),
        round(float(np.median(scores))),
        None if wins is None else wilson(float(wins.mean()), len(wins)),
        counts.tolist(),
    )


def wilson(share: float, trials: int) -> Interval:
    pull = Z**2 / trials
    middle = (share + pull / 2) / (1 + pull)
    margin = Z * (share * (1 - share) / trials + pull / trials / 4) ** 0.5 / (1 + pull)
    return Interval(round(share, 4), round(middle - margin, 4), round(middle + margin, 4))


def bin_edges(scores: Floats, bins: int = 14) -> list[Money]:
    """Each bin's lowest score, in round steps. The last also takes the rare, huge scores."""
    low, high = float(scores.min()), float(np.quantile(scores, 0.98))
    step = round_step((high - low) / bins)
    return list(range(int(low // step * step), int(high) + 1, step))
