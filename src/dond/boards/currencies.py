"""The signs, codes and names of currencies."""

import unicodedata
from functools import cache

from babel import UnknownLocaleError
from babel.numbers import get_currency_symbol, list_currencies

# Several currencies share each of these. It means this one unless the list names another.
SHARED = {"$": "USD", "¥": "JPY", "¢": "USD", "kr": "kr"}

# These codes are far more often prizes, or words in a heading.
_ALSO_WORDS = frozenset(("ALL", "CUP", "GEL", "MOP", "PEN", "TOP"))
_OTHER_NAMES = {
    "$": "dollar dollars",
    "kr": "kr",
    "GBP": "gbp pound pounds quid",
    "EUR": "eur euro euros",
    "USD": "usd us$",
    "AUD": "aud au$",
    "CAD": "cad c$",
    "NZD": "nzd",
    "SGD": "sgd s$",
    "CHF": "chf fr sfr",
    "INR": "inr rs rupee rupees",
    "JPY": "jpy yen 円",
    "CNY": "cny rmb yuan 元",
    "KRW": "원",
    "PLN": "pln zł",
    "CZK": "czk kč",
    "RUB": "₽ руб",
    "UAH": "₴ грн",
    "TRY": "₺ tl",
    "THB": "฿",
    "NGN": "₦",
    "MYR": "rm",
    "IDR": "rp",
}


def currency(mark: str) -> str | None:
    """The ISO code that a mark stands for, or the mark's key in SHARED."""
    if mark in SHARED or mark in _codes():
        return mark
    if len(mark) == 1 and unicodedata.category(mark) == "Sc":
        return _names().get(mark, mark)
    return "ZAR" if mark == "R" else _names().get(mark.casefold().removesuffix("."))


def fits(mark: str, unit: str) -> bool:
    """Whether an amount with this mark can be in this unit, as $5 can be in CAD."""
    if mark == unit or mark not in SHARED:
        return mark == unit
    if mark == "¢":
        return unit in ("EUR", "ZAR") or fits("$", unit)
    if mark == "kr":
        return unit in ("DKK", "ISK", "NOK", "SEK")
    homes = ("en", f"und_{unit[:2]}") if unit in _codes() else ()
    return any(mark in _sign(unit, home) for home in homes)


def _sign(code: str, locale: str) -> str:
    try:
        return unicodedata.normalize("NFKC", get_currency_symbol(code, locale))
    except (UnknownLocaleError, ValueError):
        return ""


@cache
def _codes() -> set[str]:
    return list_currencies() - _ALSO_WORDS


@cache
def _names() -> dict[str, str]:
    signs = {get_currency_symbol(code, "en"): code for code in _codes()}
    return {sign.casefold(): code for sign, code in signs.items() if not sign.isalpha()} | {
        name: code for code, names in _OTHER_NAMES.items() for name in names.split()
    }
