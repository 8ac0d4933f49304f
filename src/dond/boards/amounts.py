"""A column of written amounts as money, all in one unit."""

import re
from decimal import Decimal

from babel.numbers import NumberFormatError, parse_decimal

from dond.boards.currencies import SHARED, fits
from dond.boards.notation import Marks, Written, shared_word, stem, written
from dond.boards.rows import Row
from dond.rules.money import MOST, Money, whole
from dond.rules.text import quoted

NO_UNIT = "points"

# One mark before three digits could be either kind of mark.
_TWO_WAYS = re.compile(r"[1-9]\d{0,2}([.,])\d{3}")
_GROUPED_BY_POINTS = ("ARS", "BRL", "CLP", "COP", "DKK", "EUR", "IDR", "TRY", "VND")


def read_amounts(cells: list[tuple[Row, str]], heading: Marks) -> tuple[str, list[Money]]:
    """The unit, and each row's amount."""
    words = (shared_word(text for _, text in cells if text), stem(heading.word))
    amounts = [(row, _checked(row, text, words)) for row, text in cells]
    unit = _unit(amounts, heading)
    points = {_decimal_mark(amount.digits) for _, amount in amounts} - {""}
    # What the list shows decides. Otherwise 1,234 is read as the game itself writes it.
    if points:
        thousands = {".", ","} - points
    else:
        thousands = {".", ","} if unit in _GROUPED_BY_POINTS else {","}
    return unit, [_value(row, amount, thousands, heading) for row, amount in amounts]


def _checked(row: Row, text: str, words: tuple[str, str]) -> Written:
    if not text:
        raise row.fault("has no amount: give it one, or 0 if it is worth nothing")
    amount = written(text)
    if not amount or (amount.marks.word and stem(amount.marks.word) not in filter(None, words)):
        raise row.fault(f"has {quoted(text)} for its amount: write a number, such as 20 or 1.50")
    if amount.negative:
        raise row.fault("has an amount below zero, and a prize is worth 0 or more")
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
            raise row.fault(f"is not in {SHARED.get(unit, unit)}: a board has only one unit")
    return SHARED.get(unit, unit) or heading.word or NO_UNIT


def _decimal_mark(digits: str) -> str:
    """The decimal mark that these digits show their writer to use, if they show one."""
    marks = re.findall("[.,]", digits)
    if not marks or _TWO_WAYS.fullmatch(digits):
        return ""
    if marks.count(marks[-1]) > 1:
        return "." if marks[-1] == "," else ","
    return str(marks[-1])


def _value(row: Row, amount: Written, thousands: set[str], heading: Marks) -> Money:
    digits = amount.digits
    point = _decimal_mark(digits)
    if doubt := _TWO_WAYS.fullmatch(digits):
        if amount.power:
            point = doubt[1]
        elif doubt[1] not in thousands:
            plain = digits.replace(doubt[1], "")
            raise row.fault(f"could be read two ways: write {plain}, or at most two decimals")
    units, _, fraction = digits.partition(point) if point else (digits, "", "")
    number = _whole_number(units or "0")
    if number is None or (fraction and not fraction.isdecimal()):
        raise row.fault("has its digits grouped oddly: write the amount as 1500 or 1.50")
    scale = heading.scale if amount.marks.scale == whole(1) else amount.marks.scale
    value = Decimal(f"{number}.{fraction}e{amount.power}") * scale
    if value > MOST:
        raise row.fault("is worth more than any prize can be")
    if value % 1:
        raise row.fault("is finer than a hundredth: round it to two decimals")
    return int(value)


def _whole_number(digits: str) -> int | None:
    # A leading zero is the tail of a number that was cut at its comma.
    if len(set(re.findall(r"\D", digits))) > 1 or re.match(r"0.", digits):
        return None
    for locale in ("en", "en_IN"):  # 100,000 or 1,00,000.
        try:  # Strictly, or 1 5 would be fifteen.
            return int(parse_decimal(re.sub(r"\D", ",", digits), locale, strict=True))
        except (NumberFormatError, ArithmeticError):
            continue
    return None
