"""The figures on a chart."""

from dond.analysis.aids import about, round_step
from dond.rules.board import Board
from dond.rules.money import Money
from dond.views.schema import Figure
from dond.words.money import money_of


def figure(amount: Money, board: Board) -> Figure:
    """Drawn where it is, and worded as one would say it."""
    return {"amount": amount, "text": money_of(board)(about(amount))}


def scale(most: Money, board: Board) -> list[Figure]:
    """About four round steps, from zero to at least `most`."""
    step = round_step(most / 4)
    return [figure(amount, board) for amount in range(0, max(1, most) + step, step)]
