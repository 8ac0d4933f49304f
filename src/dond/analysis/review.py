"""A finished game, with each decision judged by what was known when it was made."""

from collections.abc import Iterable, Iterator
from statistics import fmean
from typing import NamedTuple

import numpy as np

from dond.analysis.aids import about, mean
from dond.analysis.effort import UNLIMITED, Effort
from dond.analysis.hints import chances
from dond.analysis.imagine import ending
from dond.analysis.outlook import is_estimated, judge, own_money
from dond.rules.events import Moved
from dond.rules.game import Game
from dond.rules.match import Match
from dond.rules.message import Amount, Message, msg
from dond.rules.money import Money
from dond.words.events import winnings
from dond.words.people import Voices, said_of
from dond.words.props import hidden_in


class Decision(NamedTuple):
    round: int
    offer: Money
    mean: Money
    play_on: Money
    dealt: bool
    right: bool
    cost: Money  # On average.
    verdict: Message


class Review(NamedTuple):
    game: Game
    decisions: list[Decision]
    skill: Money
    luck: Money
    summary: list[Message]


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


def review(moves: list[Moved], effort: Effort = UNLIMITED) -> Review:
    game = moves[-1].after
    answers = [each for each in moves if each.move.type in ("deal", "no_deal")]
    estimated = [each.before.round for each in answers if is_estimated(each.before)]
    decisions = [_decision(each, effort / max(1, len(estimated))) for each in answers]
    # The same measure as the decisions: winnings, less what they scored for the rivals.
    last = answers[-1].before
    assert game.own_prize is not None
    result = float(own_money(last)(np.array(ending(last, game.deal, game.own_prize), float)))
    par, skill = fmean(game.setup.board.amounts), -sum(each.cost for each in decisions)
    luck = about(result - par - skill)
    summary = [_outcome(game, result, par), _choices_and_luck(skill, luck, game.setup.board.unit)]
    if estimated:
        note = msg("Up to round {round}, with so many <cases> left, the figures are estimates.")
        summary.append(hidden_in(game.setup, note.given(round=estimated[-1])))
    return Review(game, decisions, skill, luck, summary)


def _outcome(game: Game, result: float, par: float) -> Message:
    if about(result) == about(winnings(game)):
        voices = Voices(
            msg("{name} won {won}, where the average prize is {mean}."),
            you=msg("You won {won}, where the average prize is {mean}."),
        )
    else:
        voices = Voices(
            msg(
                "{name} won {won}, worth {worth} with every score counted, "
                "where the average prize is {mean}."
            ),
            you=msg(
                "You won {won}, worth {worth} with every score counted, "
                "where the average prize is {mean}."
            ),
        )
    sums = winnings(game), about(result), about(par)
    won, worth, average = (Amount(each, game.setup.board.unit) for each in sums)
    return said_of(game.setup, game.contestant, voices, won=won, worth=worth, mean=average)


def _choices_and_luck(skill: Money, luck: Money, unit: str) -> Message:
    if skill and luck >= 0:
        said = msg("The choices cost {cost}, and luck with the cases and the offers added {luck}.")
    elif skill:
        said = msg("The choices cost {cost}, and luck with the cases and the offers took {luck}.")
    elif luck >= 0:
        said = msg("The choices cost nothing, and luck with the cases and the offers added {luck}.")
    else:
        said = msg("The choices cost nothing, and luck with the cases and the offers took {luck}.")
    return said.given(cost=Amount(about(-skill), unit), luck=Amount(abs(luck), unit))


def _decision(moved: Moved, effort: Effort) -> Decision:
    game, dealt = moved.before, moved.move.type == "deal"
    # A contestant who asks for more and is sent away has turned down the offer before.
    offered = next(each.amount for each in reversed(game.offers) if each.kind == "offer")
    offer = offered if moved.move.amount is None else moved.move.amount
    judgement = judge(game, offer, effort)
    right = dealt == judgement.deal or (abs(judgement.gain) < 1 and not judgement.by_chances)
    cost = 0 if right else round(max(0, -judgement.gain if dealt else judgement.gain))
    if judgement.by_chances:
        # Translators: {chances} is a whole sentence.
        verdict = msg("Right. {chances}") if right else msg("A mistake. {chances}")
        verdict = verdict.given(chances=chances(judgement))
    elif right:
        # Translators: the decision was the correct one.
        verdict = msg("Right.")
    else:
        lost = Amount(about(cost), game.setup.board.unit)
        verdict = (
            msg("Cautious: it cost {amount} on average.", amount=lost)
            if dealt
            else msg("Bold: it cost {amount} on average.", amount=lost)
        )
    return Decision(game.round, offer, mean(game), judgement.worth, dealt, right, cost, verdict)
