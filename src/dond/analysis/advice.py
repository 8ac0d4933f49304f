"""Deal or no deal, from a position alone: the figures. `explaining` puts them into words."""

from collections.abc import Sequence
from statistics import fmean
from typing import Literal, NamedTuple

from dond.analysis.bankers import Banker
from dond.analysis.caution import limit, worth
from dond.analysis.effort import UNLIMITED, Effort
from dond.analysis.payoffs import Caution
from dond.analysis.people import chance_of_deal
from dond.rules.board import Board
from dond.rules.errors import DondError
from dond.rules.message import any_of, msg
from dond.rules.money import Money

CLOSE = 0.03  # Of what playing on adds to the lowest amount left. The Banker's noise is far more.


class Advice(NamedTuple):
    """docs/coach.md says what each is. Those from `close` on need an offer."""

    mean: Money
    play_on: Money
    advice: Literal["deal", "no_deal"] | None
    bounds: tuple[Money, Money] | None
    no_more_offers: Money
    next_lowest: Money | None
    next_highest: Money | None
    close: bool | None = None
    case_beats: float | None = None
    deal_chance: float | None = None
    sure_limit: Money | None = None


def is_close(offer: Money, play_on: Money, left: Sequence[Money]) -> bool:
    return abs(offer - play_on) <= CLOSE * abs(play_on - left[0])


def advise(
    board: Board,
    left: Sequence[Money],
    offer: Money | None,
    banker: Banker,
    caution: Caution,
    wealth: Money | None = None,
    effort: Effort = UNLIMITED,
) -> Advice:
    """`wealth` is what the asker said that they have, if they said."""
    if len(left) not in board.offer_sizes and (offer is not None or len(left) < len(board.amounts)):
        why = msg("Offers come with {sizes} amounts left, and that is {number}.")
        raise DondError(why.given(sizes=any_of(board.offer_sizes), number=len(left)))
    caution.check(left[0])
    value, bounds = worth(left, banker, caution)
    following = max((size for size in banker.terms if size < len(left)), default=0)
    advice = Advice(
        mean=round(fmean(left)),
        play_on=round(value),
        advice=None,
        bounds=bounds and (round(bounds[0]), round(bounds[1])),
        no_more_offers=round(caution.worth_of(left)),
        next_lowest=round(banker.offer(left[:following])) if following else None,
        next_highest=round(banker.offer(left[-following:])) if following else None,
    )
    if offer is None:
        return advice
    return advice._replace(
        advice="deal" if offer >= advice.play_on else "no_deal",
        close=is_close(offer, advice.play_on, left),
        case_beats=round(sum(amount > offer for amount in left) / len(left), 4),
        deal_chance=round(chance_of_deal(board, left, offer), 4),
        sure_limit=round(board.top * limit(board, left, offer, banker, wealth, effort)),
    )
