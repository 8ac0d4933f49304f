"""The offers of the Banker on television. scripts/fit_television.py fits the numbers."""

import json
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from importlib.resources import files
from numbers import Real
from typing import Any, NamedTuple

from dond.boards.builtin import MODELS
from dond.rules.arguments import A_BOARD, expect
from dond.rules.board import US, Board
from dond.rules.errors import DondError
from dond.rules.game import Game
from dond.rules.message import any_of, in_english, msg
from dond.rules.money import Money, whole
from dond.rules.text import as_written


class Fit(NamedTuple):
    powers: Sequence[float]  # By round. Below 1, one large amount counts for less than in the mean.
    shares: Sequence[float]  # By round.
    memory: float  # How much of the last offer's generosity carries over.


@dataclass(frozen=True)
class Television:
    board: Board
    fit: Fit

    def terms(self, cases: int) -> tuple[float, float]:
        """The share and the power of the offer that comes with so many cases closed."""
        sizes = self.board.offer_sizes
        if cases not in sizes:
            why = msg("Offers come with {sizes} cases left, not {number}.")
            raise DondError(why.given(sizes=any_of(sizes), number=cases))
        return self.fit.shares[sizes.index(cases)], self.fit.powers[sizes.index(cases)]

    def base(self, left: Sequence[Money]) -> float:
        """The offer with no memory, before it is kept between the amounts left."""
        # Measured from the lowest prize, so that a board of 100 to 110 still has a range of offers.
        floor, (share, power) = self.board.amounts[0], self.terms(len(left))
        return floor + share * power_mean([amount - floor for amount in left], power)

    def offer(
        self, left: Sequence[Money], previous: tuple[Sequence[Money], float] | None = None
    ) -> float:
        offer = self.base(left)
        if previous and (expected := self.base(previous[0])):
            generosity = min(max(previous[1] / expected, 1 / math.e), math.e)
            offer *= generosity**self.fit.memory
        return min(max(offer, min(left)), max(left))


def power_mean(amounts: Sequence[Money], power: float) -> float:
    return math.pow(sum(math.pow(amount, power) for amount in amounts) / len(amounts), 1 / power)


def finest_offer(board: Board) -> Money:
    """Where the prizes are whole sweets or yen, so are the offers."""
    return 1 if math.gcd(*board.amounts) % whole(1) else whole(1)


@lru_cache(maxsize=64)
def original(board: Board) -> tuple[Board, int]:
    """The built-in board that this is so many times over, in any unit. Or else itself, once."""
    for known in MODELS:
        times = board.top // known.top
        scaled = tuple(amount * times for amount in known.amounts)
        if times and (board.amounts, board.rounds) == (scaled, known.rounds):
            return known, times
    return board, 1


def as_on_the_show(offer: float, left: Sequence[Money], board: Board) -> Money:
    """Rounded on the original board, so that three times the prizes is three times the offer."""
    (known, times), low, high = original(board), min(left), max(left)
    if low % times or high % times:  # They are somebody's offers, and not prizes.
        known, times = board, 1
    return times * _rounded(offer / times, low // times, high // times, known)


def _rounded(offer: float, low: Money, high: Money, board: Board) -> Money:
    """To two figures, or three for a fortune, and kept between low and high."""
    offer = min(max(offer, low), high)
    finest = 1 if low % whole(1) or high % whole(1) else finest_offer(board)
    figures = 3 if offer >= whole(100_000) else 2
    step = max(finest, 10 ** max(0, len(str(round(offer))) - figures))
    while step > finest and step * 4 > high - low:  # Close amounts need finer steps.
        step //= 10
    margin = step if high - low > finest else 0  # To match either end is no offer at all.
    fewest, most = (low + margin) // step, -((margin - high) // step)
    return int(min(max(round(offer / step), fewest), most) * step)


def last_round(game: Game) -> tuple[Sequence[Money], Money] | None:
    """What the Banker remembers: the amounts and the opening offer of the round before."""
    for offer in game.offers:
        if offer.round == game.round - 1:
            return game.amounts(offer.left), offer.amount
    return None


def fitted_to(board: Board) -> dict[str, Any]:
    """The figures of the show that is played on this board, at any scale, if there is one."""
    fits = json.loads(files("dond.analysis").joinpath("television.json").read_text("utf-8"))
    known, _ = original(board)
    return dict(fits.get(known.name, {})) if known in MODELS else {}


@lru_cache(maxsize=64)
def television(board: Board) -> Television:
    """The show's own Banker on its board, at any scale. Others get the US one, stretched."""
    if own := fitted_to(board):
        return Television(board, Fit(own["powers"], own["shares"], own["memory"]))
    us, rounds = television(US).fit, len(board.rounds)

    def stretched(by_round: Sequence[float]) -> list[float]:
        """From the first round's figure to the last's. An only round is a last one."""
        last = len(by_round) - 1
        places = [round(last * done / (rounds - 1)) for done in range(rounds - 1)]
        return [by_round[place] for place in (*places, last)]

    # Capped, because a share above 1 pays over the mean on a board with no jackpot.
    shares = [min(share, 1) for share in stretched(us.shares)]
    return Television(board, Fit(stretched(us.powers), shares, us.memory))


def typical_offer(
    board: Board,
    left: Iterable[Money],
    previous: tuple[Iterable[Money], Money] | None = None,
) -> Money:
    """The television Banker's offer, with no noise.

    `left` is the amounts still closed, and `previous` the `(left, offer)` of the round before.
    """
    expect(board, Board, A_BOARD)
    match previous or None:
        case None:
            before = None
        case [Iterable() as amounts, offer, *_] if isinstance(offer, Real):
            before = on_board(board, amounts), float(offer)
        case _:
            why = in_english(
                "The round before must be a pair, its amounts and its offer, not {value}."
            )
            raise DondError(why.given(value=as_written(previous)))
    return round(television(board).offer(on_board(board, left), before))


def on_board(board: Board, left: Iterable[Money]) -> list[Money]:
    expect(left, Iterable, in_english("The amounts left must be a list, not {value}."))
    amounts = list(left)
    for amount in amounts:
        if amounts.count(amount) > board.amounts.count(amount):
            why = in_english("The board {board} has no such amount, in hundredths: {amount}.")
            raise DondError(why.given(board=board.name, amount=str(amount)))
    return amounts
