"""Amounts as people read them and as people type them."""

import re
import unicodedata
from collections.abc import Callable
from decimal import Decimal
from functools import cache, lru_cache, partial

from dond.rules.board import Board
from dond.rules.errors import DondError
from dond.rules.money import MOST, Money, figure
from dond.rules.text import quoted

_SCALES = {
    "": 100,
    **dict.fromkeys(("k", "thousand", "grand"), 100_000),
    **dict.fromkeys(("m", "mil", "million"), 100_000_000),
}
_CENTS = ("c", "¢", "cent", "cents")
_HUNDREDTHS = {"GBP": ("p", "pence"), "USD": _CENTS, "EUR": _CENTS}
_NAMES = {
    "GBP": ("pounds", "pound", "quid"),
    "USD": ("dollars", "dollar"),
    "EUR": ("euros", "euro"),
}
_PLAIN_PLURAL = re.compile(r"(?:[^eisu]|[^hiosvxz]e|[^z]ze)s$")  # Not boxes, pennies or bonus.
_TYPED = re.compile(r"(?P<before>[^\d.,]*)(?P<number>[\d., ']*\d\.?)(?P<after>[^\d.,]*)")


@lru_cache(maxsize=256)
def symbol(unit: str) -> str | None:
    """The sign of a currency, or None if the unit is a word such as sweets."""
    from babel.numbers import get_currency_symbol

    return get_currency_symbol(unit, "en") if unit in _currencies() else None


@cache
def _currencies() -> set[str]:
    from babel.numbers import list_currencies

    return list_currencies()


def money(amount: Money, unit: str) -> str:
    """£1,500, 50p, $0.01 or 20 sweets."""
    if amount < 0:
        return f"-{money(-amount, unit)}"
    if unit == "GBP" and 0 < amount < 100:
        return f"{amount}p"
    sign = symbol(unit)
    if sign is None:
        singular = amount == 100 and _PLAIN_PLURAL.search(unit)
        return f"{figure(amount)} {unit[:-1] if singular else unit}"
    return f"{sign}{' ' if sign[-1].isalpha() else ''}{figure(amount)}"


def money_of(board: Board) -> Callable[[Money], str]:
    return _money_in(board.unit)


@lru_cache(maxsize=32)
def _money_in(unit: str) -> Callable[[Money], str]:
    """Remembered, since each view words the same few dozen amounts."""
    return lru_cache(maxsize=4_096)(partial(money, unit=unit))


def read_amount(text: str, unit: str) -> Money:
    """An amount typed as 20000, 20,000, £20k, 1.5m or 50p."""
    from babel.numbers import NumberFormatError, parse_decimal

    # As `money` writes it, a unit may have digits or dots that are no part of the number.
    typed = _folded(text).strip().removesuffix(f" {_folded(unit)}")
    typed = typed.removeprefix(_folded(sign)) if "." in (sign := symbol(unit) or "") else typed
    unreadable = DondError(f"{quoted(text)} is not an amount: try 20000, 20,000 or 20k.")
    parts = _TYPED.fullmatch(typed) if len(typed) <= 60 else None
    if not parts or any(unicodedata.category(char) == "No" for char in text):  # 10² is not 102.
        raise unreadable
    before, after = parts["before"].strip(), parts["after"].strip()
    if "-" in before or "−" in before:
        raise DondError(f"{quoted(text)} is below zero.")

    own = {_folded(unit), _folded(unit).removesuffix("s"), *_NAMES.get(unit, ())}
    if sign:
        # The $ of CA$ may stand alone, but the k of SEK would turn 20k into twenty.
        own |= {_folded(sign), *(char for char in sign if unicodedata.category(char) == "Sc")}
    for name in sorted(own, key=len, reverse=True):
        if after.endswith(name) and after.removesuffix(name).strip() in _SCALES:
            after = after.removesuffix(name).strip()
            break
    scale = 1 if after in _HUNDREDTHS.get(unit, ()) and not before else _SCALES.get(after)
    if scale is None or (before and before not in own):
        if any(unicodedata.category(char) == "Sc" for char in set(before + after) - own):
            raise DondError(f"{quoted(text)} is in another currency: this game is in {unit}.")
        raise unreadable

    digits = re.sub("[ ']", ",", parts["number"].strip().rstrip("."))
    units, point, fraction = digits.partition(".")
    try:  # Strictly, or 1,5 would be fifteen.
        number = parse_decimal(units or "0", locale="en", strict=True)
        amount = (number + Decimal(f"0{point}{fraction}")) * scale
    except (NumberFormatError, ArithmeticError):
        raise DondError(
            f"{quoted(text)} could be read two ways: write 1,500 for thousands, or 1.5 for a half."
        ) from None
    if len(fraction) == 3 and scale == 100:
        raise DondError(f"{quoted(text)} could be read two ways: group thousands with a comma.")
    if amount > MOST:
        raise DondError(f"{quoted(text)} is more than any prize can be.")
    if amount % 1:
        raise DondError(f"{quoted(text)} is too fine: the smallest step is {money(1, unit)}.")
    return int(amount)


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()
