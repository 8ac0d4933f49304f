"""Amounts as people read them and as people type them."""

from typing import TYPE_CHECKING

from dond.rules.errors import DondError
from dond.rules.message import Amount, Message, msg
from dond.rules.money import Money, figure, whole
from dond.rules.text import quoted
from dond.sheets.amounts import Flaw
from dond.sheets.currencies import symbol
from dond.sheets.fields import read_fields
from dond.sheets.plurals import singular

if TYPE_CHECKING:
    from dond.sheets.habit import Habit

_REFUSALS = {
    # Translators: {grouped} is 20,000 as the typist writes it.
    Flaw.NO_AMOUNT: msg("{text} is not an amount: try 20000, {grouped} or 20k."),
    Flaw.OTHER_UNIT: msg("{text} is in another currency: this game is in {unit}."),
    Flaw.BELOW_ZERO: msg("{text} is below zero."),
    Flaw.TWO_WAYS: msg(
        "{text} could be read two ways: write thousands with no mark, or at most two decimals."
    ),
    Flaw.ODD_GROUPS: msg(
        # Translators: {thousands} is 1,500 and {half} is 1.5, as the typist writes them.
        "{text} could be read two ways: write {thousands} for thousands, or {half} for a half."
    ),
    Flaw.TOO_MUCH: msg("{text} is more than any prize can be."),
    Flaw.TOO_FINE: msg("{text} is too fine: the smallest step is {step}."),
}


def money(amount: Money, unit: str) -> str:
    """£1,500, 50p, $0.01 or 20 sweets."""
    if amount < 0:
        return f"-{money(-amount, unit)}"
    if unit == "GBP" and 0 < amount < 100:
        return f"{amount}p"
    sign = symbol(unit)
    if sign is None:
        return f"{figure(amount)} {singular(unit) if amount == whole(1) else unit}"
    return f"{sign}{' ' if sign[-1].isalpha() else ''}{figure(amount)}"


def read_amount(text: str, unit: str, habit: "Habit | None" = None) -> Money:
    """An amount typed as 20000, 20,000, £20k, 1.5m, 2,50 or 50p, or by a language's habit."""
    [amount] = read_fields([text], unit, habit)
    if isinstance(amount, Flaw):
        raise DondError(refusal(amount, text, unit, habit))
    return amount


def refusal(flaw: Flaw, text: str, unit: str, habit: "Habit | None" = None) -> Message:
    # By the typist's habit and not the reader's: a flag is typed in English in any locale.
    examples = {"grouped": "20,000", "thousands": "1,500", "half": "1.5"}
    shown = {name: habit.shown(each) if habit else each for name, each in examples.items()}
    return _REFUSALS[flaw].given(text=quoted(text), unit=unit, step=Amount(1, unit), **shown)
