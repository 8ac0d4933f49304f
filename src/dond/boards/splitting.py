"""From text to rows of cells, whatever parts them."""

import csv
import io
import re
from collections.abc import Iterator

from dond.boards.headings import is_header
from dond.rules.board import FEWEST_PRIZES
from dond.rules.message import msg
from dond.sheets.decoding import tidy
from dond.sheets.notation import is_amount, written
from dond.sheets.rows import LONGEST_ROW, TOO_LONG, Row, check_count, most, squared

_SEP_LINE = re.compile(r'"?sep=([^\w"\n])"?[,;\t ]*', re.IGNORECASE)
_RULE = re.compile(r"[-=_+|:* ]{3,}")
_QUOTED = re.compile(r'"[^"]*"')
_BULLET_AND_TAB = re.compile(r"^([-*•◦▪·–]|\d{1,2}[.)])\t")
_DIGIT_COMMA = re.compile(r"(?<=\d),(?=\d)")
_KEPT_COMMA = "\0"


def split_text(text: str) -> list[Row]:
    lines = text.replace("\0", " ").split("\n")
    declared = _SEP_LINE.fullmatch(lines[0])
    if declared:
        lines[0] = ""
    numbers = [number for number, line in enumerate(lines, 1) if line.strip(" \t,;|")]
    check_count(len(numbers))
    rows = [Row(number, lines[number - 1], ()) for number in numbers]
    for row in rows:
        if len(row.text) > LONGEST_ROW:
            raise row.fault(TOO_LONG)
    rows = [
        row._replace(text=_BULLET_AND_TAB.sub(r"\1 ", row.text))
        for row in rows
        if not _RULE.fullmatch(row.text)
    ]
    return _delimited(rows, declared[1]) if declared else _split(rows)


def _split(rows: list[Row]) -> list[Row]:
    bare = [_QUOTED.sub("_", row.text) for row in rows]
    for separator in "\t;|":
        table = _delimited(rows, separator)
        if not table:
            return []
        # A tab before or after a line is only white space.
        if most(separator in line.strip() for line in bare) or _has_header(table):
            return _aligned(table) if separator == "\t" else table
    whole = squared(row._replace(text=tidy(row.text), cells=(_unquoted(row.text),)) for row in rows)
    if len(rows) < FEWEST_PRIZES and not any('"' in row.text for row in rows):
        across = _delimited(rows, ",")
        return across if len(across) > 1 and len(across[0].filled) >= FEWEST_PRIZES else whole
    if table := _by_commas(rows, bare) or _by_spaces(rows):
        return table
    _check_numbered(whole)
    return whole


def _by_commas(rows: list[Row], bare: list[str]) -> list[Row]:
    # Someone who types a space after each comma does not mean the one in 1,000.
    spaced = most(", " in line for line in bare)
    table = _delimited(rows, ",", keep_digit_commas=spaced)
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
    columns = 1 not in widths and most(len(row.filled) > 1 for row in table)
    dashed = any(re.search(r"[-–—:=•*]$|^[-–—=] ", cell) for row in table for cell in row.cells)
    return table if columns and not dashed and (_has_amounts(table) or _has_header(table)) else []


def _delimited(rows: list[Row], separator: str, keep_digit_commas: bool = False) -> list[Row]:
    text = "\n".join(row.text.rstrip(" ") for row in rows)
    if keep_digit_commas:
        text = _DIGIT_COMMA.sub(_KEPT_COMMA, text)
    try:
        return squared(_records(rows, text, separator, quotes=True))
    except csv.Error:  # A stray quotation mark must not swallow the rows after it.
        return squared(_records(rows, text, separator, quotes=False))


def _records(rows: list[Row], text: str, separator: str, quotes: bool) -> Iterator[Row]:
    if separator != " ":  # The csv module allows no space after a closing quotation mark.
        text = re.sub(f'" +(?={re.escape(separator)})', '"', text)
    reader = csv.reader(
        io.StringIO(text),
        delimiter=separator,
        quoting=csv.QUOTE_MINIMAL if quotes else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=True,
    )
    first = 0
    for record in reader:
        cells = tuple(tidy(cell.replace(_KEPT_COMMA, ",")) for cell in record)
        yield Row(rows[first].number, tidy(rows[first].text), cells)
        first = reader.line_num


def _aligned(table: list[Row]) -> list[Row]:
    """People line up two columns with as many tabs as it takes."""
    if len(table[0].cells) > 2 and all(len(row.filled) <= 2 and row.cells[0] for row in table):
        return squared(row._replace(cells=tuple(row.filled)) for row in table)
    return table


def _unquoted(line: str) -> str:
    text = tidy(line)
    inside = re.fullmatch(r'"((?:[^"]|"")*)"', text)
    return inside[1].replace('""', '"').strip() if inside else text


def _has_header(table: list[Row]) -> bool:
    """Whether a row of headings spans the rows below it."""
    return any(
        len(row.filled) > 1
        and is_header(row.cells)
        and most(len(below.filled) > 1 for below in table[at + 1 :])
        for at, row in enumerate(table)
    )


def _has_amounts(table: list[Row]) -> bool:
    split = [row for row in table if len(row.filled) > 1]
    return most(any(map(written, row.cells)) for row in table) or any(
        is_amount(cell) for row in split for cell in row.cells
    )


def _check_numbered(rows: list[Row]) -> None:
    """With no header, 1,50 2,25 3,75 could be box numbers and amounts."""
    pattern = re.compile(r"(?:[^\W\d]+ )?([1-9]\d?),([1-9]\d*|0)")
    pairs = [(row, pair) for row in rows if (pair := pattern.fullmatch(row.text))]
    counts_up = all(int(pair[1]) == place for place, (_, pair) in enumerate(pairs, 1))
    if counts_up and len(pairs) >= max(FEWEST_PRIZES, len(rows) - 1):
        raise pairs[0][0].fault(
            msg(
                "Row {row}, {text}, could be one number or two: "
                "add a header, such as Box,Amount, or a currency sign."
            )
        )
