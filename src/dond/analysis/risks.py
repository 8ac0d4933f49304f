"""The gamble and the last box are one question: keep a sure amount, or take a chance."""

from statistics import fmean
from typing import NamedTuple

from dond.rules.game import Game
from dond.rules.money import Money
from dond.rules.turn import Turn


class Risk(NamedTuple):
    sure: Money
    amounts: tuple[Money, ...]  # Equally likely.

    @staticmethod
    def at(game: Game, turn: Turn) -> "Risk":
        return Risk(game.taken, tuple(map(game.if_bought, turn.outcomes)) or game.amounts_left)

    @property
    def mean(self) -> float:
        return fmean(self.amounts)

    @property
    def can_gain(self) -> bool:
        return max(self.amounts) > self.sure

    @property
    def can_lose(self) -> bool:
        return min(self.amounts) < self.sure

    def scores(self, game: Game) -> list[list[Money]]:
        """After taking it, for each amount."""
        me = game.contestant
        return [
            [score + (amount - self.sure) * (seat == me) for seat, score in enumerate(game.scores)]
            for amount in self.amounts
        ]
