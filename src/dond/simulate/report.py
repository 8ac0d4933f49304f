"""A run's results, with 95% confidence intervals."""

from collections.abc import Sequence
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


class Difference(NamedTuple):
    """By how much a strategy beats this one, game for game."""

    strategy: str
    mean: Interval
    wins: Interval | None


class Result(NamedTuple):
    strategy: str
    mean: Interval
    median: Money
    wins: Interval | None
    histogram: list[int]
    differences: list[Difference]  # From each strategy before it.


def summarise(
    names: Sequence[str], scores: Floats, wins: Floats | None, edges: list[Money]
) -> list[Result]:
    """From a row for each strategy, and a column for each game. Only matches have `wins`."""
    together = 1 if wins is None else len(names)

    def difference(at: int, other: int) -> Difference:
        more_wins = None if wins is None else _possible(normal(wins[at] - wins[other], together, 4))
        return Difference(names[other], normal(scores[at] - scores[other], together), more_wins)

    return [
        Result(
            name,
            normal(row, together),
            round(float(np.median(row))),
            None if wins is None else share_of(wins[at], together),
            np.bincount(np.searchsorted(edges[1:], row, "right"), minlength=len(edges)).tolist(),
            [difference(at, other) for other in range(at)],
        )
        for at, (name, row) in enumerate(zip(names, scores, strict=True))
    ]


def normal(values: Floats, together: int, digits: int | None = None) -> Interval:
    mean, margin = float(values.mean()), Z * _variance(values, together) ** 0.5
    return Interval(*(round(each, digits) + 0 for each in (mean, mean - margin, mean + margin)))


def _possible(gap: Interval) -> Interval:
    """Two shares differ by 1 at the most, however few the matches."""
    return Interval(gap.value, max(gap.low, -1.0), min(gap.high, 1.0))


def share_of(wins: Floats, together: int) -> Interval:
    """Matches that share their luck may tell less than as many separate ones."""
    share, variance = float(wins.mean()), _variance(wins, together)
    separate = share * (1 - share) / variance if variance else len(wins)
    return wilson(share, min(len(wins), separate))


def _variance(values: Floats, together: int) -> float:
    """Of the mean, where so many values in a row have the same luck, and count as one draw."""
    gaps = values - values.mean()
    if 1 < together < len(values):
        gaps = np.add.reduceat(gaps, range(0, len(values), together))
    return float(gaps @ gaps) * len(gaps) / (len(gaps) - 1) / len(values) ** 2


def wilson(share: float, trials: float) -> Interval:
    pull = Z**2 / trials
    middle = (share + pull / 2) / (1 + pull)
    margin = Z * (share * (1 - share) / trials + pull / trials / 4) ** 0.5 / (1 + pull)
    return Interval(round(share, 4), round(middle - margin, 4), round(middle + margin, 4))


def bin_edges(scores: Floats, bins: int = 14) -> list[Money]:
    """Each bin's lowest score, in round steps. The last also takes the rare, huge scores."""
    low, high = float(scores.min()), float(np.quantile(scores, 0.98))
    step = round_step((high - low) / bins)
    return list(range(int(low // step * step), int(high) + 1, step))
