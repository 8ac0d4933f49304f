"""The exact value of playing on, by a sweep up the subsets of the amounts left, size by size.

The amounts are split into a low half and a high half. The subsets of one size are then a few dense
blocks, with a row for each subset of the low half and a column for each subset of the high half.
Only two sizes are in memory at once.

Early offers are seldom worth taking. Where a bound shows that no offer in a block is, nor in any
block that is built on it, only the block's mean is kept.
"""

import sys
from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations
from math import comb
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from dond.analysis.bankers import Banker
from dond.analysis.payoffs import ByPrize, Floats, Payoff
from dond.rules.money import Money

# Each case doubles the memory, and a page may be on a phone.
MOST_CASES = 22 if sys.platform == "emscripten" else 26
CHUNK = 2**15  # Values worked on at once, so that they stay in the processor's cache.
WORTH_BOUNDING = 2**17  # Fewer subsets than this are swept sooner than they are bounded.


class _Subsets(NamedTuple):
    """Those of one size, of one half."""

    members: NDArray[np.intp]  # A row of positions for each subset, in order.
    less_one: NDArray[np.intp]  # For each member in turn, each subset's place with it gone.


Blocks: TypeAlias = dict[int, Floats]  # By how many of their amounts are from the low half.
Rows: TypeAlias = Callable[[int, int], _Subsets]


@cache
def _subsets(items: int, size: int) -> _Subsets:
    chosen = list(combinations(range(items), size))
    place = {subset: at for at, subset in enumerate(combinations(range(items), max(0, size - 1)))}
    less_one = [[place[each[:gone] + each[gone + 1 :]] for each in chosen] for gone in range(size)]
    return _Subsets(np.array(chosen, np.intp), np.array(less_one, np.intp))


def _highest(items: int, size: int) -> _Subsets:
    """The one subset of the highest amounts, to stand for all of its size."""
    return _Subsets(np.arange(items - size, items)[None], np.zeros((size, 1), np.intp))


def solve(left: Sequence[Money], banker: Banker, payoff: Payoff) -> float:
    """The value of opening more cases now and playing perfectly afterwards. `left` is in order."""
    later = sorted(size for size in banker.terms if size < len(left))
    if not later:
        return float(payoff.keep.mean())
    sweep = _Sweep(left, banker, payoff)
    lows, highs = sweep.lows, sweep.highs
    blocks = {0: payoff.keep[None, lows:], 1: payoff.keep[:lows, None]}
    means, most_high = {low: float(block.mean()) for low, block in blocks.items()}, highs
    for size in range(2, later[-1] + 1):
        blocks = sweep.grow(blocks, size, most_high, _subsets)
        means = {
            low: (low * means.get(low - 1, 0) + (size - low) * means.get(low, 0)) / size
            for low in range(max(0, size - highs), min(size, lows) + 1)
        }
        if size in later:
            for low, block in blocks.items():
                sweep.offer(block, low, size, _subsets)
                means[low] = float(block.mean())
            if any(comb(len(left), each) > WORTH_BOUNDING for each in later if each > size):
                most_high = sweep.most_high(blocks, size, most_high, later[-1])
    # Every subset at the next offer is equally likely, so the sizes above it need no sweep.
    counts = [comb(lows, low) * comb(highs, later[-1] - low) for low in means]
    return float(np.average(list(means.values()), weights=counts))


