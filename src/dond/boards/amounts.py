"""A file's column of amounts as money, all in one unit."""

import re
from collections.abc import Sequence

from dond.rules.message import Message, msg
from dond.rules.money import Money, whole
from dond.rules.text import quoted
from dond.sheets.amounts import Flaw, thousands_marks, worth
from dond.sheets.currencies import POINTS, SHARED, fits
from dond.sheets.notation import Marks, Written, shared_word, written
from dond.sheets.plurals import stem

_MISSING = msg("Row {row}, {text}, has no amount: give it one, or 0 if it is worth nothing.")
_FAULTS = {
    Flaw.NO_AMOUNT: msg(
        "Row {row}, {text}, has no amount in {cell}: write a number, such as 20 or 1.50."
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


def read_amounts(cells: Sequence[str], heading: Marks) -> tuple[str, list[Money | Message]]:
    """The unit, and each cell's amount, or why it has none, for its {row} and {text}."""
    words = {"", shared_word(filter(None, cells)), stem(heading.word)}
    amounts = [a if (a := written(c)) and stem(a.marks.word) in words else None for c in cells]
    unit = _unit([amount.marks for amount in amounts if amount], heading)
    thousands = thousands_marks(filter(None, amounts), unit)

    def value(cell: str, amount: Written | None) -> Money | Message:
        if not amount:
            return _FAULTS[Flaw.NO_AMOUNT].given(cell=quoted(cell)) if cell else _MISSING
        mark, word, scale = amount.marks
        if (mark and not fits(mark, unit)) or (word and stem(word) != stem(unit)):
            return _FAULTS[Flaw.OTHER_UNIT].given(unit=unit)
        if scale == whole(1):
            amount = amount._replace(marks=amount.marks._replace(scale=heading.scale))
        found = worth(amount, thousands, unit)
        if isinstance(found, Flaw):
            return _FAULTS[found].given(digits=re.sub("[.,]", "", amount.digits))
        return found

    return unit, list(map(value, cells, amounts))


def _unit(marks: list[Marks], heading: Marks) -> str:
    """The first that is named, made as exact as the others allow: CAD for $, sweets for sweet."""
    unit = heading.currency
    for mark, word, _ in marks:
        if mark and (not unit or fits(unit, mark)):
            unit = mark
        elif word and (not unit or stem(unit) == stem(word)):
            unit = max(unit, word, key=len)
    return SHARED.get(unit, unit) or heading.word or POINTS
