"""Whose turn it is and what they may do. Listing moves and checking one share this one source."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from dond.rules.errors import IllegalMove
from dond.rules.message import Amount, any_of, msg
from dond.rules.money import Money
from dond.rules.moves import Move
from dond.rules.text import quoted

StepName = Literal[
    "pick", "open", "flip", "guess", "reveal", "offer", "answer", "haggle", "would_offer",
    "offer_swap", "swap", "gamble", "last_box", "unbox",
]  # fmt: skip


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
    outcomes: tuple[str, ...] = ()  # What the last box may hold.

    def move(self, type: str, value: Any = None, *, paid: bool = False) -> Move:
        """A move for this turn. `value` is its case, amount, prize or outcome."""
        if type == "unbox":
            return Move(type, outcome=value)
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
        why = _NOT_NOW[turn.moves]
        raise IllegalMove(why if turn.seat is None else why.given(name=players[turn.seat]))
    if move.case is not None and move.case not in turn.cases:
        why = _WRONG_CASE[move.type]
        raise IllegalMove(why.given(cases=any_of(turn.cases), case=str(move.case)))
    if move.prize is not None and move.prize not in turn.prizes:
        raise IllegalMove(msg("That prize is not on the board now."))
    if move.outcome is not None and move.outcome not in turn.outcomes:
        why = msg("The outcome must be {choices}, not {value}.", value=quoted(move.outcome))
        raise IllegalMove(why.given(choices=any_of(turn.outcomes)))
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


_NOT_NOW = {
    ("pick",): msg("Not now: it is for {name} to pick a case."),
    ("open",): msg("Not now: it is for {name} to open a case."),
    ("open", "skip"): msg("Not now: it is for {name} to open a case or skip to the end."),
    ("flip",): msg("Not now: it is for {name} to flip the card."),
    ("guess", "pass"): msg("Not now: it is for {name} to guess or pass."),
    ("pass",): msg("Not now: it is for {name} to pass."),
    ("reveal",): msg("Not now: it is for the dealer to reveal the case."),
    ("offer",): msg("Not now: it is for {name} to make an offer."),
    ("offer", "pass"): msg("Not now: it is for {name} to make an offer or pass."),
    ("deal", "no_deal"): msg("Not now: it is for {name} to deal or say no deal."),
    ("deal", "no_deal", "counter"): msg(
        "Not now: it is for {name} to deal, say no deal or counter."
    ),
    ("deal", "offer", "no_deal"): msg(
        "Not now: it is for {name} to deal, make an offer or say no deal."
    ),
    ("offer_swap", "pass"): msg("Not now: it is for {name} to offer the swap or pass."),
    ("keep", "swap"): msg("Not now: it is for {name} to keep their case or swap."),
    ("offer", "pass", "offer_gamble"): msg(
        "Not now: it is for {name} to make an offer, pass or offer the gamble."
    ),
    ("gamble", "pass"): msg("Not now: it is for {name} to gamble or pass."),
    ("buy", "pass"): msg("Not now: it is for {name} to buy the last box or pass."),
    ("unbox",): msg("Not now: it is for the dealer to open the last box."),
}
_WRONG_CASE = {
    "pick": msg("The case to pick must be {cases}, not {case}."),
    "open": msg("The case to open must be {cases}, not {case}."),
    "reveal": msg("The case to reveal must be {cases}, not {case}."),
}
