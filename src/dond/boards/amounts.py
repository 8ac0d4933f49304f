"""A file's column of amounts as money, all in one unit."""

import re

from dond.rules.message import msg
from dond.rules.money import Money, whole
from dond.rules.text import quoted
from dond.sheets.amounts import Flaw, thousands_marks, worth
from dond.sheets.currencies import SHARED, fits
from dond.sheets.notation import Marks, Written, shared_word, written
from dond.sheets.plurals import stem
from dond.sheets.rows import Row

NO_UNIT = "points"

_FAULTS = {
    Flaw.NO_AMOUNT: msg(
        "Row {row}, {text}, has {cell} for its amount: write a number, such as 20 or 1.50."
    ),
    Flaw.OTHER_UNIT: msg("Row {row}, {text}, is not in {unit}: a board has only one unit."),
    Flaw.BELOW_ZERO: msg(
        "Row {row}, {text}, has an amount below zero, and a prize is worth 0 or more."
    ),
    Flaw.TWO_WAYS: msg(
        "Row {row}, {text}, could be read two ways: write {digits}, or at most two decimals."
    ),
    Flaw.ODD_GROUPS: msg(
        "Row {row}, {text}, has its digits grouped oddly: write the amount as 1500 or 1.50."
    ),
    Flaw.TOO_MUCH: msg("Row {row}, {text}, is worth more than any prize can be."),
    Flaw.TOO_FINE: msg("Row {row}, {text}, is finer than a hundredth: round it to two decimals."),
}


def read_amounts(cells: list[tuple[Row, str]], heading: Marks) -> tuple[str, list[Money]]:
    """The unit, and each row's amount."""
    words = (shared_word(text for _, text in cells if text), stem(heading.word))
    amounts = [(row, _checked(row, text, words)) for row, text in cells]
    unit = _unit(amounts, heading)
    thousands = thousands_marks((amount for _, amount in amounts), unit)
    return unit, [_value(row, amount, thousands, heading) for row, amount in amounts]


def _checked(row: Row, text: str, words: tuple[str, str]) -> Written:
    if not text:
        raise row.fault(
            msg("Row {row}, {text}, has no amount: give it one, or 0 if it is worth nothing.")
        )
    amount = written(text)
    if not amount or (amount.marks.word and stem(amount.marks.word) not in filter(None, words)):
        raise row.fault(_FAULTS[Flaw.NO_AMOUNT].given(cell=quoted(text)))
    return amount


def _unit(amounts: list[tuple[Row, Written]], heading: Marks) -> str:
    named = [(row, mark) for row, a in amounts if (mark := a.marks.currency or a.marks.word)]
    words = {amount.marks.word for _, amount in amounts}
    unit = heading.currency
    for row, mark in named:
        if not unit or fits(unit, mark):
            unit = mark
        elif {unit, mark} <= words and stem(unit) == stem(mark):
            unit = max(unit, mark, key=len)  # The plural.
        elif not fits(mark, unit):
            raise row.fault(_FAULTS[Flaw.OTHER_UNIT].given(unit=SHARED.get(unit, unit)))
    return SHARED.get(unit, unit) or heading.word or NO_UNIT


def _value(row: Row, amount: Written, thousands: set[str], heading: Marks) -> Money:
    if amount.marks.scale == whole(1):
        amount = amount._replace(marks=amount.marks._replace(scale=heading.scale))
    value = worth(amount, thousands)
    if isinstance(value, Flaw):
        raise row.fault(_FAULTS[value].given(digits=re.sub("[.,]", "", amount.digits)))
    return value
