"""A line with no columns, such as "Mug - £5 (from the grocer)", parted at its amount."""

import re
from functools import lru_cache
from typing import NamedTuple

from dond.rules.text import LONGEST_LABEL
from dond.sheets.notation import is_amount, is_priced, shared_word
from dond.sheets.rows import most

_NUMBER = re.compile(r"(?:(?<![\w.])\.)?\d+(?:[.,'’\xa0\u202f\u2009]\d+| \d{3}(?!\d))*")
_EDGE = re.compile(r"^|\b|(?<=\W)|$")
_WITH_WORDS = re.compile(r"(?<![\d.,])\d[\d.,]* ?[^\W\d_]+(?: [^\W\d_]+)?(?= ?[^\w\s]|$)")
_PARTING = " ,:;=|/@~(-–—→…>"
_HEDGE = r"\b(?:worth|valued at|rrp|about|around|approx\.?|approximately|est\.)"
_BEFORE = re.compile(
    rf"(?:[{re.escape(_PARTING)}]|\.(?=\.)|(?<=\.)\.|{_HEDGE}|(?<=\()value|(?<=[,-] )value)*$", re.I
)
_AFTER = re.compile(r"(?: (?:value|each|ea\b\.?|(?=(?:from|donated|sponsored) )))?\)?")
_QUANTITY = re.compile(r"^\d+ ?[x×] (?!\d)|(?<= )\(?[x×] ?\d+\)?(?= ?[-–:@(£$€]|$)", re.I)
_NAMED_BY_PRICE = re.compile(r"[a-z]|\D*\b(?i:token|voucher|certificate)")
_YEAR = re.compile(r"20[1-4]\d")


class Parts(NamedTuple):
    name: str
    amount: str = ""
    rest: str = ""
    is_apart: bool = True  # From the name, as it is not in "£10 book token" or "Mug 5".


def part_lines(texts: list[str]) -> list[Parts]:
    """By each line's own signs, and then by the habit of the list."""
    in_money = most(any(is_priced(text[span]) for span in _best(text, "", False)) for text in texts)
    word = "" if in_money else shared_word(["", *_WITH_WORDS.findall(text)][-1] for text in texts)
    leads = most(_leads(text, word) for text in texts)
    lines = [_part(text, word, leads) for text in texts]
    priced = [is_priced(line.amount, word) for line in lines]
    # A number may be part of a name, unless that is how the list gives its amounts.
    take_priced = most(priced) or any(line.amount and line.is_apart for line in lines)
    bare = [bool(line.amount) and not price for line, price in zip(lines, priced, strict=True)]
    take_bare = most(bare)
    return [
        line if line.is_apart or (take_priced if price else take_bare) else Parts(text)
        for text, line, price in zip(texts, lines, priced, strict=True)
    ]


def priced_name(text: str) -> tuple[str, str]:
    """A cell that should be a name, as a name and any price in it."""
    name, amount, _, _ = _part(text, "", leads=False)
    return (name, amount) if is_priced(amount) or not name else (text, "")


def without_quantity(text: str) -> tuple[str, str]:
    """The line, and the 2 x or x2 that was in it."""
    found = _QUANTITY.search(text)
    return (
        (" ".join(text.replace(found[0], "", 1).split()), found[0].strip()) if found else (text, "")
    )


def unhedged(cell: str) -> str:
    """£20, for "about £20" or "£20 each"."""
    return re.sub(rf"(?i)^(?:~|{_HEDGE}) ?(?=.)| (?:value|each|ea\.?)$", "", cell)


def _leads(text: str, word: str) -> bool:
    ends = zip(_best(text, word, leads=True), _best(text, word, leads=False), strict=True)
    return any(first.start == 0 and last.stop < len(text) for first, last in ends)


def _part(text: str, word: str, leads: bool) -> Parts:
    if is_amount(text, word):
        return Parts("", text)
    for span in _best(text, word, leads):
        before, amount, after = text[: span.start], text[span], text[span.stop :]
        name, rest = _BEFORE.sub("", before, count=1), _AFTER.sub("", after, count=1)
        punctuated = bool(before[len(name) :].strip())
        runs_on = rest == after and bool(re.match(r" ?[\w\"“]|-\w", rest))
        rest = rest.strip(_PARTING)
        rest = rest.removesuffix(")") if rest.count(")") > rest.count("(") else rest
        priced = is_priced(amount, word)
        if not name and rest and not runs_on:
            return Parts(rest, amount)
        if not name and leads and not _NAMED_BY_PRICE.match(rest):
            return Parts(rest, amount, is_apart=False)
        if priced and runs_on and not (name and punctuated):
            return Parts(text, amount, is_apart=False)
        if priced or (not runs_on and punctuated and "(" not in before[len(name) :]):
            return Parts(name, amount, rest)
        if not after and not _YEAR.fullmatch(amount):
            return Parts(name, amount, is_apart=False)
    return Parts(text)


def _best(text: str, word: str, leads: bool) -> list[slice]:
    """The amount, if any: a price before a bare number, and at the end where the list has it."""
    found = _amounts(text, word) if len(text) < 2 * LONGEST_LABEL else ()
    spans = [span for span in found if is_priced(text[span], word)] or found
    if not spans:
        return []
    last = next((span for span in spans if _is_remarked_on(text, span)), spans[-1])
    best = spans[0] if leads and spans[0].start == 0 else last
    # A range is kept whole, to be refused whole.
    low = re.search(
        r"(?:[£$€][\d.,]+ ?(?:[-–/]|to|or) ?|\b[\d.,]+(?:[-–]| to )(?=\d))$", text[: best.start]
    )
    high = re.match(r"(?:[-–]| to )[£$€]?[\d.,]+", text[best.stop :])
    return [slice(low.start() if low else best.start, best.stop + (high.end() if high else 0))]


def _is_remarked_on(text: str, span: slice) -> bool:
    """As £5 is in "Mug £5 (was £8)"."""
    return is_priced(text[span]) and text.startswith(" (", span.stop)


@lru_cache(maxsize=512)
def _amounts(text: str, word: str) -> tuple[slice, ...]:
    """Each number, with as much of what stands round it as makes an amount."""
    found: list[slice] = []
    for number in _NUMBER.finditer(text):
        start, stop = number.span()
        before = range(max(found[-1].stop if found else 0, start - 8), start + 1)
        after = range(stop, stop + len(re.split(r"\d", text[stop : stop + 32])[0]) + 1)
        starts = [at for at in before if _EDGE.match(text, at) and _opens(text, at)]
        stops = [at for at in after if _EDGE.match(text, at) and _closes(text, stop, at)]
        spans = (slice(a, b) for a in starts for b in reversed(stops))
        if span := next((span for span in spans if is_amount(text[span], word)), None):
            found.append(span)
    return tuple(found)


def _opens(text: str, at: int) -> bool:
    """A dash is a minus only with a space before it and none after."""
    minus = text[at] in "-−" and text[at - 1 : at] == " " and text[at + 1] != " "
    return minus or text[at] not in " (+-–"


def _closes(text: str, digits_end: int, at: int) -> bool:
    """Not in the next word or amount, as in £5 M&S voucher, £50 Grand prize or Lego 5 £7."""
    mark, after = text[digits_end:at], text[at:]
    if not mark:
        return True
    is_name = mark[0] == " " and mark.istitle() and bool(after)
    return not (is_name or mark[-1] in " )-–" or after[:1].isdecimal())
