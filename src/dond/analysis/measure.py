"""A person's caution: the one at which the coach would have taken as many of their offers."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from dond.analysis.toss import LEAST, MOST, NEAR_LEAST, TYPICAL, roughly, sure_amount
from dond.rules.board import Board
from dond.rules.message import Message, msg, plural
from dond.rules.money import Money

TRIFLE = 0.01  # Of the top prize. With less left on the board, people play for fun.
NINE_IN_TEN = 1.64  # Standard deviations.
TELLING = 0.5  # A range any wider says too little to be worth saying.


class Clue(NamedTuple):
    limit: float  # The answer to the coin toss at which the offer was just worth taking.
    dealt: bool


def is_trifling(total_left: Money, board: Board) -> bool:
    return total_left <= TRIFLE * board.top


def measure(clues: Sequence[Clue]) -> tuple[float, float]:
    """The range, as shares of the top prize. It widens with each decision that does not fit."""
    best_first = sorted(clues, reverse=True)
    deals = sum(dealt for _, dealt in clues)
    misfits = 2 * sum(not dealt for _, dealt in best_first[:deals])
    margin = int(NINE_IN_TEN * math.sqrt(misfits + 1))
    limits = [1, *(limit for limit, _ in best_first), 0]
    low, high = limits[min(deals + 1 + margin, len(limits) - 1)], limits[max(deals - margin, 0)]
    # A limit at either end of the search may lie anywhere beyond it.
    return 0 if low < NEAR_LEAST else low, 1 if high > 0.99 * MOST else max(high, LEAST)


def measured(clues: list[Clue], games: int, board: Board) -> list[Message]:
    """In the terms of the question, and beside television's contestants."""
    (low, high), top = measure(clues), sure_amount(1, board)
    if high - low > TELLING:
        return [
            plural(
                "{count} game is too few to measure your caution by.",
                "{count} games are too few to measure your caution by.",
                games,
            )
        ]
    yours = plural(
        "By {count} game, you would give up a coin toss for {top} for between {low} and {high}.",
        "By {count} games, you would give up a coin toss for {top} for between {low} and {high}.",
        games,
    )
    least, most = roughly(low, board), roughly(high, board)
    if least == most:
        yours = plural(
            "By {count} game, you would give up a coin toss for {top} for about {low}.",
            "By {count} games, you would give up a coin toss for {top} for about {low}.",
            games,
        )
    if high < TYPICAL:
        beside = msg("You are more cautious than television's contestants, who want {amount}.")
    elif low > TYPICAL:
        beside = msg("You are bolder than television's contestants, who want {amount}.")
    else:
        beside = msg("That is much like television's contestants, who want {amount}.")
    return [
        yours.given(top=top, low=least, high=most),
        beside.given(amount=roughly(TYPICAL, board)),
    ]
