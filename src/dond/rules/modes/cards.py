"""The UK card game (C1 to C6)."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from dond.rules.flow import Reveal, Swap, play_out, reveal_own
from dond.rules.game import Game, Step
from dond.rules.message import msg
from dond.rules.modes.mode import Mode
from dond.rules.money import Money
from dond.rules.moves import Move
from dond.rules.options import Options
from dond.rules.turn import Turn


@dataclass(frozen=True)
class Flip:
    """C3."""

    reveal: Reveal

    def turn(self, game: Game) -> Turn:
        flippers = game.others or [game.banker]
        seat = flippers[len(game.opened) % len(flippers)]
        return Turn("flip", seat, ("flip",), (self.reveal.case,))

    def play(self, game: Game, move: Move) -> Game:
        return game.then(self.reveal)


@dataclass(frozen=True)
class OfferSwap:
    """C6."""

    def turn(self, game: Game) -> Turn:
        return Turn("offer_swap", game.banker, ("offer_swap", "pass"))

    def play(self, game: Game, move: Move) -> Game:
        return game.then(Swap() if move.type == "offer_swap" else reveal_own(game))


class Cards(Mode):
    name = "cards"
    title = msg("The card game")
    summary = msg("The UK card game. Everyone takes a turn as Banker, and scores by buying cheap.")
    uses_cards = True
    people = range(2, 13)
    board = "uk"
    defaults: ClassVar[Mapping[str, object]] = {"counters": 0}

    def games(self, people: int, options: Options) -> int:
        """C1, C2."""
        return 4 if people == 2 else people

    def seating(self, people: int, number: int, last: Game | None) -> tuple[int, int]:
        """C2: of two people, the leader after two games banks the third. Level, G11 goes on."""
        if people > 2 or last is None:
            return super().seating(people, number, last)
        if number == 2:
            return (1, 0) if last.scores[1] > last.scores[0] else (0, 1)
        return last.contestant, last.banker

    def before_reveal(self, game: Game, reveal: Reveal) -> Step:
        return Flip(reveal)

    def after_deal(self, game: Game) -> Game:
        return play_out(game)

    def after_last_offer(self, game: Game) -> Game:
        return game.then(OfferSwap())

    def score_case(self, game: Game, amount: Money) -> Game:
        """C4, C5."""
        if game.deal is None:
            return super().score_case(game, amount)
        return game.pay("bank", game.banker, max(0, amount - game.deal), "margin")
