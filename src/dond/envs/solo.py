"""Solo games in NumPy, many at once, and the best that can be done in them.

The Banker is the solver's, to the hundredth. With noise or memory there would be no known optimum.
"""

import math
from typing import TypeAlias, cast

import numpy as np
from numpy.typing import NDArray

from dond.analysis.bankers import find_banker
from dond.analysis.payoffs import Caution, Floats, Payoff
from dond.analysis.solver import MOST_CASES, solve
from dond.envs.boards import AnyBoard, board_and_mean
from dond.rules.arguments import expect
from dond.rules.errors import DondError
from dond.rules.message import in_english
from dond.rules.money import Money
from dond.rules.text import as_written

Flags: TypeAlias = NDArray[np.bool_]
Observation: TypeAlias = NDArray[np.float32]

NUMBER = int | float | np.integer | np.floating


class SoloGames:
    """Each waits at an offer. Closed cases are all alike, so they open in order, with no swap.

    A game is a column, since NumPy sums across long rows far faster than along short ones.
    """

    def __init__(self, board: AnyBoard, count: int) -> None:
        self.board, self.mean = board_and_mean(board)
        banker, sizes = find_banker(self.board), np.array(self.board.offer_sizes, np.int8)
        self._amounts = np.array(self.board.amounts, float)
        self._prizes = np.arange(len(self._amounts), dtype=np.int8)[:, None]
        self._floor, self._sizes = banker.floor, sizes
        self._shares, self._powers = np.array([banker.terms[size] for size in sizes.tolist()]).T
        self._weights = (self._amounts - self._floor) ** self._powers[:, None] / sizes[:, None]
        self._games = np.arange(count)
        # The case that each prize is in. Case 0 is the contestant's, and the highest opens first.
        self.cases = np.tile(self._prizes, count)
        self.rounds = np.zeros(count, np.intp)  # From 0.
        self._offers = np.zeros(count)

    def shuffle(self, which: Flags, chance: np.random.Generator) -> None:
        """Begin these games afresh."""
        in_order = np.tile(np.arange(len(self._amounts)), (int(which.sum()), 1))
        self.cases[:, which] = chance.permuted(in_order, axis=1, out=in_order).T
        self.rounds[which] = 0

    def offer(self) -> Observation:
        """Have the Banker call, and give a row for each game: the offer, the round, the prizes."""
        rounds, top = self.rounds, len(self._amounts) - 1
        left = self.cases < self._sizes[rounds]
        means = (self._weights @ left)[rounds, self._games] ** (1 / self._powers)[rounds]
        lowest = self._amounts[top - (left * self._prizes[::-1]).max(0)]
        highest = self._amounts[(left * self._prizes).max(0)]
        self._offers = (self._floor + self._shares[rounds] * means).clip(lowest, highest).round()
        return np.vstack([self._offers / self.mean, rounds + 1, left], dtype=np.float32).T

    def answer(self, deals: Flags) -> tuple[Floats, Flags]:
        """Each game's reward, and whether it is over. The others go on to their next round."""
        kept = ~deals & (self.rounds == len(self._sizes) - 1)
        winnings = self._offers * deals
        winnings[kept] = self._amounts[self.cases[:, kept].argmin(0)]
        over = deals | kept
        self.rounds += ~over
        return winnings / self.mean, over


def optimum(board: AnyBoard = "us", *, risk: float = 0, wealth: float = 0) -> float:
    """The sure reward that is worth as much as the best policy in `dond/Show-v0`.

    A reward's utility is `(wealth + reward) ** (1 - risk) / (1 - risk)`, or the log at a risk of 1.
    """
    board, mean = board_and_mean(board)
    if (cases := len(board.amounts)) > MOST_CASES:
        why = in_english("The optimum is known for up to {most} cases, not {number}.")
        raise DondError(why.given(most=MOST_CASES, number=cases))
    expect(risk, NUMBER, in_english("The risk must be a number, not {value}."))
    if not isinstance(wealth, NUMBER) or not 0 <= wealth < math.inf:
        why = in_english("The wealth must be a number, 0 or more, not {value}.")
        raise DondError(why.given(value=as_written(wealth)))
    caution = Caution(float(risk), cast(Money, float(wealth) * mean))
    if caution.risk >= 1 and not wealth and not board.amounts[0]:
        raise DondError(
            in_english("With a risk of 1 or more, a prize of 0 has no utility: give some wealth.")
        )
    payoff = Payoff(
        keep=caution.utility(np.array(board.amounts, float)),
        deal=lambda offers: caution.utility(offers.round()),
    )
    return caution.sure_amount(solve(board.amounts, find_banker(board), payoff)) / mean
