"""A game's endings as one seat values them, with the mode's scoring learned by imagining each."""

from collections.abc import Callable
from functools import cached_property
from typing import TypeAlias

import numpy as np

from dond.analysis.bankers import find_banker
from dond.analysis.effort import Effort
from dond.analysis.estimate import play_on
from dond.analysis.imagine import ending
from dond.analysis.payoffs import ByPrize, Floats, Payoff
from dond.analysis.standing import rivals_of
from dond.rules.game import Game
from dond.rules.money import Money

Aim: TypeAlias = Callable[[Floats], Floats]  # From scores, by seat on the last axis, to a value.

EXACT_TO = 22  # Someone is waiting, so larger positions are estimated.


def is_estimated(game: Game) -> bool:
    return len(game.left) > EXACT_TO


def lead(game: Game, seat: int) -> Aim:
    """The lead over the average rival."""
    weights = np.zeros(len(game.scores))
    rivals = rivals_of(game, seat)
    weights[rivals], weights[seat] = -1 / max(1, len(rivals)), 1
    return lambda scores: scores @ weights


def winning(game: Game, seat: int) -> Aim:
    """The share of the match won, if these are the final scores."""
    rivals = rivals_of(game, seat)

    def share(scores: Floats) -> Floats:
        mine, others = scores[..., seat, None], scores[..., rivals]
        ahead: Floats = (mine >= others).all(-1) / (1 + (mine == others).sum(-1))
        return ahead

    return share


class Outlook:
    def __init__(self, game: Game, aim: Aim, effort: Effort, steps: int = 0) -> None:
        """`steps` are extra offers to tabulate, for an aim that is no straight line."""
        self.game, self.aim, self._effort, self._steps = game, aim, effort, steps
        self.keep = aim(np.array([ending(game, None, prize) for prize in game.left], float))

    def deal(self, offer: Money) -> float:
        scores = np.array([ending(self.game, offer, prize) for prize in self.game.left], float)
        return float(self.aim(scores).mean())

    @cached_property
    def deals(self) -> ByPrize:
        """A score is a straight line in the offer, on each side of what the case holds."""
        game, left = self.game, self.game.amounts_left
        ends = 0, max(1, game.setup.board.top)
        steps = np.geomspace(max(left[0], left[-1] / 300, 1), max(left[-1], 1), self._steps)
        offers = np.unique([*ends, *left, *steps.round()])
        scores = []
        for prize, amount in zip(game.left, left, strict=True):
            knots = sorted({*ends, amount})
            by_seat = np.array([ending(game, knot, prize) for knot in knots], float).T
            scores.append(np.array([np.interp(offers, knots, seat) for seat in by_seat]).T)
        return ByPrize(offers, self.aim(np.array(scores)))

    @cached_property
    def play_on(self) -> float:
        game = self.game
        banker, payoff = find_banker(game.setup.board), Payoff(self.keep, self.deals)
        return play_on(game.amounts_left, banker, payoff, EXACT_TO, self._effort).value

    def break_even(self, value: float) -> Money:
        """The offer at which a deal has this value, for an aim that only rises or only falls."""
        values, offers = self.deals.values.mean(0), self.deals.offers
        way = 1 if values[-1] >= values[0] else -1
        return round(float(np.interp(way * value, way * values, offers)))


def own_money(game: Game) -> Aim:
    """The contestant's gain in lead, scaled so that a case is worth what it holds."""
    aim, now = lead(game, game.contestant), np.array(game.scores, float)
    each = float(
        aim(np.array(game.setup.mode.score_case(game._replace(deal=None), 1).scores) - now)
    )
    return lambda scores: aim(scores - now) / each
