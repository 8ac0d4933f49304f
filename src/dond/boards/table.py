"""The parts of a list, from top to bottom: its title, its header and its prizes."""

import re
from itertools import pairwise
from typing import NamedTuple

from dond.boards import headings
from dond.boards.lines import part_lines, spread
from dond.rules.board import FEWEST_PRIZES
from dond.rules.message import msg
from dond.sheets.notation import Marks, is_amount, read_marks, written
from dond.sheets.rows import Row, most, transposed


class Table(NamedTuple):
    title: str
    header: tuple[str, ...]
    rows: list[Row]


def find_table(rows: list[Row]) -> Table:
    rows = _upright(rows)
    if len(rows[0].cells) == 1:
        rows = part_lines(rows)
    at = _header_at(rows)
    if at is None:
        above = rows[: _title_rows(rows)]
        header, body = ("",) * len(rows[0].cells), rows[len(above) :]
    else:
        above = rows[:at]
        header, body = rows[at].cells, rows[at + 1 :]
        if len(header) > 1:  # A long list may repeat its header.
            body = [row for row in body if row.cells != header]
        _check_above(above, rows[at])
        if body and _is_units(body[0]):
            units = zip(header, body.pop(0).cells, strict=True)
            header = tuple(f"{cell} ({unit})" if unit else cell for cell, unit in units)
    prizes = [row for row in body if not any(map(headings.is_total, row.cells))]
    return Table(_title(above), header, prizes)


def _title(above: list[Row]) -> str:
    """The top row, unless it is a note such as Exported: 2026-05-01, or heads other headings."""
    text = above[0].filled[0] if above and len(above[0].filled) == 1 else ""
    noted = re.search(r"\w: \d", text)
    if noted or (headings.is_heading(text) and headings.heads_amounts(text)):
        return ""
    return text.strip("#*:;, ")


def _upright(rows: list[Row]) -> list[Row]:
    """One prize to a row, if they were side by side."""
    if len(rows[0].cells) == 1:
        return spread(rows) if len(rows) < FEWEST_PRIZES else rows
    titled = len(rows) > 1 and len(rows[0].filled) == 1
    titles, across = rows[:titled], rows[titled:]
    counts = [sum(bool(written(cell)) for cell in row.cells) for row in across]
    names = len(across) == 1 and not headings.is_header(across[0].cells)
    if len(across) >= FEWEST_PRIZES or not (names or max(counts) >= FEWEST_PRIZES):
        return rows
    blanks = ("",) * (len(across) - 1)
    titles = [row._replace(cells=(f"# {row.filled[0]}", *blanks)) for row in titles]
    return titles + transposed(across)


def _header_at(rows: list[Row]) -> int | None:
    """The likeliest row of headings before the prizes begin."""
    found: dict[int, tuple[int, int]] = {}
    priced = any(map(_has_amount, rows))
    prizes = 0
    for at, row in enumerate(rows):
        prizes += _has_amount(row)
        if _has_amount(row) and (found or prizes >= FEWEST_PRIZES):
            break
        if not headings.is_header(row.cells) or (found and _is_units(row)):
            continue
        if len(row.filled) > 1 or _heads_alone(rows, at, priced):
            found[at] = (sum(map(headings.is_heading, row.filled)), at)
    return max(found, key=found.__getitem__, default=None)


def _heads_alone(rows: list[Row], at: int, priced: bool) -> bool:
    """Whether one word, such as Prize, stands where a heading would."""
    if priced:
        return not any(map(_has_amount, rows[:at]))
    return at <= _title_rows(rows)


def _is_units(row: Row) -> bool:
    """A row under the header with nothing but units, such as GBP or (points)."""
    units = [cell for cell in row.filled if cell != "-"]
    return all(
        (marks := read_marks("", cell.strip("()[]"))) is not None
        and (marks.currency or cell[0] in "([" or headings.heading_marks(cell) != Marks())
        for cell in units
    )


def _check_above(above: list[Row], header: Row) -> None:
    """A sort can leave prizes above the header, where they must not be lost."""
    if not above or header.number > above[-1].number + 1:
        return
    for row in above:
        noted = row.filled[0].endswith(":") or headings.ends_in_year(row.text.strip(",; "))
        if _has_amount(row) and not noted:
            raise row.fault(
                msg(
                    "Row {row}, {text}, is above the header: "
                    "move it down, or leave a blank row under it."
                )
            )


def _title_rows(rows: list[Row]) -> int:
    """How many rows of a list with no header are its title, and not prizes with no amount."""
    first = rows[0]
    if len(rows) == 1 or len(first.filled) > 1 or written(first.filled[0]):
        return 0
    text = first.filled[0]
    start = next((at for at, row in enumerate(rows) if _has_amount(row)), 1)
    gaps = [below.number > row.number + 1 for row, below in pairwise(rows)]
    # A gap sets a title apart, unless there is one after every row.
    apart = [] if all(gaps) else [at + 1 for at, gap in enumerate(gaps[:start]) if gap]
    if apart and all(len(row.filled) == 1 for row in rows[: apart[0]]):
        return apart[0]
    if headings.is_title(text):
        return 1
    if not any(map(_has_amount, rows)):
        return 0
    unlabelled = all(len(row.filled) == 1 for row in rows[1:]) and first.number < rows[1].number
    wordy = headings.ends_in_year(text) or not re.search(r"\d", text)
    if unlabelled and most(map(_has_amount, rows)) and wordy and not headings.is_stand_in(text):
        return 1
    raise first.fault(
        msg(
            "Row {row}, {text}, has no amount: "
            "give it one, or leave a blank row under it if it is a title."
        )
    )


def _has_amount(row: Row) -> bool:
    return any(is_amount(cell) or (len(row.cells) > 1 and written(cell)) for cell in row.filled)
