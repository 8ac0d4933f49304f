"""The figures on a chart."""

from dond.analysis.aids import about, round_step
from dond.rules.board import Board
from dond.rules.money import Money
from dond.views.schema import Figure
from dond.words.language import Language


def figure(amount: Money, board: Board, language: Language) -> Figure:
    """Drawn where it is, and worded as one would say it."""
    return {"amount": amount, "text": language.money_of(board)(about(amount))}


def scale(most: Money, board: Board, language: Language) -> list[Figure]:
    """About four round steps, from zero to at least `most`."""
    step = round_step(most / 4)
    return [figure(amount, board, language) for amount in range(0, max(1, most) + step, step)]
