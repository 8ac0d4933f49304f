"""How a language other than English writes an amount, by CLDR."""

import re
import unicodedata

from babel import Locale
from babel.numbers import get_currency_symbol, get_decimal_symbol, get_group_symbol

from dond.sheets.currencies import POINTS, symbol

_SWAPPED = str.maketrans(".,", ",.")


class Habit:
    def __init__(self, locale: Locale, point: str, points: str) -> None:
        self._locale, self.points, self._counted = locale, points, (_plain(points), _plain(point))
        self._decimal = get_decimal_symbol(locale)
        self._marks = str.maketrans({".": self._decimal, ",": get_group_symbol(locale)})
        # "mil" is a thousand in Spanish, and a million in English.
        self._scales = {
            _plain(pattern.pattern.replace("'", "").strip("0")).rstrip("."): short
            for width in ("short", "long")
            for by_size in locale.compact_decimal_formats[width].values()
            for size, short in (("1000", "k"), ("1000000", "m"))
            if (pattern := by_size.get(size))
        }

    def shown(self, figure: str) -> str:
        """1.500,25 for 1,500.25."""
        return figure.translate(self._marks)

    def as_english_figure(self, typed: str, unit: str) -> str:
        """1,500.25 for 1.500,25 $US. What is no amount is still none."""
        text = self._without(unit, _plain(typed))
        if self._decimal == ",":
            text = re.sub(r"(?<![^\W\d])[.,](?=\d)", lambda mark: mark[0].translate(_SWAPPED), text)
        return re.sub(r"(\d ?)([^\W\d]+)", lambda at: at[1] + self._scales.get(at[2], at[2]), text)

    def _without(self, unit: str, text: str) -> str:
        """The unit comes off first, since it may have figures in it or be a word for 1,000."""
        if symbol(unit):
            sign = re.escape(_plain(get_currency_symbol(unit, self._locale)))
            return re.sub(rf"^{sign} ?(?=[-−.,]?\d)|(?:(?<=\d)| ){sign}$", "", text)
        names = self._counted if unit == POINTS else (_plain(unit),)
        return re.sub(f" (?:{'|'.join(map(re.escape, names))})$", "", text)


def _plain(text: str) -> str:
    # Not NFKC, which would make 102 of 10².
    return " ".join(unicodedata.normalize("NFC", text).casefold().split())
