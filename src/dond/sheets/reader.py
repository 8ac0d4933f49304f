"""The process that reads a workbook: its bytes in, and its sheets out."""

import contextlib
import io
import pickle
import re
import sys
from collections.abc import Iterator

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from dond.rules.errors import DondError
from dond.sheets.archive import repack, unpack
from dond.sheets.decoding import tidy
from dond.sheets.formats import Units, check_range, sheet_units
from dond.sheets.rows import Limits, Row, Sheet, squared
from dond.sheets.workbook import Book

MOST_MEMORY = 2**30


def read_book(content: bytes, limits: Limits) -> Book:
    book: Book = {}
    for name, rows in _sheets(content):
        try:
            limits.check(rows)
            if rows:
                book[name] = Sheet(rows)
        except DondError as error:
            book[name] = error.message
    return book


def _sheets(content: bytes) -> Iterator[tuple[str, list[Row]]]:
    units: dict[str, Units] = {}
    if content.startswith(b"PK"):
        parts = unpack(content)
        units, content = sheet_units(parts), repack(parts)
    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    for about in book.sheets_metadata:
        if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet:
            cells = units.get(about.name, {})
            if cells:
                rows, columns = zip(*cells, strict=True)
                check_range(about.name, max(rows) + 1, max(columns) + 1)
            yield about.name, squared(_rows(book.get_sheet_by_name(about.name), cells))


def _rows(sheet: CalamineSheet, units: Units) -> Iterator[Row]:
    check_range(sheet.name, sheet.height, sheet.width)
    top, left = sheet.start or (0, 0)
    for at, values in enumerate(sheet.to_python(), top):
        cells = tuple(
            "" if value == "" else _text(value, units.get((at, column), ""))
            for column, value in enumerate(values, left)
        )
        yield Row(at + 1, ", ".join(filter(None, cells)), cells)


def _text(value: object, unit: str) -> str:
    if isinstance(value, bool) or not isinstance(value, int | float):
        text = tidy(str(value))
        is_figure = re.fullmatch(r"[\d.,]+", text) and unit != "%"
        return tidy(f"{text} {unit}") if is_figure else text
    if unit == "%":
        return f"{value * 100:g}%"
    # Six places hide the noise in a formula's result, such as 0.1 + 0.2.
    digits = f"{value:.6f}".rstrip("0").removesuffix(".")
    if len(digits.partition(".")[2]) == 3:
        digits += "0"  # So that it cannot be taken for thousands.
    return tidy(f"{digits} {unit}")


def _limit_memory() -> None:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with contextlib.suppress(ValueError, OSError):  # macOS refuses.
            resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))


if __name__ == "__main__":
    _limit_memory()
    try:  # On any other failure the process dies, and the workbook is called damaged.
        answer: object = read_book(*pickle.load(sys.stdin.buffer))
    except DondError as error:
        answer = error.message
    pickle.dump(answer, sys.stdout.buffer)
