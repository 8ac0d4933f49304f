"""The signs, codes and names of currencies. Babel is slow to import, so it waits to be needed."""

import unicodedata
from functools import cache, lru_cache

POINTS = "points"  # The unit of prizes that have no other, and the one word that is translated.
# Several currencies share each of these. It means this one unless the list names another.
SHARED = {"$": "USD", "¥": "JPY", "¢": "USD", "kr": "kr"}
HUNDREDTHS = {
    **dict.fromkeys(("p", "pence", "penny"), "GBP"),
    **dict.fromkeys(("c", "¢", "ct", "cent", "cents"), "¢"),
}
GROUPED_BY_POINTS = ("ARS", "BRL", "CLP", "COP", "DKK", "EUR", "IDR", "TRY", "VND")
# KWD 1.250 is one and a quarter.
IN_THOUSANDTHS = ("BHD", "IQD", "JOD", "KWD", "LYD", "OMR", "TND")

# These codes are far more often prizes, or words in a heading.
_ALSO_WORDS = frozenset(("ALL", "CUP", "GEL", "MOP", "PEN", "TOP"))
# A full stop marks a short form, after which .5 is five and not a half. It may be left out.
_OTHER_NAMES = {
    "$": "dollar dollars",
    "kr": "kr.",
    "GBP": "gbp pound pounds quid",
    "EUR": "eur euro euros",
    "USD": "usd us$",
    "AUD": "aud au$",
    "CAD": "cad c$",
    "NZD": "nzd",
    "SGD": "sgd s$",
    "CHF": "chf fr. sfr.",
    "INR": "inr rs. rupee rupees",
    "JPY": "jpy yen 円",
    "CNY": "cny rmb yuan 元",
    "KRW": "원",
    "PLN": "pln zł",
    "CZK": "czk kč",
    "RUB": "₽ руб.",
    "UAH": "₴ грн.",
    "TRY": "₺ tl",
    "THB": "฿",
    "NGN": "₦",
    "MYR": "rm",
    "IDR": "rp.",
    "ZAR": "R",
}


def currency(mark: str) -> str | None:
    """The ISO code that a mark stands for, or the mark's key in SHARED."""
    if mark in SHARED or mark in _codes():
        return mark
    if len(mark) == 1 and unicodedata.category(mark) == "Sc":
        return _names().get(mark, mark)
    return _names().get(mark if mark == "R" else mark.casefold().removesuffix("."))


def unit_named(text: str) -> str:
    """GBP for £ or gbp. A word, even pounds, is a unit as it stands."""
    mark = currency(text) or text
    code = SHARED.get(mark, mark)
    return code if text.upper() == code or text == symbol(code) else text


@lru_cache(maxsize=256)
def symbol(unit: str) -> str | None:
    """The sign of a currency, or None if the unit is a word such as sweets."""
    from babel.numbers import get_currency_symbol

    return get_currency_symbol(unit, "en") if unit in _codes() or unit in _ALSO_WORDS else None


def names_of(unit: str) -> list[str]:
    """What a currency is called, apart from its code."""
    if (sign := symbol(unit)) is None:
        return []
    others = (names for mark, names in _OTHER_NAMES.items() if fits(mark, unit))
    return [sign, *" ".join(others).split()]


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
    from babel import UnknownLocaleError
    from babel.numbers import get_currency_symbol

    try:
        return unicodedata.normalize("NFKC", get_currency_symbol(code, locale))
    except (UnknownLocaleError, ValueError):
        return ""


@cache
def _codes() -> set[str]:
    from babel.numbers import list_currencies

    return list_currencies() - _ALSO_WORDS


@cache
def _names() -> dict[str, str]:
    signs = {symbol(code) or code: code for code in _codes()}
    return {sign.casefold(): code for sign, code in signs.items() if not sign.isalpha()} | {
        name.removesuffix("."): code
        for code, names in _OTHER_NAMES.items()
        for name in names.split()
    }
