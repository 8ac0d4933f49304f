"""The coach, for Python programs. NumPy is loaded only when it is asked something."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from dond.analysis.television import on_board
from dond.analysis.toss import share_of
from dond.rules.arguments import A_BOARD, A_MATCH, expect
from dond.rules.board import Board
from dond.rules.errors import DondError
from dond.rules.match import Match
from dond.rules.message import in_english
from dond.rules.money import MOST, Money
from dond.rules.text import as_written

if TYPE_CHECKING:
    from dond.analysis.advice import Advice
    from dond.analysis.review import Review


def advise(
    board: Board, left: Iterable[Money], offer: Money | None = None, *, sure: Money | None = None
) -> Advice:
    """Deal or no deal, against the television Banker. Without `sure` it goes by averages.

    `sure` is the least that you would take over a coin toss for the top prize or nothing.
    """
    from dond.analysis import advice
    from dond.analysis.bankers import find_banker
    from dond.analysis.caution import caution_for
    from dond.analysis.payoffs import Caution

    expect(board, Board, A_BOARD)
    caution = Caution() if sure is None else caution_for(_amount(sure), board)
    offer = None if offer is None else _amount(offer)
    return advice.advise(board, sorted(on_board(board, left)), offer, find_banker(board), caution)


def review(match: Match, *, sure: Money | None = None) -> list[Review]:
    """Each finished game, judged. Without `sure` that is for a typical contestant."""
    from dond.analysis.review import review_match

    expect(match, Match, A_MATCH)
    return list(review_match(match, None if sure is None else share_of(_amount(sure), match.board)))


def _amount(value: Money) -> Money:
    if isinstance(value, bool) or not hasattr(value, "__index__") or not 0 <= value <= MOST:
        why = in_english("An amount must be a whole number of hundredths, from 0, and not {value}.")
        raise DondError(why.given(value=as_written(value)))
    return int(value)
