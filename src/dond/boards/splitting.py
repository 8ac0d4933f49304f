"""What only a list of prizes can tell about its columns, as that 1,000 is one cell."""

import re

from dond.boards.headings import is_header
from dond.rules.board import FEWEST_PRIZES, MOST_PRIZES
from dond.rules.message import msg, plural
from dond.sheets.decoding import tidy
from dond.sheets.notation import written
from dond.sheets.rows import Held, Limits, Row, Sheet, most, squared
from dond.sheets.text import delimited, undivided, unquoted

# Room for titles, notes and totals.
LIMITS = Limits(
    rows=200,
    too_many=plural(
        "A board has {fewest} to {most} prizes, and this has {count} row.",
        "A board has {fewest} to {most} prizes, and this has {count} rows.",
        fewest=FEWEST_PRIZES,
        most=MOST_PRIZES,
    ),
)

_BOLD = re.compile(r"^\*\*([^*]+)\*\*$")
_DIGIT_COMMA = re.compile(r"(?<=\d),(?=\d)")


def has_prizes(rows: list[Row]) -> bool:
    """Whether a workbook's sheet is more than instructions."""
    return sum(bool(written(cell)) for row in rows for cell in row.cells) >= FEWEST_PRIZES


def prize_rows(sheet: Sheet) -> list[Row]:
    """Each cell on one line, and each number as it cannot be misread."""
    unsure = sheet.lines and sheet.separator in (None, ",")
    rows = _split(list(sheet.lines)) if unsure else sheet.rows
    return [row._replace(cells=tuple(map(_plain, row.cells))) for row in rows]


def _plain(cell: str) -> str:
    if not isinstance(cell, Held):
        return _BOLD.sub(r"\1", tidy(cell))
    return cell if cell.kind == "broken" else cell.exact


def _split(rows: list[Row]) -> list[Row]:
    for separator in "\t;|":
        if _has_header(table := delimited(rows, separator)):
            return table
    whole = undivided(rows)
    if len(rows) < FEWEST_PRIZES and not any('"' in row.text for row in rows):
        across = delimited(rows, ",")
        return across if len(across) > 1 and len(across[0].filled) >= FEWEST_PRIZES else whole
    if table := _by_commas(rows) or _by_spaces(rows):
        return table
    _check_numbered(whole)
    return whole


def _by_commas(rows: list[Row]) -> list[Row]:
    bare = [unquoted(row.text) for row in rows]
    # Someone who types a space after each comma does not mean the one in 1,000.
    spaced = most(", " in line for line in bare)
    table = delimited(rows, ",", keep_digit_commas=spaced)
    if _has_header(table):
        return table
    if not most("," in _DIGIT_COMMA.sub("", line) for line in bare):
        return []
    return table if not spaced or _has_amounts(table) else []


def _by_spaces(rows: list[Row]) -> list[Row]:
    table = squared(
        Row(row.number, tidy(row.text), tuple(map(tidy, re.split(r"\s{2,}", row.text.strip()))))
        for row in rows
    )
    # Doubled spaces in only some rows are slips, and not columns.
    widths = {len(row.filled) for row in table[1:] if any(map(str.isdecimal, row.text))}
    dashed = any(re.search(r"[-–—:=•*]$|^[-–—=] ", cell) for row in table for cell in row.cells)
    return table if 1 not in widths and not dashed and _has_amounts(table) else []


def _has_header(table: list[Row]) -> bool:
    """Whether a row of headings spans the rows below it."""
    return any(
        len(row.filled) > 1
        and is_header(row.cells)
        and most(len(below.filled) > 1 for below in table[at + 1 :])
        for at, row in enumerate(table)
    )


def _has_amounts(table: list[Row]) -> bool:
    return most(any(map(written, row.cells)) for row in table)


def _check_numbered(rows: list[Row]) -> None:
    """With no header, 1,5 2,25 3,100 could be box numbers and amounts. Prices have two decimals."""
    pattern = re.compile(r"(?:[^\W\d]+ )?([1-9]\d?),([1-9]\d*|0)")
    pairs = [(row, pair) for row in rows if (pair := pattern.fullmatch(row.text))]
    counts_up = all(int(pair[1]) == place for place, (_, pair) in enumerate(pairs, 1))
    are_prices = all(len(pair[2]) == 2 and pair[0][0].isdecimal() for _, pair in pairs)
    if counts_up and not are_prices and len(pairs) >= max(FEWEST_PRIZES, len(rows) - 1):
        raise pairs[0][0].fault(
            msg(
                "Row {row}, {text}, could be one number or two: "
                "add a header, such as Box,Amount, or a currency sign."
            )
        )
