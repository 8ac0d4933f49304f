"""The rows of a list that are no prize: titles, headings, remarks and totals."""

import re
from collections.abc import Iterator, Mapping
from itertools import pairwise

from dond.boards.columns import has_amount
from dond.boards.entries import Entry
from dond.boards.headings import Role, is_heading, is_stand_in, role
from dond.boards.totals import is_total, totals
from dond.rules.message import Message, msg
from dond.sheets.rows import TITLE, Row, most

_HEADER = msg("Row {row}, {text}, has the headings.")
_REMARK = msg("Row {row}, {text}, is left out as a heading or a remark.")

_MARKED = re.compile(r"^(#+ |[*†])|:$")
# Sums that are about the event, as in Tickets £1 each.
_OF_THE_EVENT = re.compile(
    r"((raffle )?tickets?|entry|target|goal|budget)\W+(are |cost |only )*\W?\d", re.IGNORECASE
)
_CALLED_TITLE = re.compile(r"\b(prizes|prize (list|board)|deal or no deal)\b", re.IGNORECASE)


def asides(
    entries: dict[int, Entry], top: int | None, start: int, taken: frozenset[int]
) -> dict[int, Message]:
    """Why each row that is no prize is none."""
    why: dict[int, Message] = {}
    if top is not None:
        header = entries[top].row
        # A sort can leave prizes just above the header, where they must not be lost.
        joined = top > 0 and entries[top - 1].row.number + 1 == header.number
        for at, (row, _, _) in entries.items():
            if top <= at < start or (len(header.filled) > 1 and row.cells == header.cells):
                why[at] = _HEADER
            elif at < top and not (joined and has_amount(row) and not row.filled[0].endswith(":")):
                why[at] = _REMARK
    body = {at: entry for at, entry in entries.items() if at not in why}
    why |= dict.fromkeys(_remarks(body, headed=top is not None), _REMARK)
    if why.get(0) is _REMARK and title_in(entries[0].row):
        why[0] = TITLE
    return why | totals({at: entry for at, entry in body.items() if at not in why}, taken)


def title_in(row: Row) -> str:
    """Unless it is a note such as Exported: 2026-05-01, or heads other headings."""
    text = row.filled[0] if len({*row.filled}) == 1 else ""
    if re.search(r"\w: \d", text) or (is_heading(text) and role(text) is Role.AMOUNTS):
        return ""
    return text.strip("#*:;, ")


def _remarks(entries: Mapping[int, Entry], headed: bool) -> Iterator[int]:
    """Rows with no amount that are set apart. One among the prizes is a prize that lacks it."""
    places, rows = list(entries), [entry.row for entry in entries.values()]
    gaps = [below.number > row.number + 1 for row, below in pairwise(rows)]
    gap_above = [False, *(gap and not all(gaps) for gap in gaps), False]
    priced = [bool(entry.amount) for entry in entries.values()]
    shouting = most(row.filled[0].isupper() for row in rows)
    found: set[int] = set()
    for at, (row, name, amount) in enumerate(entries.values()):
        text = row.filled[0]
        if gap_above[max(at, 1)] and _OF_THE_EVENT.match(row.text):
            found.add(at)
        if amount or (name and is_stand_in(name) and len(name) > 1):
            continue
        alone = len({*row.filled}) == 1
        numbered = any(map(str.isdecimal, row.cells))
        if (alone and _MARKED.search(text)) or not (name or numbered):
            found.add(at)
        elif alone and name and any(priced):
            follows_remark = at - 1 in found and not any(priced[at:])
            shouted = text.isupper() and len(text) > len("IPAD") and not shouting
            opens_section = shouted or (at > 0 and any(map(is_total, rows[at - 1].cells)))
            if gap_above[at] or follows_remark or (opens_section and any(priced[at:])):
                found.add(at)
    # At the top, it is a title by what follows it.
    top = priced.index(True) if any(priced) else 1
    unnamed = any(priced) and not any(entry.name for entry in list(entries.values())[top:])
    apart = not headed and any(gap_above[: top + 1])
    sectioned = any(any(priced[at:]) for at in found)
    for at, row in enumerate(rows[:top]):
        called_so = not headed and at == 0 and _CALLED_TITLE.search(row.filled[0])
        is_text = len({*row.filled}) == 1 and not is_stand_in(row.filled[0])
        if is_text and (called_so or unnamed or apart or sectioned):
            found.add(at)
    return (places[at] for at in found)
