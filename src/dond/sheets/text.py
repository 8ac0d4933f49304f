"""From text to rows of cells, whatever parts them."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence

from dond.rules.message import msg
from dond.sheets.decoding import decode, tidy, tidy_lines
from dond.sheets.rows import Limits, Row, Sheet, most, squared

_JSON = re.compile(r'\s*(\{|\[\s*([\[\]{"]|[\d.]+\s*,))')
_SEP_LINE = re.compile(r'"?sep=([^\w"\n])"?[,;\t ]*', re.IGNORECASE)
_RULE = re.compile(r"[-=_+|:* ]{3,}")
_QUOTED = re.compile(r'"[^"]*"')
_QUOTED_CELL = re.compile(r'(?<![^\n\t;|,])"(?:[^"]|"")*+"(?![^\n\t;|,])')
_BULLET_AND_TAB = re.compile(r"^([-*•◦▪·–]|\d{1,2}[.)])\t")
_DIGIT_COMMA = re.compile(r"(?<=\d),(?=\d)")
_KEPT_COMMA = "\0"


def read_text(content: bytes, encoding: str | None, limits: Limits) -> Sheet:
    text, code_page = decode(content, encoding)
    note = msg("The file is not Unicode, so it was read as {encoding}.", encoding=code_page or "")
    sheet = Sheet([], [note] if code_page else [], text=text, encoding=code_page)
    if _JSON.match(text):
        return sheet._replace(is_json=True)
    typed = text.replace("\0", " ").split("\n")
    if declared := _SEP_LINE.fullmatch(typed[0]):
        typed[0] = ""
    lines = [Row(number, line, ()) for number, line in enumerate(typed, 1) if line.strip(" \t,;|")]
    limits.check(lines)
    lines = [
        line._replace(text=_BULLET_AND_TAB.sub(r"\1 ", line.text))
        for line in lines
        if not _RULE.fullmatch(line.text)
    ]
    separator = declared[1] if declared else _separator(lines)
    rows = delimited(lines, separator) if separator else undivided(lines)
    return sheet._replace(rows=rows, lines=lines, separator=separator)


def delimited(lines: Sequence[Row], separator: str, keep_digit_commas: bool = False) -> list[Row]:
    text = "\n".join(line.text.rstrip(" ") for line in lines)
    if keep_digit_commas:
        text = _DIGIT_COMMA.sub(_KEPT_COMMA, text)
    try:
        table = squared(_records(lines, text, separator, quotes=True))
    except csv.Error:  # A stray quotation mark must not swallow the rows after it.
        table = squared(_records(lines, text, separator, quotes=False))
    return _aligned(table) if separator == "\t" and table else table


def undivided(lines: Sequence[Row]) -> list[Row]:
    """Each line as one cell."""
    return squared(Row(line.number, tidy(line.text), (_whole(line.text),)) for line in lines)


def unquoted(text: str) -> str:
    """Without what stands in quotation marks, where a separator parts nothing."""
    return _QUOTED.sub("_", text)


def _separator(lines: list[Row]) -> str | None:
    # A quoted cell may run over several lines, unless its quotation mark is a stray.
    text = _QUOTED_CELL.sub("_", "\n".join(line.text for line in lines))
    bare = [unquoted(line).strip() for line in text.split("\n")]
    for separator in "\t;|":
        if most(separator in line for line in bare):
            return separator
    # Sentences have commas too, but not the same number in each, or not without a space.
    usual = Counter(line.count(",") for line in bare).most_common(1)[0][0]
    even = usual > 0 and len(bare) > 1 and all(line.count(",") == usual for line in bare[1:])
    return "," if even or most(re.search(r",(?! )", line) for line in bare) else None


def _records(lines: Sequence[Row], text: str, separator: str, quotes: bool) -> Iterator[Row]:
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
        cells = tuple(tidy_lines(cell.replace(_KEPT_COMMA, ",")) for cell in record)
        yield Row(lines[first].number, tidy(lines[first].text), cells)
        first = reader.line_num


def _aligned(table: list[Row]) -> list[Row]:
    """People line up two columns with as many tabs as it takes."""
    if len(table[0].cells) > 2 and all(len(row.filled) <= 2 and row.cells[0] for row in table):
        return squared(row._replace(cells=tuple(row.filled)) for row in table)
    return table


def _whole(line: str) -> str:
    text = tidy(line)
    inside = re.fullmatch(r'"((?:[^"]|"")*)"', text)
    return inside[1].replace('""', '"').strip() if inside else text
