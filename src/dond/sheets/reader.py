"""The process that reads a workbook: its bytes in, and its sheets out, as a person sees them."""

import contextlib
import io
import pickle
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from typing import TypeAlias

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from dond.rules.errors import DondError
from dond.rules.message import Listed, Message, all_of, msg
from dond.rules.text import quoted
from dond.sheets.archive import repack, unpack
from dond.sheets.decoding import tidy, tidy_lines
from dond.sheets.formats import Format
from dond.sheets.layout import Layout, Place, check_range, read_layouts
from dond.sheets.rows import Held, Limits, Row, Sheet, squared
from dond.sheets.workbook import Book

MOST_MEMORY = 2**30
MOST_NAMED = 20  # In one note.

OLD_FORMAT = msg(
    "An xls file does not tell its currencies, errors or hidden rows: to be sure, save it as xlsx."
)

Cells: TypeAlias = dict[Place, str]  # Those that are not blank.


def read_book(content: bytes, limits: Limits) -> Book:
    layouts: dict[str, Layout] = {}
    if content.startswith(b"PK"):
        parts = unpack(content)
        layouts, content = read_layouts(parts), repack(parts)
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
    names = [
        about.name
        for about in workbook.sheets_metadata
        if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet
    ]
    book: Book = {}
    for name in sorted(names, key=lambda name: not layouts.get(name, Layout()).was_open):
        try:
            sheet = _sheet(workbook, name, layouts.get(name))
            limits.check(sheet.rows)
        except DondError as error:  # Another sheet may be the one that is wanted.
            book[name] = error.message
        else:
            book |= {name: sheet} if sheet.rows else {}
    return book


def _sheet(workbook: CalamineWorkbook, name: str, layout: Layout | None) -> Sheet:
    if layout and layout.formats:
        rows, columns = zip(*layout.formats, strict=True)
        check_range(name, max(rows) + 1, max(columns) + 1)
    sheet = workbook.get_sheet_by_name(name)
    check_range(name, sheet.height, sheet.width)
    notes = [] if layout else [OLD_FORMAT]
    layout = layout or Layout(merged=sheet.merged_cell_ranges or [])
    cells = dict(_values(sheet, layout))
    cells |= {place: Held(tidy(text), "broken") for place, text in layout.broken.items()}
    _fill_merged(cells, layout)
    notes += _drop_hidden(cells, layout)
    notes += _faults({place: cells[place] for place in layout.broken if place in cells})
    return Sheet(squared(_rows(cells)), notes)


def _values(sheet: CalamineSheet, layout: Layout) -> Iterator[tuple[Place, str]]:
    top, left = sheet.start or (0, 0)
    for row, values in enumerate(sheet.to_python(), top):
        for column, value in enumerate(values, left):
            place = row, column
            if value != "" and (text := _text(value, place, layout)):
                yield place, text


def _text(value: object, place: Place, layout: Layout) -> str:
    style, shown = layout.formats.get(place, Format()), tidy(layout.shown.get(place, ""))
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        number = style.of_number(value)
        return Held(shown or number, "number", number.exact)
    if not isinstance(value, str):  # A date, a time or a duration.
        return Held(shown or str(value), "date")
    text = tidy_lines(value)
    return style.marked(text) if re.fullmatch(r"[\d.,]+", text) and style.unit != "%" else text


def _fill_merged(cells: Cells, layout: Layout) -> None:
    """A merged cell stands once in each of its rows that has anything else."""
    height, width = (max((place[way] for place in cells), default=0) + 1 for way in (0, 1))
    filling: Cells = {}
    for (top, left), (bottom, right) in layout.merged:
        rows, text = range(top, min(bottom + 1, height)), cells.get((top, left), "")
        for place in product(rows, range(left, min(right + 1, width))):
            if place != (top, left):
                cells.pop(place, None)
        filling |= {(row, left): text for row in rows if text}
    used = {row for row, _ in cells}
    cells |= {place: text for place, text in filling.items() if place[0] in used}


def _drop_hidden(cells: Cells, layout: Layout) -> Iterator[Message]:
    rows = _among({row for row, _ in cells}, layout.hidden_rows)
    columns = _among({column for _, column in cells}, layout.hidden_columns)
    for place in [place for place in cells if place[0] in rows or place[1] in columns]:
        del cells[place]
    if rows:
        numbers = [str(row + 1) for row in sorted(rows)]
        yield msg("Hidden rows were left out: {rows}.", rows=_some(numbers))
    if columns:
        letters = [_letters(column) for column in sorted(columns)]
        yield msg("Hidden columns were left out: {columns}.", columns=_some(letters))


def _among(used: set[int], spans: list[range]) -> set[int]:
    end = max(used, default=0) + 1
    return used & {at for span in spans for at in range(span.start, min(span.stop, end))}


def _faults(broken: Cells) -> Iterator[Message]:
    by_error = defaultdict(list)
    for (row, column), text in sorted(broken.items()):
        by_error["" if text.startswith("=") else text].append(f"{_letters(column)}{row + 1}")
    for error, names in by_error.items():
        if error:
            note = msg("The error {error} stands in {cells}.", error=quoted(error))
        else:
            note = msg(
                "No result was saved for the formula in {cells}: "
                "open the workbook in a spreadsheet, and save it again."
            )
        yield note.given(cells=_some(names))


def _some(names: list[str]) -> Listed | str:
    return all_of(names) if len(names) <= MOST_NAMED else ", ".join([*names[:MOST_NAMED], "…"])


def _letters(column: int) -> str:
    return (_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def _rows(cells: Cells) -> Iterator[Row]:
    columns = sorted({column for _, column in cells})
    for row in sorted({row for row, _ in cells}):
        texts = tuple(cells.get((row, column), "") for column in columns)
        yield Row(row + 1, tidy(", ".join(filter(None, texts))), texts)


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
