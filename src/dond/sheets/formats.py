"""A workbook's numbers as text. A format may give the unit, but never changes the value."""

import re
from decimal import Decimal
from fractions import Fraction
from locale import windows_locale
from typing import NamedTuple

from babel.numbers import get_territory_currencies

from dond.sheets.currencies import SHARED, currency, fits
from dond.sheets.notation import Marks, read_marks
from dond.sheets.rows import Held

_TAG = re.compile(r"\[\$([^\]-]*)(?:-([^\]]*))?\]")  # A sign and a locale, as in [$€-407].
_LITERAL = re.compile(r'"([^"]*)"|\\(.)|([^\x00-\x7f]|[$%])')


class Format(NamedTuple):
    unit: str = ""
    figures: int = 0  # As 000 shows 007.
    fraction: bool = False

    def of_number(self, value: float) -> Held:
        # Rounding hides the noise in a formula's result, such as 0.1 + 0.2.
        value = round(value * 100 if self.unit == "%" else value, 9) + 0
        digits = f"{Decimal(f'{value:.15g}'):f}"
        decimals = len(digits.partition(".")[2])
        if decimals == 1 and currency(self.unit):
            digits += "0"
        exact = digits + "0" * (decimals == 3)  # So that it cannot be taken for thousands.
        shown = _fraction(value) if self.fraction else digits.zfill(self.figures)
        return Held(self.marked(shown), "number", self.marked(exact))

    def marked(self, digits: str) -> str:
        if self.unit in ("", "%"):
            return digits + self.unit
        is_sign = len(self.unit) == 1 and not self.unit.isalpha()
        return self.unit + digits if is_sign else f"{digits} {self.unit}"


def read_format(code: str) -> Format:
    """One of Excel's, such as [$€-407], "£"#,##0 or 0 "sweets"."""
    code = code.partition(";")[0]
    sign, locale = tag.groups("") if (tag := _TAG.search(code)) else ("", "")
    code = re.sub(r"\[[^\]]*\]|[_*].|General", "", code)
    unit = sign or unit_in("".join(map("".join, _LITERAL.findall(code))))
    figures = len(code) if re.fullmatch("0+", code) else 0
    return Format(local_unit(unit, locale, ".00" in code), figures, fraction="?/" in code)


def unit_in(text: str) -> str:
    """Of what is shown round a number, less any k, million or p, which would scale it."""
    text = text.strip("()- \xa0")
    if text == "%" or currency(text):
        return text
    for cut in range(len(text)):
        if marks := read_marks(text[:cut].strip(), text[cut:].strip()):
            if marks.scale == Marks().scale:
                return text if marks.word else marks.currency
            return marks.currency if marks.scale > Marks().scale else ""
    return text if text.replace(" ", "").isalpha() else ""


def local_unit(unit: str, locale: str, has_hundredths: bool) -> str:
    """Which currency a shared sign means in a locale, written as 1009, en-CA or CA."""
    sign = unit.replace("￥", "¥")
    if (mark := currency(sign)) not in SHARED:
        return unit
    if mark == "¥" and has_hundredths:  # The yen has none.
        locale = locale or "zh-CN"
    if re.fullmatch("[0-9A-Fa-f]{3,}", locale):
        locale = windows_locale.get(int(locale[-4:], 16), "")
    codes = get_territory_currencies(re.split("[-_]", locale)[-1])
    return next((code for code in codes if code != SHARED[mark] and fits(mark, code)), sign)


def _fraction(value: float) -> str:
    units, part = divmod(abs(Fraction(value).limit_denominator(999)), 1)
    return "-" * (value < 0) + (" ".join(str(each) for each in (units, part) if each) or "0")
