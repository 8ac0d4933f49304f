"""A finished game, with each decision judged by what was known when it was made."""

from collections.abc import Iterable, Iterator
from statistics import fmean
from typing import NamedTuple

import numpy as np

from dond.analysis.aids import about, mean
from dond.analysis.hints import chances
from dond.analysis.imagine import ending
from dond.analysis.outlook import judge, own_money
from dond.rules.events import Moved
from dond.rules.game import Game
from dond.rules.match import Match
from dond.rules.money import Money
from dond.words.events import winnings
from dond.words.money import money_of
from dond.words.people import subject


class Decision(NamedTuple):
    round: int
    offer: Money
    mean: Money
    play_on: Money
    dealt: bool
    right: bool
    cost: Money  # On average.
    verdict: str


class Review(NamedTuple):
    game: Game
    decisions: list[Decision]
    skill: Money
    luck: Money
    summary: str


def games(matches: Iterable[Match]) -> Iterator[list[Moved]]:
    """The moves of each game. The last may be unfinished."""
    moves: list[Moved] = []
    for match in matches:
        if isinstance(moved := match.events[0], Moved):
            moves.append(moved)
            if moved.after.step is None:
                yield moves
                moves = []
    if moves:
        yield moves


def review(moves: list[Moved]) -> Review:
    game, money = moves[-1].after, money_of(moves[-1].after.setup.board)
    settled = [each for each in moves if each.move.type in ("deal", "no_deal")]
    decisions = [_decision(each) for each in settled]
    # The same measure as the decisions: winnings, less what they scored for the rivals.
    last = settled[-1].before
    assert game.own_prize is not None
    result = float(own_money(last)(np.array(ending(last, game.deal, game.own_prize), float)))
    par, skill = fmean(game.setup.board.amounts), -sum(each.cost for each in decisions)
    luck = about(result - par - skill)
    outcome = f"{subject(game.setup.players[game.contestant])} won {money(winnings(game))}"
    if about(result) != about(winnings(game)):
        outcome += f", worth {money(about(result))} with every score counted"
    choices = f"The choices cost {money(about(-skill))}" if skill else "The choices cost nothing"
    summary = (
        f"{outcome}, where the average prize is {money(about(par))}. {choices}, and luck with the "
        f"cases and the offers {'added' if luck >= 0 else 'took'} {money(abs(luck))}."
    )
    return Review(game, decisions, skill, luck, summary)


def _decision(moved: Moved) -> Decision:
    game, dealt = moved.before, moved.move.type == "deal"
    # A contestant who asks for more and is sent away has turned down the offer before.
    offered = next(each.amount for each in reversed(game.offers) if each.kind == "offer")
    offer = offered if moved.move.amount is None else moved.move.amount
    judgement, money = judge(game, offer), money_of(game.setup.board)
    right = dealt == judgement.deal or (abs(judgement.gain) < 1 and not judgement.by_chances)
    cost = 0 if right else round(max(0, -judgement.gain if dealt else judgement.gain))
    if judgement.by_chances:
        verdict = f"{'Right' if right else 'A mistake'}. {chances(judgement)}"
    elif right:
        verdict = "Right."
    else:
        verdict = f"{'Cautious' if dealt else 'Bold'}: it cost {money(about(cost))} on average."
    return Decision(game.round, offer, mean(game), judgement.worth, dealt, right, cost, verdict)
