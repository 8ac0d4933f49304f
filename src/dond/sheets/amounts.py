"""What a written amount is worth, by its own digits and by the habit of its list."""

import re
from collections.abc import Iterable
from decimal import Decimal
from enum import Enum, auto

from dond.rules.money import MOST, Money
from dond.sheets.currencies import GROUPED_BY_POINTS, IN_THOUSANDTHS
from dond.sheets.notation import Written

# One mark before three digits could be either kind of mark.
TWO_WAYS = re.compile(r"[1-9]\d{0,2}([.,])\d{3}")


class Flaw(Enum):
    """Why a text has no worth. A field and a file's row each have their own words for it."""

    NO_AMOUNT = auto()
    OTHER_UNIT = auto()
    BELOW_ZERO = auto()
    TWO_WAYS = auto()
    ODD_GROUPS = auto()
    TOO_MUCH = auto()
    TOO_FINE = auto()


def thousands_marks(amounts: Iterable[Written], unit: str) -> set[str]:
    """What the list shows decides. Otherwise 1,234 is read as the game itself writes it."""
    if points := {_decimal_mark(amount.digits) for amount in amounts} - {""}:
        return {".", ","} - points
    return {".", ","} if unit in GROUPED_BY_POINTS else {","}


def worth(amount: Written, thousands: set[str], unit: str = "") -> Money | Flaw:
    if amount.negative:
        return Flaw.BELOW_ZERO
    digits = amount.digits
    point = _decimal_mark(digits)
    if doubt := TWO_WAYS.fullmatch(digits):
        if amount.power or (unit in IN_THOUSANDTHS and doubt[1] not in thousands):
            point = doubt[1]
        elif doubt[1] not in thousands:
            return Flaw.TWO_WAYS
    units, _, fraction = digits.partition(point) if point else (digits, "", "")
    number = _whole_number(units or "0")
    if number is None or (fraction and not fraction.isdecimal()):
        return Flaw.ODD_GROUPS
    value = Decimal(f"{number}.{fraction}e{amount.power}") * amount.marks.scale
    if value > MOST:
        return Flaw.TOO_MUCH
    return Flaw.TOO_FINE if value % 1 else int(value)


def _decimal_mark(digits: str) -> str:
    """The decimal mark that these digits show their writer to use, if they show one."""
    marks = re.findall("[.,]", digits)
    if not marks or TWO_WAYS.fullmatch(digits):
        return ""
    if marks.count(marks[-1]) > 1:
        return "." if marks[-1] == "," else ","
    return str(marks[-1])


def _whole_number(digits: str) -> int | None:
    from babel.numbers import NumberFormatError, parse_decimal

    # A leading zero is the tail of a number that was cut at its comma.
    if len(set(re.findall(r"\D", digits))) > 1 or re.match(r"0.", digits):
        return None
    for locale in ("en", "en_IN"):  # 100,000 or 1,00,000.
        try:  # Strictly, or 1 5 would be fifteen.
            return int(parse_decimal(re.sub(r"\D", ",", digits), locale, strict=True))
        except (NumberFormatError, ArithmeticError):
            continue
    return None
