"""What the host tells the room between offers. Each thing is told when it first comes true."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from dond.rules.board import Board
from dond.rules.game import Game, Offer
from dond.rules.message import Value, any_of
from dond.words.lines.line import Remark, offer_said, prize_said


class Floor(NamedTuple):
    """The board just after a reveal."""

    board: Board
    gone: tuple[int, ...]  # Prizes, in the order that they went.

    def went(self, prize: int) -> bool:
        """Just now, and no other prize has its amount."""
        amounts = self.board.amounts
        return self.gone[-1] == prize and amounts.count(amounts[prize]) == 1

    def high(self, prize: int) -> bool:
        """On the right-hand ladder."""
        return prize >= self.lows

    @property
    def lows(self) -> int:
        return (len(self.board.amounts) + 1) // 2

    @property
    def highs_left(self) -> int:
        return len(set(range(self.lows, len(self.board.amounts))).difference(self.gone))

    @property
    def left(self) -> int:
        return len(self.board.amounts) - len(self.gone)

    @property
    def two_to_go(self) -> bool:
        sizes = self.board.offer_sizes
        return self.left - 2 in sizes[1:] and not {self.left, self.left - 1} & set(sizes)


AFTER_A_REVEAL: dict[str, Callable[[Floor], bool]] = {
    "top_goes": lambda f: f.went(len(f.board.amounts) - 1),
    "no_lows": lambda f: f.highs_left == f.left,
    "one_high": lambda f: f.highs_left == 1 and f.high(f.gone[-1]),
    "bottom_goes": lambda f: f.went(0),
    "three_low": lambda f: len(f.gone) > 2 and not any(map(f.high, f.gone[-3:])),
    "three_high": lambda f: len(f.gone) > 2 and all(map(f.high, f.gone[-3:])),
    "top_three": lambda f: max(f.gone) < len(f.board.amounts) - 3 and f.two_to_go,
    "halfway": lambda f: f.left == len(f.gone),
}


def after_a_reveal(game: Game) -> Remark | None:
    """Only the top prize is worth speaking twice running for."""
    board, gone = game.setup.board, tuple(each.prize for each in game.opened)
    topic = _news(board, gone)
    if topic is None or (topic != "top_goes" and len(gone) > 1 and _news(board, gone[:-1])):
        return None
    return Remark(topic, _values(game))


@lru_cache(maxsize=2_048)  # Every view until the next reveal asks again.
def _news(board: Board, gone: tuple[int, ...]) -> str | None:
    now = Floor(board, gone)
    for topic, true in AFTER_A_REVEAL.items():
        if true(now) and not any(true(Floor(board, gone[:n])) for n in range(1, len(gone))):
            return topic
    return None


def after_a_refusal(game: Game) -> Remark | None:
    board, left = game.setup.board, game.amounts_left
    *earlier, offer = {each.round: each for each in game.offers if each.kind == "offer"}.values()

    def large(each: Offer) -> bool:
        return each.amount * len(board.amounts) > sum(board.amounts)

    if len(left) == 2:
        topic = "finale" if left[0] < left[1] else None
    elif len(set(left)) == len(left) == 3:
        topic = "three_left"
    elif large(offer) and not any(map(large, earlier)):
        topic = "brave"
    else:
        just_done, *to_come = board.rounds[offer.round - 1 :]
        topic = "singly" if just_done > 1 and set(to_come) == {1} else None
    return Remark(topic, _values(game) | {"offer": offer_said(game, offer)}) if topic else None


def _values(game: Game) -> dict[str, Value]:
    board, left = game.setup.board, game.left
    return {
        "gone": prize_said(board, game.opened[-1].prize),
        "low": prize_said(board, left[0]),
        "top": prize_said(board, left[-1]),
        "prizes": any_of(prize_said(board, prize) for prize in left[:3]),
    }
