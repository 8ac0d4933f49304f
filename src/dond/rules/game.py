"""The state of one game. It holds only what everyone at the table knows."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol, TypeAlias

from dond.rules.board import Board
from dond.rules.last_box import unboxed
from dond.rules.money import Money
from dond.rules.moves import Move
from dond.rules.options import Options
from dond.rules.turn import Turn

if TYPE_CHECKING:
    from dond.rules.modes.mode import Mode

Purse: TypeAlias = int | Literal["bank", "kitty"]
Reason = Literal["deal", "case", "margin", "fee", "guess", "kitty", "stake", "gamble", "last_box"]


@dataclass(frozen=True, slots=True)
class Setup:
    """What stays the same for a whole match."""

    mode: Mode
    players: tuple[str, ...]
    board: Board
    options: Options
    # Seats whose players gave no name: the Banker, or someone who plays alone. No rule reads it.
    unnamed: frozenset[int] = field(default=frozenset(), compare=False)
    # Nobody is in the contestant's seat, since a room's players share it. No rule reads it.
    everyone: bool = field(default=False, compare=False)

    @property
    def games(self) -> int:
        return self.mode.games(len(self.players), self.options)


class Payment(NamedTuple):
    """Money moving. No score changes in any other way."""

    payer: Purse
    payee: Purse
    amount: Money
    reason: Reason


class Opened(NamedTuple):
    case: int
    prize: int
    round: int | None  # None for the reveals that close a game.


class Offer(NamedTuple):
    """A figure that was named: by the Banker, as a counter, or in the playing out."""

    round: int
    amount: Money
    kind: Literal["offer", "counter", "would_offer"]
    left: tuple[int, ...]
    label: str | None = None


class Guess(NamedTuple):
    seat: int
    case: int
    amount: Money
    paid: bool


class Step(Protocol):
    """A point at which the game waits for one move."""

    def turn(self, game: Game) -> Turn: ...

    def play(self, game: Game, move: Move) -> Game:
        """The game after a move that `turn` allows, waiting at its next step."""


class Game(NamedTuple):
    setup: Setup
    number: int  # From 0.
    banker: int
    contestant: int
    scores: tuple[Money, ...]  # The match's running scores.
    kitty: Money
    step: Step | None  # None once the game is over.
    closed: tuple[int, ...]  # Case numbers, without the contestant's own.
    left: tuple[int, ...]  # Prizes not yet revealed.
    round: int = 1
    to_open: int = 0
    own: int | None = None
    swapped: int | None = None  # The case that the contestant gave up.
    deal: Money | None = None
    guess: Guess | None = None  # Made, and waiting for its reveal.
    opened: tuple[Opened, ...] = ()
    offers: tuple[Offer, ...] = ()
    payments: tuple[Payment, ...] = ()
    handed_back: Money | None = None  # The deal that a gamble undid. `deal` is then None again.
    bought: bool = False  # The last box.
    outcome: str | None = None  # What it held, bought or not.

    @property
    def amounts_left(self) -> tuple[Money, ...]:
        """What is still on the board, the contestant's own case included."""
        return self.amounts(self.left)

    def amounts(self, prizes: tuple[int, ...]) -> tuple[Money, ...]:
        amounts = self.setup.board.amounts
        return tuple([amounts[prize] for prize in prizes])

    @property
    def own_prize(self) -> int | None:
        """What the contestant's case held, once it has been revealed."""
        return next((each.prize for each in self.opened[-2:] if each.case == self.own), None)

    @property
    def taken(self) -> Money:
        """The winnings before any last box: the deal, or else the case, once it is revealed."""
        if self.deal is not None:
            return self.deal
        assert self.own_prize is not None
        return self.setup.board.amounts[self.own_prize]

    def if_bought(self, outcome: str) -> Money:
        """The winnings with a last box that has this outcome."""
        return unboxed(outcome, self.taken, self.setup.board.top)

    @property
    def gains(self) -> tuple[Money, ...]:
        """What each seat has won or lost in this game."""
        gains = [0] * len(self.scores)
        for payer, payee, amount, _ in self.payments:
            if isinstance(payer, int):
                gains[payer] -= amount
            if isinstance(payee, int):
                gains[payee] += amount
        return tuple(gains)

    @property
    def others(self) -> list[int]:
        """Everyone but the Banker and the contestant, from the contestant's left."""
        seats = (*range(self.contestant + 1, len(self.scores)), *range(self.contestant))
        return [seat for seat in seats if seat != self.banker]

    def then(self, step: Step | None) -> Game:
        return self._replace(step=step)

    def pay(self, payer: Purse, payee: Purse, amount: Money, reason: Reason) -> Game:
        if not amount:
            return self
        scores, kitty = list(self.scores), self.kitty
        for purse, change in ((payer, -amount), (payee, amount)):
            if isinstance(purse, int):
                scores[purse] += change
            elif purse == "kitty":
                kitty += change
        payments = (*self.payments, Payment(payer, payee, amount, reason))
        return self._replace(scores=tuple(scores), kitty=kitty, payments=payments)

    def __repr__(self) -> str:
        return f"<Game {self.number + 1}, round {self.round}, {len(self.left)} cases closed>"
