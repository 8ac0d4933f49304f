"""The parts of a written amount. What its digits mean waits for the rest of the list."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from dond.rules.money import whole
from dond.sheets.currencies import HUNDREDTHS, currency, fits
from dond.sheets.plurals import stem

LONGEST_AMOUNT = 60

SCALES = {
    **dict.fromkeys(("k", "thousand", "thousands", "grand", "tsd"), whole(1_000)),
    **dict.fromkeys(("m", "mn", "mil", "mio", "million", "millions"), whole(1_000_000)),
    **dict.fromkeys(("bn", "billion"), whole(1_000_000_000)),
    **dict.fromkeys(("lakh", "lakhs"), whole(100_000)),
    **dict.fromkeys(("crore", "crores"), whole(10_000_000)),
}
_PLAIN = str.maketrans("−–’‘`", "--'''")
_PARTS = re.compile(
    r"(?P<before>\D*?) ?(?P<digits>(?:(?<![^\W\d])[.,])?\d+(?:[.,' ]\d+)*)"
    r"(?:[eE](?P<power>[+-]?\d{1,2}))?(?:[.,/]--?|\.)? ?(?P<after>\D*)"
)
_WORDS = re.compile(r"(?!(st|nd|rd|th)\b)[^\W\d_]{1,15}( [^\W\d_]{1,14})?")


class Marks(NamedTuple):
    """What stands round the digits."""

    currency: str = ""
    word: str = ""
    scale: int = whole(1)


class Written(NamedTuple):
    digits: str
    power: int
    negative: bool
    marks: Marks


@lru_cache(maxsize=4096)
def written(text: str) -> Written | None:
    """The parts of £1,200, 2,50 €, 25k or 20 sweets, or None if the text is no amount."""
    if len(text) > LONGEST_AMOUNT or has_small_figures(text):
        return None
    text = unicodedata.normalize("NFKC", text).translate(_PLAIN)
    # Accountants write a loss as (5) or $(5).
    text, bracketed = re.subn(r"^([^\d(]{0,4})\((.*)\)$", r"\1\2", text)
    parts = _PARTS.fullmatch(text)
    if not parts:
        return None
    before, after = parts["before"], parts["after"]
    marks = read_marks(before.strip("+- "), after.removesuffix("-").strip())
    negative = bool(bracketed) or "-" in before or after.endswith("-")
    digits = "".join(str(int(char)) if char.isdecimal() else char for char in parts["digits"])
    return Written(digits, int(parts["power"] or 0), negative, marks) if marks else None


def has_small_figures(text: str) -> bool:
    """10² is not 102, nor 1½ eleven."""
    return any(unicodedata.category(char) == "No" for char in text)


def read_marks(before: str, after: str) -> Marks | None:
    sign = currency(before) if before else ""
    if sign is None:
        return None
    if not sign and after.casefold() in HUNDREDTHS:
        return Marks(HUNDREDTHS[after.casefold()], scale=1)
    scale = whole(1)
    first = re.match(r"([^\W\d_]+)\.? ?", after)
    if first and first[1].casefold() in SCALES:
        scale, after = SCALES[first[1].casefold()], after[first.end() :]
    if not after:
        return Marks(sign, scale=scale)
    if code := currency(after):
        return Marks(code, scale=scale) if not sign or fits(sign, code) else None
    if sign or not _WORDS.fullmatch(after) or currency(after.split()[0]):
        return None
    return Marks(word=after.lower(), scale=scale)


def shared_word(texts: Iterable[str]) -> str:
    """The stem of the unit that most of these amounts have, as 2 tickets and 6 eggs do not."""
    amounts = [written(text) for text in texts]
    stems = Counter(stem(each.marks.word) for each in amounts if each and each.marks.word)
    word, count = stems.most_common(1)[0] if stems else ("", 0)
    return word if count > 1 and 2 * count >= len(amounts) else ""


def is_amount(text: str, word: str = "") -> bool:
    """Whether the text is a number, alone, in a currency or in the list's own unit."""
    amount = written(text)
    return amount is not None and (not amount.marks.word or stem(amount.marks.word) == word != "")


def is_priced(text: str, word: str = "") -> bool:
    """Whether the text is an amount that says what it is in, and so is no model number."""
    amount = written(text)
    return bool(amount and is_amount(text, word) and (amount.marks.currency or amount.marks.word))
