"""Rows as CSV or xlsx, which a spreadsheet opens as they were meant."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import TypeAlias

from dond.rules.money import Money

Rows: TypeAlias = Sequence[Sequence[object]]  # Text and numbers, with the headings first.

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

_MONTHS = "jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|"
_NOT_TEXT = re.compile(
    rf"true|false|({_MONTHS}oct(ober)?|nov(ember)?|dec(ember)?)[ ./-]*[0-9][0-9 ,./-]*", re.I
)


def units(amount: Money) -> Decimal:
    return Decimal(amount).scaleb(-2)


def to_csv(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(_cell, row) for row in rows)
    return text.getvalue()


def to_csv_file(rows: Rows) -> bytes:
    return to_csv(rows).encode("utf-8-sig")  # Without the mark, Excel garbles accents.


def to_xlsx(rows: Rows) -> bytes:
    from xlsxwriter import Workbook  # A page with no server fetches it when it is first missed.

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        head, text = book.add_format({"bold": True}), book.add_format({"num_format": "@"})
        amount = book.add_format({"num_format": "#,##0.00"})
        for row, cells in enumerate(rows):
            for column, cell in enumerate(cells):
                if not isinstance(cell, str):
                    sheet.write_number(row, column, cell, amount if type(cell) is Decimal else None)
                elif cell.startswith("<r>"):  # XlsxWriter would take it for its own markup.
                    sheet.write_rich_string(row, column, *cell.partition("r"), text)
                elif cell:
                    sheet.write_string(row, column, cell, text if row else head)
        for column, cells in enumerate(zip(*rows, strict=True)):
            sheet.set_column(column, column, min(60, 4 + max(len(str(cell)) for cell in cells)))
        sheet.freeze_panes(1, 0)
    return file.getvalue()


def _cell(value: object) -> object:
    """An apostrophe keeps a name from being run as a formula, or turned into a number or date."""
    if not isinstance(value, str) or not value:
        return value
    plain = value[0].isalpha() and not _NOT_TEXT.fullmatch(value)
    # A spreadsheet that splits at semicolons would begin a new cell after one.
    return (value if plain else f"'{value}").replace(";", "; ")
