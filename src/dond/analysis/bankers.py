"""The Bankers that the solver can play against. An offer depends on the amounts left alone."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from dond.analysis.television import power_mean, television
from dond.rules.board import Board
from dond.rules.errors import DondError
from dond.rules.message import plural
from dond.rules.money import Money
from dond.rules.text import quoted

TELEVISION = "television"


class Banker(NamedTuple):
    """It offers floor + share * the power mean of (amount - floor)."""

    terms: Mapping[int, tuple[float, float]]  # The share and the power, by cases left.
    floor: Money
    clamped: bool  # To the lowest and highest amounts left.
    model: str

    def offer(self, left: Sequence[Money]) -> float:
        share, power = self.terms[len(left)]
        offer = self.floor + share * power_mean([amount - self.floor for amount in left], power)
        return min(max(offer, min(left)), max(left)) if self.clamped else offer


def find_banker(board: Board, model: str = TELEVISION) -> Banker:
    if model == TELEVISION:
        return Banker(
            {size: television(board).terms(size) for size in board.offer_sizes},
            board.amounts[0],
            clamped=True,
            model=model,
        )
    kind, _, figures = model.partition(":")
    try:
        shares = [float(figure) for figure in figures.split(",")]
    except ValueError:
        shares = []
    rounds = len(board.rounds)
    if kind != "shares" or len(shares) != rounds or not all(0 <= share <= 100 for share in shares):
        example = ",".join(f"{math.ceil(10 * (at + 1) / rounds) / 10:g}" for at in range(rounds))
        why = plural(
            "{model} is no Banker for this board: use television, or a share of the mean "
            "from 0 to 100 for its one round, as in shares:{example}.",
            "{model} is no Banker for this board: use television, or a share of the mean "
            "from 0 to 100 for each of its {count} rounds, as in shares:{example}.",
            rounds,
        )
        raise DondError(why.given(model=quoted(model), example=example))
    return Banker(
        {size: (share, 1) for size, share in zip(board.offer_sizes, shares, strict=True)},
        0,
        clamped=False,
        model=model,
    )