class _Sweep:
    def __init__(self, left: Sequence[Money], banker: Banker, payoff: Payoff) -> None:
        self.left, self.banker, self.payoff = left, banker, payoff
        self.lows, self.highs = len(left) // 2, len(left) - len(left) // 2

    def grow(self, smaller: Blocks, size: int, most_high: int, rows: Rows) -> Blocks:
        """The blocks of this size, before any offer. It uses up those of the size below."""
        return {
            low: _mean_less_one(
                smaller.pop(low - 1, None),
                smaller.get(low),
                rows(self.lows, low),
                _subsets(self.highs, size - low),
            )
            for low in range(max(0, size - most_high), min(size, self.lows) + 1)
        }

    def offer(self, block: Floats, low: int, size: int, rows: Rows) -> None:
        columns = _subsets(self.highs, size - low).members + self.lows
        _take_better(
            block, self.left, self.banker, self.payoff, rows(self.lows, low).members, columns
        )

    def most_high(self, blocks: Blocks, done: int, so_far: int, last: int) -> int:
        """The most high amounts in a larger subset whose offer might be taken, or -1.

        No offer in a column is taken if the best of them is worth no more than the least that
        playing on can be. That least comes of sweeping on with only the worst of each column.
        """
        if isinstance(self.payoff.deal, ByPrize):  # A higher offer need not be the better.
            return so_far
        worst = {low: block.min(0, keepdims=True) for low, block in blocks.items()}
        most = -1
        for size in range(done + 1, last + 1):
            worst = self.grow(worst, size, so_far, _highest)
            for low, least in worst.items() if size in self.banker.terms else ():
                self.offer(best := least.copy(), low, size, _highest)
                if (best > least).any():
                    most = max(most, size - low)
            if most == so_far:
                break
        return most


def _mean_less_one(
    fewer_low: Floats | None, fewer_high: Floats | None, rows: _Subsets, columns: _Subsets
) -> Floats:
    """Each subset's value before a case is opened: the mean over the amount that might go."""
    block = np.empty((len(rows.members), len(columns.members)))
    size = len(rows.less_one) + len(columns.less_one)
    for part in _chunks(block):
        total = block[part]
        if fewer_high is None:
            total[:] = 0
        else:  # Whole rows are gathered far faster than columns, so the chunk is turned over.
            turned = np.ascontiguousarray(fewer_high[part].T)
            sums = turned.take(columns.less_one[0], axis=0)
            for places in columns.less_one[1:]:
                sums += turned.take(places, axis=0)
            total[:] = sums.T
        if fewer_low is not None:
            for places in rows.less_one:
                total += fewer_low.take(places[part], axis=0)
        total *= 1 / size
    return block


def _take_better(
    block: Floats,
    left: Sequence[Money],
    banker: Banker,
    payoff: Payoff,
    rows: NDArray[np.intp],
    columns: NDArray[np.intp],
) -> None:
    """Replace each value of playing on with that of the Banker's offer, where that is more."""
    size, amounts, deal = rows.shape[1] + columns.shape[1], np.array(left, float), payoff.deal
    share, power = banker.terms[size]
    weights = (amounts - banker.floor) ** power / size
    row_sums, column_sums = weights[rows].sum(1)[:, None], weights[columns].sum(1)
    lowest = amounts[rows[:, :1]] if rows.size else amounts[columns[:, :1]].T
    highest = amounts[columns[:, -1:]].T if columns.size else amounts[rows[:, -1:]]
    if isinstance(deal, ByPrize):
        by_row, by_column = deal.values[rows].sum(1) / size, deal.values[columns].sum(1) / size
    for part in _chunks(block):
        offers = row_sums[part] + column_sums
        offers **= 1 / power
        offers *= share
        offers += banker.floor
        if banker.clamped:
            np.maximum(offers, lowest[part] if rows.size else lowest, out=offers)
            np.minimum(offers, highest if columns.size else highest[part], out=offers)
        if isinstance(deal, ByPrize):
            below, along = deal.between(offers)
            row, column = np.arange(len(rows))[part, None], np.arange(len(columns))
            start, end = (by_row[row, at] + by_column[column, at] for at in (below, below + 1))
            values = start + along * (end - start)
        else:
            values = deal(offers)
        np.maximum(block[part], values, out=block[part])


def _chunks(block: Floats) -> list[slice]:
    step = max(1, CHUNK // block.shape[1])
    return [slice(start, start + step) for start in range(0, len(block), step)]
