"""The one question that tells a person's caution: a sure amount, or a coin toss for the top prize?

The answer is kept as a share of the top prize, so that it carries from one board to another.
"""

from dond.analysis.aids import about
from dond.rules.board import Board
from dond.rules.errors import DondError
from dond.rules.message import Amount, Message, msg
from dond.rules.money import Money

BY_AVERAGES = 0.5
STEPS = ("answer", "gamble", "last_box")  # Where a hint depends on caution.
TYPICAL = 0.28  # Of television's contestants. scripts/fit_caution.py measures it.
LEAST, MOST = 0.001, 0.9  # The shares between which an offer's limit is looked for.
NEAR_LEAST = 1.1 * LEAST  # A limit below this may be any lower.
BOLDEST_SHARE = 0.5 ** (1 / 11)  # At the boldest risk that the solver can take.
PERCENTS = (2, 5, 10, 15, 20, 25, 30, 35, 40, 45, 50, 60, 70)  # The answers on offer.


def question(board: Board) -> Message:
    return msg(
        "You may toss a coin for {top} or nothing. What is the least you would take instead?",
        top=Amount(board.top, board.unit),
    )


def share_of(sure: Money, board: Board) -> float:
    if not board.top:
        raise DondError(
            msg("Every prize on this board is nothing, so caution makes no difference.")
        )
    if not 0 < sure <= (most := int(BOLDEST_SHARE * board.top)):
        raise out_of_reach(board, 1, most)
    return sure / board.top


def out_of_reach(board: Board, least: Money, most: Money) -> DondError:
    why = msg("Against a coin toss for {top}, the sure amount must be from {least} to {most}.")
    top, low, high = (Amount(each, board.unit) for each in (board.top, least, most))
    return DondError(why.given(top=top, least=low, most=high))


def sure_amount(share: float, board: Board) -> Amount:
    return Amount(about(share * board.top), board.unit)


def roughly(share: float, board: Board) -> Amount:
    """To two figures, for a share that has been worked out and not given."""
    return Amount(round(float(f"{share * board.top:.2g}")), board.unit)
