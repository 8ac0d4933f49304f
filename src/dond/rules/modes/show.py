"""The television game (S1), and its two twists (S2, S3)."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from dond.rules.flow import WouldOffer, play_out, reveal_own
from dond.rules.game import Game, Step
from dond.rules.last_box import OUTCOMES
from dond.rules.message import msg
from dond.rules.modes.mode import Mode
from dond.rules.moves import Move
from dond.rules.options import Options
from dond.rules.turn import Turn


@dataclass(frozen=True)
class OfferGamble(WouldOffer):
    """The Banker's side of S2."""

    def turn(self, game: Game) -> Turn:
        turn = super().turn(game)
        return turn._replace(moves=(*turn.moves, "offer_gamble"))

    def play(self, game: Game, move: Move) -> Game:
        return game.then(Gamble()) if move.type == "offer_gamble" else super().play(game, move)


@dataclass(frozen=True)
class Gamble:
    """S2."""

    def turn(self, game: Game) -> Turn:
        return Turn("gamble", game.contestant, ("gamble", "pass"))

    def play(self, game: Game, move: Move) -> Game:
        if move.type == "gamble":
            game = game.pay(game.contestant, "bank", game.taken, "gamble")
            game = game._replace(deal=None, handed_back=game.deal)
        return game.then(reveal_own(game))


@dataclass(frozen=True)
class LastBox:
    """S3."""

    outcomes: tuple[str, ...]

    def turn(self, game: Game) -> Turn:
        return Turn("last_box", game.contestant, ("buy", "pass"), outcomes=self.outcomes)

    def play(self, game: Game, move: Move) -> Game:
        return game._replace(bought=move.type == "buy", step=Unbox(self.outcomes))


@dataclass(frozen=True)
class Unbox:
    """The dealer's side of S3."""

    outcomes: tuple[str, ...]

    def turn(self, game: Game) -> Turn:
        return Turn("unbox", None, ("unbox",), outcomes=self.outcomes)

    def play(self, game: Game, move: Move) -> Game:
        assert move.outcome is not None
        gain = game.if_bought(move.outcome) - game.taken if game.bought else 0
        game = game._replace(outcome=move.outcome, step=None)
        if gain < 0:
            return game.pay(game.contestant, "bank", -gain, "last_box")
        return game.pay("bank", game.contestant, gain, "last_box")


def is_twist(turn: Turn) -> bool:
    return "offer_gamble" in turn.moves or turn.step in ("gamble", "last_box", "unbox")


class Show(Mode):
    name = "show"
    title = msg("The television game")
    summary = msg("Each contestant in turn takes on the Banker, and the biggest winnings win.")
    people = range(2, 42)
    defaults: ClassVar[Mapping[str, object]] = {
        "counters": 0,
        "laps": 1,
        "gamble": False,
        "last_box": "none",
    }

    def games(self, people: int, options: Options) -> int:
        return (people - 1) * options.laps

    def seating(self, people: int, number: int, last: Game | None) -> tuple[int, int]:
        return 0, 1 + number % (people - 1)

    def rivals(self, people: int) -> range:
        return range(1, people)

    def after_deal(self, game: Game) -> Game:
        return play_out(game)

    def would_offer(self, game: Game) -> Step:
        last = game.round == len(game.setup.board.rounds)
        return OfferGamble() if last and game.setup.options.gamble else WouldOffer()

    def after_last_reveal(self, game: Game) -> Step | None:
        outcomes = OUTCOMES.get(game.setup.options.last_box)
        return LastBox(outcomes) if outcomes else None
