"""The US board game for a group (K1 to K13)."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import ClassVar

from dond.rules.board import US, Board
from dond.rules.errors import DondError
from dond.rules.flow import MakeOffer, Reveal, Swap, reveal_own
from dond.rules.game import Game, Guess, Opened, Purse, Step
from dond.rules.message import msg
from dond.rules.modes.mode import Mode, Stakes
from dond.rules.money import Money, whole
from dond.rules.moves import Move
from dond.rules.turn import Turn

STAKE = whole(5_000)  # K2
FREE_PRIZE = whole(5_000)  # K5
LAST_ROUND = 10  # K11
FEES = tuple(whole(5_000) * round for round in range(1, LAST_ROUND + 1))  # K6
RESERVE = whole(1_000_000)  # K7
HOLDERS_CASE = whole(750)  # K8
BANKERS_CASE = 1  # K9


def holder(game: Game, case: int) -> int | None:
    """K3: who a case lies in front of, or None for the centre."""
    if case == game.swapped and game.own is not None:  # K12: it took the other's place.
        case = game.own
    return _runs(tuple(game.others))[case - 1]


@cache
def _runs(holders: tuple[int, ...]) -> tuple[int | None, ...]:
    each, centre = divmod(len(US.amounts), len(holders))
    return (*(seat for seat in holders for _ in range(each)), *[None] * centre)


def may_spend(game: Game, seat: int) -> Money:
    """K7. Seats bank in order, so a seat above the game's number has yet to."""
    return max(0, game.scores[seat] - (RESERVE if seat > game.number else 0))


@dataclass(frozen=True)
class MakeGuess:
    """K4, K6."""

    seat: int
    case: int
    then: Step
    free: bool = True

    def turn(self, game: Game) -> Turn:
        fee, budget = FEES[game.round - 1], may_spend(game, self.seat)
        paid = ((False,) if self.free else ()) + ((True,) if fee <= budget else ())
        return Turn(
            "guess",
            self.seat,
            ("guess", "pass") if paid else ("pass",),
            (self.case,),
            amounts=game.amounts_left,
            paid=paid,
            fee=fee,
            may_spend=budget,
        )

    def play(self, game: Game, move: Move) -> Game:
        if move.amount is None:
            return game.then(self.then)
        if move.paid:
            game = game.pay(self.seat, "kitty", FEES[game.round - 1], "fee")
        guess = Guess(self.seat, self.case, move.amount, bool(move.paid))
        return game._replace(guess=guess, step=self.then)


class Kitty(Mode):
    name = "kitty"
    title = msg("The kitty")
    summary = msg(
        "The US board game for a group. Guess the cases you hold, haggle, and win the kitty."
    )
    seconds_a_case = 18
    people = range(3, 7)
    any_board = False
    defaults: ClassVar[Mapping[str, object]] = {
        "counters": 5,
        "kitty_750": "holder",
        "last_offer": True,
        "banker_pays": True,
        "last_guess": "holder",
    }
    starting_cash = whole(1_125_000)  # K1
    fees = FEES
    kittys_cards = (BANKERS_CASE, HOLDERS_CASE)

    def check_board(self, board: Board) -> None:
        if not board.plays_like(US):
            raise DondError(msg("The mode kitty needs the amounts and rounds of the us board."))

    def before_game(self, game: Game) -> Game:
        """K2."""
        return game if game.kitty else game.pay("bank", "kitty", STAKE, "stake")

    def before_reveal(self, game: Game, reveal: Reveal) -> Step:
        """K4."""
        return _holders_guess(game, reveal.case, reveal)

    def score_deal(self, game: Game, amount: Money) -> Game:
        """K10."""
        return game.pay(game.banker, game.contestant, amount, "deal")

    def after_deal(self, game: Game) -> Game:
        """K10."""
        assert game.own is not None
        return game.then(MakeGuess(game.banker, game.own, reveal_own(game), free=False))

    def after_last_offer(self, game: Game) -> Game:
        """K11."""
        again = game.round < LAST_ROUND and game.setup.options.last_offer
        return game._replace(round=LAST_ROUND, step=MakeOffer() if again else Swap())

    def after_swap(self, game: Game) -> Step:
        """K12."""
        if game.setup.options.last_guess == "contestant":
            assert game.own is not None
            return MakeGuess(game.contestant, game.own, reveal_own(game))
        return _holders_guess(game, game.closed[0], reveal_own(game))

    def score_case(self, game: Game, amount: Money) -> Game:
        """K13."""
        payer: Purse = game.banker if game.setup.options.banker_pays else "bank"
        return game.pay(payer, game.contestant, amount, "case") if game.deal is None else game

    def score_reveal(self, game: Game, opened: Opened) -> Game:
        """K5, K8, K9."""
        amount, guess = US.amounts[opened.prize], game.guess
        if guess and guess.case == opened.case:
            game = game._replace(guess=None)
            if guess.amount == amount:
                game = game.pay("bank", guess.seat, amount if guess.paid else FREE_PRIZE, "guess")
        taker = _takes_kitty(game, opened, amount)
        return game if taker is None else game.pay("kitty", taker, game.kitty, "kitty")

    def stakes(self, game: Game) -> Stakes:
        holders = list(_runs(tuple(game.others)))
        if game.swapped:
            holders[game.swapped - 1] = holder(game, game.swapped)
        budgets = tuple(may_spend(game, seat) for seat in range(len(game.scores)))
        return Stakes(tuple(holders), budgets, FREE_PRIZE)


def _holders_guess(game: Game, case: int, then: Step) -> Step:
    seat = holder(game, case)
    return then if seat is None else MakeGuess(seat, case, then)


def _takes_kitty(game: Game, opened: Opened, amount: Money) -> int | None:
    if amount == HOLDERS_CASE:  # K8
        if game.setup.options.kitty_750 == "contestant":
            return game.contestant
        return None if opened.case == game.own else holder(game, opened.case)
    if amount == BANKERS_CASE:  # K9
        return None if opened.round is None and game.deal is None else game.banker
    return None
