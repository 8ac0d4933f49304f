"""Moves, and what makes one well formed."""

from types import NoneType
from typing import NamedTuple

from dond.rules.arguments import expect
from dond.rules.errors import DondError, IllegalMove
from dond.rules.message import Message, in_english, msg
from dond.rules.money import Money
from dond.rules.text import line, quoted


class Move(NamedTuple):
    """One move, with the same fields as in a record. The dealer's moves have no seat."""

    type: str
    seat: int | None = None
    case: int | None = None
    prize: int | None = None
    amount: Money | None = None
    paid: bool | None = None
    label: str | None = None
    outcome: str | None = None

    def given(self) -> dict[str, object]:
        return {
            name: value for name, value in zip(self._fields, self, strict=True) if value is not None
        }

    def __repr__(self) -> str:
        return f"Move({', '.join(f'{name}={value!r}' for name, value in self.given().items())})"


FIELDS: dict[str, tuple[str, ...]] = {
    "pick": ("seat", "case"),
    "open": ("seat", "case"),
    "reveal": ("case", "prize"),
    "offer": ("seat", "amount", "label"),
    "counter": ("seat", "amount"),
    "deal": ("seat", "amount"),
    "guess": ("seat", "amount", "paid"),
    **dict.fromkeys(("flip", "no_deal", "offer_swap", "keep", "swap", "skip", "pass"), ("seat",)),
    **dict.fromkeys(("offer_gamble", "gamble", "buy"), ("seat",)),
    "unbox": ("outcome",),
}

_KINDS = {"type": str, "outcome": str, "paid": bool} | dict.fromkeys(
    ("seat", "case", "prize", "amount"), int
)
_SHAPES = {
    kind: tuple(
        _KINDS.get(name, NoneType) if name in ("type", *fields) else NoneType
        for name in Move._fields
    )
    for kind, fields in FIELDS.items()
}
_A_MOVE = in_english("A move must be a Move, as turn.move gives, not {value}.")
_WANTED: dict[type, Message] = {
    NoneType: msg('The move "{move}" has no "{field}".'),
    bool: msg('The move "{move}" needs "{field}" to be true or false.'),
    int: msg('The move "{move}" needs "{field}" to be a whole number.'),
    str: msg('The move "{move}" needs "{field}" to be text.'),
}


def well_formed(move: Move) -> Move:
    """The move with its label trimmed, if no field is missing, spare or of the wrong kind."""
    expect(move, Move, _A_MOVE, IllegalMove)
    if type(move.type) is not str or move.type not in FIELDS:
        raise IllegalMove(msg("There is no move called {move}.", move=quoted(move.type)))
    shape = _SHAPES[move.type]
    if tuple(map(type, move)) == shape:  # By exact type, since True is not 1.
        return move
    for name, value, kind in zip(Move._fields, move, shape, strict=True):
        if type(value) is kind:
            continue
        if name != "label" or name not in FIELDS[move.type]:
            raise IllegalMove(_WANTED[kind].given(move=move.type, field=name))
        try:
            move = move._replace(label=line(value, msg("Offer label")))
        except DondError as error:
            raise IllegalMove(error.message) from None
    return move
