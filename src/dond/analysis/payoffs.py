"""What an ending is worth to the one who decides: by their caution, or by a mode's scoring."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from dond.rules.errors import DondError
from dond.rules.message import msg
from dond.rules.money import Money

Floats: TypeAlias = NDArray[np.float64]

BOLDEST, MOST_CAUTIOUS = -10, 20  # Beyond these, utilities leave the range of a float.


class ByPrize(NamedTuple):
    """What a deal is worth depends on the case too. It is a straight line between `offers`."""

    offers: Floats
    values: Floats  # By prize left, and then by offer.

    def between(self, offers: Floats) -> tuple[NDArray[np.intp], Floats]:
        """For each offer, the one below it in the table, and how far it is towards the next."""
        below = np.searchsorted(self.offers[1:-1], offers, side="right")
        start = self.offers[below]
        return below, (offers - start) / (self.offers[below + 1] - start)


class Payoff(NamedTuple):
    keep: Floats  # With no deal, by prize left.
    deal: Callable[[Floats], Floats] | ByPrize  # A function must never fall as offers rise.


@dataclass(frozen=True)
class Caution:
    """The utility (wealth + x) ** (1 - risk) / (1 - risk), in units that keep it in range."""

    risk: float = 0
    wealth: Money = 0

    def __post_init__(self) -> None:
        if not BOLDEST <= self.risk <= MOST_CAUTIOUS:
            why = msg(
                "The risk must be from {least} to {most}, not {risk}: "
                "0 goes by the average, and 0.5 is fairly cautious."
            )
            raise DondError(why.given(least=BOLDEST, most=MOST_CAUTIOUS, risk=f"{self.risk:g}"))

    def check(self, lowest: Money) -> None:
        if self.risk >= 1 and self.wealth + lowest == 0:
            raise DondError(
                msg(
                    "With a risk of 1 or more, ending with nothing has no utility: "
                    "say what you have already, as in --wealth 10k."
                )
            )

    def utility(self, amounts: Floats) -> Floats:
        power, held = 1 - self.risk, (amounts + self.wealth) / self._unit
        with np.errstate(divide="ignore", over="ignore"):
            if abs(power) > 1e-3:
                return held if power == 1 else np.power(held, power) / power
            # Close to the log, the plain formula would lose its digits.
            return np.expm1(power * np.log(held)) / power if power else np.log(held)

    def sure_amount(self, utility: float) -> float:
        power = 1 - self.risk
        if abs(power) > 1e-3:
            held = math.pow(max(0, utility * power), 1 / power)
        elif power * utility <= -1:
            held = 0
        else:
            held = math.exp(math.log1p(power * utility) / power if power else utility)
        return held * self._unit - self.wealth

    def worth_of(self, amounts: Sequence[float] | Floats) -> float:
        """The sure amount that is worth as much as an even chance of each of these."""
        return self.sure_amount(float(self.utility(np.array(amounts, float)).mean()))

    def coin_toss(self, prize: Money) -> float:
        """The sure amount that is worth as much as a toss for this prize or nothing."""
        if self.risk >= 1 and not self.wealth:
            return 0
        return self.worth_of([0, prize])

    @property
    def _unit(self) -> float:
        return max(self.wealth, 1)
