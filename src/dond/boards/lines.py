"""Lists with no columns, such as "Mug - £5" or "£5 Mug", parted into labels and amounts."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from dond.boards.headings import ends_in_year, is_header, is_heading
from dond.rules.board import FEWEST_PRIZES
from dond.rules.message import msg
from dond.rules.text import LONGEST_LABEL
from dond.sheets.notation import LONGEST_AMOUNT, is_amount, is_priced, shared_word, written
from dond.sheets.rows import Row, most, squared

_BULLET = re.compile(r"([-*+–—>] |[-*](?=[^\W\d])|[•◦▪‣·●■] ?)(\[[ x]\] )?")
_NUMBERED = re.compile(r"\(?\d{1,2}(\) ?|\. |\.(?=[^\d\s,-]))")
_COUNTED = re.compile(r"(?:box |case |no\.? ?|#)?(\d{1,2})(?: ?[-–—:=] | (?=\D))", re.IGNORECASE)
_PARTING = re.compile(
    r" [-–—=|]+>? | ?(?:[:=;—→…]|\.{2,}) ?|, |(?<=[^\d\s])(?:[-–] |,|[-–](?=[£$€]))"
)
_WORTH = re.compile(r",? (worth|valued at)$", re.IGNORECASE)


class Reading(NamedTuple):
    label: str
    amount: str


def spread(rows: list[Row]) -> list[Row]:
    """A whole list on the last line, as a row for each prize."""
    *above, line = rows
    text = line.cells[0]
    if re.fullmatch(r"[^\d:]+:[^:]+", text):
        title, _, text = text.partition(":")
        above.append(line._replace(text=title, cells=(f"# {title}",)))
    for items in (text.split(", "), _spaced(text), re.split(r",(?=\D)", text), text.split(",")):
        items = [item for part in items if (item := part.strip(" ,").removeprefix("and "))]
        if len(items) >= FEWEST_PRIZES:
            return squared([*above, *(Row(line.number, item, (item,)) for item in items)])
    return rows


def _spaced(text: str) -> list[str]:
    """1 5 10, 1 € 5 € 10 € or £ 1 £ 5 £ 10."""
    sign_first = not re.match(r"\S*\d", text)
    items = re.split(r"(?<=\d) " if sign_first else r" (?=\S*\d)", text)
    return items if most(written(item.strip(",")) for item in items) else []


def part_lines(rows: list[Row]) -> list[Row]:
    """Each row as a label and an amount, or as it was if the list has no amounts."""
    rows = squared(_unmarked(rows)) or rows
    texts = [row.cells[0] for row in rows]
    # In a title, a year is no amount.
    dated = ends_in_year(texts[0]) and not is_amount(texts[0])
    prizes = [
        text
        for text in texts[dated:]
        if not is_header([text]) and not text.startswith("# ") and len(text) < 2 * LONGEST_LABEL
    ]
    in_money = most(map(_has_price, prizes))
    word = "" if in_money else shared_word(map(_ending, prizes))
    readings = _readings(prizes, word)
    if not readings:
        return rows
    return [row._replace(cells=_cells(row, readings)) for row in rows]


def _cells(row: Row, readings: dict[str, Reading]) -> tuple[str, str]:
    text = row.cells[0]
    if text not in readings:
        return ("", text) if is_header([text]) else (text, "")
    label, amount = readings[text]
    # PlayStation 5 300 could be worth 300 or 5,300.
    if label and text == f"{label} {amount}" and re.match(r"\d{1,3} [1-9]", amount):
        raise row.fault(
            msg(
                "Row {row}, {text}, could be read two ways: "
                "put a colon between the prize and its amount."
            )
        )
    return _WORTH.sub("", label).strip(" ,:;-–—"), amount


def _unmarked(rows: list[Row]) -> list[Row]:
    """Without bullets and numbering, which show that what stands above them is a title."""
    for marker in (_BULLET, _NUMBERED, _COUNTED):
        marks = [marker.match(row.cells[0]) for row in rows]
        if not most(marks) or (marker is _COUNTED and not _counts_up(rows, marks)):
            continue
        first = next(at for at, mark in enumerate(marks) if mark)
        texts = [
            row.cells[0][mark.end() if mark else 0 :] for row, mark in zip(rows, marks, strict=True)
        ]
        if first and not re.search(r"\d", texts[0]) and not is_heading(texts[0]):
            texts[0] = f"# {texts[0]}"
        rows = [row._replace(cells=(text,)) for row, text in zip(rows, texts, strict=True)]
    return rows


def _counts_up(rows: list[Row], marks: list[re.Match[str] | None]) -> bool:
    """Whether the first figures are 1, 2, 3, and are not the amounts, as in 2 sweets."""
    numbers = [int(mark[1]) for mark in marks if mark]
    texts = [row.cells[0] for row in rows]
    amounts = shared_word(texts) or most(map(is_amount, texts))
    return numbers == list(range(1, len(numbers) + 1)) and not amounts


def _has_price(text: str) -> bool:
    return any(is_priced(end.amount) for end in (*_tails(text), *_heads(text)))


def _ending(text: str) -> str:
    """The last number, and the words after it."""
    return next((tail.amount for tail in _tails(text) if written(tail.amount)), "")


def _readings(texts: list[str], word: str) -> dict[str, Reading]:
    """The lines whose amount is plain to see, by themselves or by the habit of the list."""
    tails = {t: r for t in texts if (r := _first_amount(_tails(t), word))}
    heads = {t: r for t in texts if (r := _first_amount(_heads(t), word))}
    priced_tails, priced_heads = (
        {text: reading for text, reading in end.items() if is_priced(reading.amount, word)}
        for end in (tails, heads)
    )
    if len(priced_heads) > len(priced_tails):
        found = priced_tails | priced_heads
    else:
        found = priced_heads | priced_tails
    # A bare number may be part of a name, unless that is how most of the list is written.
    if not most(text in found for text in texts):
        bare = max(tails, heads, key=len)
        if most(text in bare for text in texts) and len(bare) > 1:
            found |= bare
    for text in texts:
        if is_amount(text, word):
            found[text] = Reading("", text)
        elif parted := _parted(text, word):
            found[text] = parted
        elif text in found and _is_only_amounts(found[text].label, word):
            del found[text]  # A range, such as £5 - £10, or several prizes.
    return found


def _is_only_amounts(label: str, word: str) -> bool:
    return is_amount(label.strip(" -–"), word) or bool(re.fullmatch(r"[-–\d\s.,£$€]+", label))


def _parted(text: str, word: str) -> Reading | None:
    """A line with punctuation between its label and its amount."""
    options = []
    if brackets := re.fullmatch(r"(.+) \(([^()]+)\)", text):
        options += [Reading(*brackets.groups()), Reading(*reversed(brackets.groups()))]
        options = [option for option in options if is_priced(option.amount, word)]
    if partings := list(_PARTING.finditer(text)):
        first, last = partings[0], partings[-1]
        options.append(Reading(text[: last.start()], text[last.end() :]))
        options.append(Reading(text[first.end() :], text[: first.start()]))
    options = [
        option
        for option in options
        if is_amount(option.amount, word) and not is_amount(option.label, word)
    ]
    return max(options, key=lambda option: is_priced(option.amount, word), default=None)


def _first_amount(readings: Iterator[Reading], word: str) -> Reading | None:
    return next((r for r in readings if is_amount(r.amount, word) and _is_whole(r.amount)), None)


def _is_whole(amount: str) -> bool:
    """Whether it is one amount, with no dash or other number caught up in it."""
    return not re.search(r"^[-–] | [-–]$|\d (?!\d{3}(?!\d))\d", amount)


def _tails(text: str) -> Iterator[Reading]:
    """Each way to take an amount from the end, longest first."""
    for at in range(max(0, len(text) - LONGEST_AMOUNT), len(text)):
        if at == 0 or text[at - 1] == " ":
            yield Reading(text[:at].strip(), text[at:])


def _heads(text: str) -> Iterator[Reading]:
    for at in range(min(len(text), LONGEST_AMOUNT), 0, -1):
        if at == len(text) or text[at] == " ":
            yield Reading(text[at:].strip(), text[:at])
