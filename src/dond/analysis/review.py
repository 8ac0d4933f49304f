"""A finished game, with each decision judged by what was known when it was made."""

from collections.abc import Iterator
from statistics import fmean
from typing import Literal, NamedTuple

import numpy as np

from dond.analysis.aids import mean
from dond.analysis.bankers import find_banker
from dond.analysis.caution import QUICK_CASES, limit
from dond.analysis.effort import UNLIMITED, Effort
from dond.analysis.imagine import ending
from dond.analysis.judging import Call, judge
from dond.analysis.measure import Clue, is_trifling
from dond.analysis.outlook import is_estimated, own_money
from dond.analysis.people import chance_of_deal
from dond.analysis.standing import deal_can_score_for_the_banker
from dond.rules.board import Board
from dond.rules.events import Moved
from dond.rules.match import Match
from dond.rules.money import Money
from dond.words.things import winnings


class Decision(NamedTuple):
    """How one round's bargaining ended. docs/coach.md says what each field is."""

    round: int
    cases_left: int
    offer: Money
    choice: Literal["deal", "no_deal", "counter"]
    advice: Call
    cost: Money
    mean: Money
    play_on: Money
    average: Money
    deal_chance: float
    sure_limit: Money | None
    win_by_deal: float | None
    win_by_no_deal: float | None

    @property
    def mistaken(self) -> bool:
        return {self.choice, self.advice} == {"deal", "no_deal"}


class Review(NamedTuple):
    game: int  # From 0.
    player: str
    should_have_dealt: Literal["yes", "no", "either"]
    won: Money
    held: Money
    cost: Money
    luck: Money
    decisions: tuple[Decision, ...]


def games(match: Match) -> Iterator[list[Moved]]:
    """The moves of each game. The last may be unfinished."""
    again, moves = Match.of(match.setup), []
    for move in match.moves:
        again = again.play(move)
        moved = again.events[0]
        assert isinstance(moved, Moved)
        moves.append(moved)
        if moved.after.step is None:
            yield moves
            moves = []
    if not match.finished:
        yield moves


def review_match(match: Match, share: float | None) -> Iterator[Review]:
    for _, moves in zip(range(match.games_finished), games(match), strict=False):
        yield review(moves, share)


def review(moves: list[Moved], share: float | None = None, effort: Effort = UNLIMITED) -> Review:
    game, board = moves[-1].after, moves[-1].after.setup.board
    answers = [each for each in moves if each.move.type in ("deal", "no_deal")]
    effort /= max(1, sum(is_estimated(each.before) for each in answers))
    decisions = tuple(_decision(each, share, effort) for each in answers)
    # The same measure as the decisions: winnings, less what they scored for the rivals.
    last = answers[-1].before
    assert game.own_prize is not None
    deal = answers[-1].move.amount  # A gamble may have undone it since.
    result = float(own_money(last)(np.array(ending(last, deal, game.own_prize), float)))
    result += winnings(game) - (board.amounts[game.own_prize] if deal is None else deal)
    cost, turning = sum(each.cost for each in decisions), turning_point(decisions)
    return Review(
        game=game.number,
        player=game.setup.players[game.contestant],
        should_have_dealt=_ANSWERS[turning.advice] if turning else "no",
        won=winnings(game),
        held=board.amounts[game.own_prize],
        cost=cost,
        luck=round(result - fmean(board.amounts) + cost),
        decisions=decisions,
    )


_ANSWERS: dict[Call, Literal["yes", "no", "either"]] = {
    "deal": "yes",
    "no_deal": "no",
    "either": "either",
}


def turning_point(decisions: tuple[Decision, ...]) -> Decision | None:
    """What "should I have dealt?" asks about: the deal, or else the offer most worth taking."""
    if decisions[-1].choice == "deal":
        return decisions[-1]
    tempting = (each for each in decisions if each.advice != "no_deal")
    return max(tempting, key=lambda each: (each.advice == "deal", each.offer), default=None)


def clues(review: Review, board: Board) -> list[Clue]:
    """The decisions that tell of caution."""
    return [
        Clue(round(each.sure_limit / board.top, 4), each.choice == "deal")
        for each in review.decisions
        if each.sure_limit is not None
        and each.choice != "counter"
        and not is_trifling(each.mean * each.cases_left, board)
    ]


def _decision(moved: Moved, share: float | None, effort: Effort) -> Decision:
    game, board, left = moved.before, moved.before.setup.board, moved.before.amounts_left
    if moved.move.amount is not None:
        choice: Literal["deal", "no_deal", "counter"] = "deal"
        offer = moved.move.amount
    else:  # A Banker who walks away takes the offer before with them. That was nobody's no deal.
        choice = "no_deal" if moved.move.seat == game.contestant else "counter"
        offer = next(each.amount for each in reversed(game.offers) if each.kind == "offer")
    advice, play_on, average, _, chances = judge(game, offer, share, effort)
    for_money = not (chances or deal_can_score_for_the_banker(game)) and len(left) <= QUICK_CASES
    sure = limit(board, left, offer, find_banker(board)) * board.top if for_money else None
    decision = Decision(
        round=game.round,
        cases_left=len(left),
        offer=offer,
        choice=choice,
        advice=advice,
        cost=0,
        mean=mean(game),
        play_on=play_on,
        average=average,
        deal_chance=round(chance_of_deal(board, left, offer), 4),
        sure_limit=None if sure is None else round(sure),
        win_by_deal=round(chances.deal, 4) if chances else None,
        win_by_no_deal=round(chances.play_on, 4) if chances else None,
    )
    costly = decision.mistaken and chances is None
    return decision._replace(cost=abs(offer - play_on)) if costly else decision
