"""Whose turn it is and what they may do. Listing moves and checking one share this one source."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from dond.rules.errors import IllegalMove
from dond.rules.message import Amount, msg
from dond.rules.money import Money
from dond.rules.moves import Move
from dond.rules.text import listed

StepName = Literal[
    "pick", "open", "flip", "guess", "reveal", "offer", "answer", "haggle", "would_offer",
    "offer_swap", "swap",
]  # fmt: skip

_VERBS = {
    "pick": "pick a case",
    "open": "open a case",
    "flip": "flip the card",
    "reveal": "reveal the case",
    "offer": "make an offer",
    "no_deal": "say no deal",
    "offer_swap": "offer the swap",
    "keep": "keep their case",
    "skip": "skip to the end",
}


class Turn(NamedTuple):
    """`moves` lists the types that have a legal instance, and the other fields bound them."""

    step: StepName
    seat: int | None  # None is the dealer.
    moves: tuple[str, ...]
    cases: tuple[int, ...] = ()  # To choose from, or the one being flipped, guessed or revealed.
    prizes: tuple[int, ...] = ()  # What a reveal may show.
    low: Money = 0  # The bounds of an offer or a counter.
    high: Money = 0
    deal: Money | None = None  # The amount on the table.
    amounts: tuple[Money, ...] = ()  # What a guess may name.
    paid: tuple[bool, ...] = ()  # The kinds of guess allowed: False is free, True is paid.
    fee: Money = 0
    may_spend: Money = 0

    def move(self, type: str, value: int | None = None, *, paid: bool = False) -> Move:
        """A move for this turn. `value` is its case, its amount, or the prize of a reveal."""
        if type in ("pick", "open"):
            return Move(type, self.seat, case=value)
        if type == "reveal":
            return Move(type, case=self.cases[0] if self.cases else None, prize=value)
        if type == "deal" and value is None:
            value = self.deal
        return Move(type, self.seat, amount=value, paid=paid if type == "guess" else None)


def check(turn: Turn, move: Move, players: Sequence[str], unit: str) -> None:
    """Refuse a well-formed move that the turn does not allow."""
    if move.seat != turn.seat or move.type not in turn.moves:
        who = "the dealer" if turn.seat is None else players[turn.seat]
        choices = listed((_VERBS.get(kind, kind) for kind in turn.moves), "or")
        raise IllegalMove(f"Not now: it is for {who} to {choices}.")
    if move.case is not None and move.case not in turn.cases:
        choices = listed(turn.cases, "or")
        raise IllegalMove(f"The case to {move.type} must be {choices}, not {move.case}.")
    if move.prize is not None and move.prize not in turn.prizes:
        raise IllegalMove("That prize is not on the board now.")
    if move.amount is not None:
        _check_amount(turn, move, move.amount, unit)


def _check_amount(turn: Turn, move: Move, amount: Money, unit: str) -> None:
    match move.type:
        case "deal" if amount != turn.deal:
            why = msg("The amount on the table is {amount}.", amount=Amount(turn.deal or 0, unit))
        case "offer" if not turn.low <= amount <= turn.high:
            low, high = Amount(turn.low, unit), Amount(turn.high, unit)
            why = msg("An offer must be from {low} to {high}.", low=low, high=high)
        case "counter" if amount < turn.low:
            offer = Amount(turn.low - 1, unit)
            why = msg("A counter must be more than the offer of {offer}.", offer=offer)
        case "counter" if amount > turn.high:
            why = msg("A counter may be at most the top prize, {top}.", top=Amount(turn.high, unit))
        case "guess" if amount not in turn.amounts:
            why = msg("A guess must name an amount that is still on the board.")
        case "guess" if move.paid and True not in turn.paid:
            fee, most = Amount(turn.fee, unit), Amount(turn.may_spend, unit)
            why = msg("The fee is {fee}, and you may spend only {most}.", fee=fee, most=most)
        case "guess" if move.paid not in turn.paid:
            why = msg("There is no free guess now: pay {fee}, or pass.", fee=Amount(turn.fee, unit))
        case _:
            return
    raise IllegalMove(why)
