"""Amounts typed into fields. Unlike a file's cell, a field holds one amount, in a known unit."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from dond.rules.money import Money, whole
from dond.sheets.amounts import TWO_WAYS, Flaw, thousands_marks, worth
from dond.sheets.currencies import fits, names_of
from dond.sheets.notation import SCALES, Written, has_small_figures, written
from dond.sheets.plurals import singular, stem

if TYPE_CHECKING:
    from dond.sheets.habit import Habit

_THOUSANDS = re.compile(r"(?!0)\d{1,3}([, ']\d{3})+(\.\d+)?")


def read_fields(
    texts: Sequence[str], unit: str, habit: "Habit | None" = None
) -> list[Money | Flaw]:
    """One field, or a column of them."""
    amounts = [
        _typed(habit.as_english_figure(text, unit) if habit else text, unit) for text in texts
    ]
    readable = (each for each in amounts if isinstance(each, Written))
    # In English, euros may have either mark for thousands. Any other language has its own.
    thousands = thousands_marks(readable, "" if habit else unit)
    return [worth(each, thousands, unit) if isinstance(each, Written) else each for each in amounts]


def _typed(text: str, unit: str) -> Written | Flaw:
    shown, before, after = _ways_to_name(unit)
    bare, signed = before.subn("", shown.sub("", _folded(text)))
    amount = written(after.sub(r"\1", bare))
    if not amount or has_small_figures(text.replace(unit, "").replace(singular(unit), "")):
        return Flaw.NO_AMOUNT
    currency, word, scale = amount.marks
    if currency and not fits(currency, unit):
        return Flaw.OTHER_UNIT
    if (word and stem(word) != stem(_folded(unit))) or (signed and scale < whole(1)):  # £1.50p.
        return Flaw.NO_AMOUNT
    if re.fullmatch(r"\d*,\d{3,}", amount.digits) and not _THOUSANDS.fullmatch(amount.digits):
        return Flaw.ODD_GROUPS  # 1000,000 is more likely a slip than a thousand.
    return amount._replace(digits=_as_meant(amount))


@lru_cache(maxsize=32)
def _ways_to_name(unit: str) -> tuple[re.Pattern[str], ...]:
    """The unit as the game shows it, and any of its names before a number or after one.

    It comes off first, since a unit may be anything: 10p coins, or even k.
    """
    shown = {_folded(unit), _folded(singular(unit))}
    names = {*shown, _folded(unit).removesuffix("s"), *map(_folded, names_of(unit))}
    own = _any_of({name for name in names if re.fullmatch(r"[^\d.,]\D*", name)})
    return (
        re.compile(f" {_any_of(shown)}$"),
        re.compile(rf"^{own} ?(?=[-−.,]?\d)"),
        re.compile(rf"(\d\.? ?{_any_of({*SCALES})}??) ?{own}$"),
    )


def _any_of(texts: set[str]) -> str:
    return f"(?:{'|'.join(map(re.escape, sorted(texts, key=len, reverse=True)))})"


def _as_meant(amount: Written) -> str:
    """In a file these would be doubtful, but at a keyboard 05, 1 000,000 and 1.125m are plain."""
    digits = re.sub(r"^0+(?=\d+(\.\d+)?$)", "", amount.digits)
    if _THOUSANDS.fullmatch(digits) and len({*digits} & {*", '"}) > 1:
        return re.sub("[, ']", " ", digits)
    if "." in digits and TWO_WAYS.fullmatch(digits) and amount.marks.scale != whole(1):
        return f"{digits}0"
    return digits


def _folded(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())
