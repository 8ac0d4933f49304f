"""What calamine does not tell of an xlsx or ods file: all that is not a cell's value."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product
from typing import TypeAlias
from xml.etree.ElementTree import Element, fromstring

from dond.rules.errors import DondError
from dond.rules.message import msg
from dond.rules.text import quoted
from dond.sheets.decoding import NOT_A_LIST
from dond.sheets.formats import Format, local_unit, read_format, unit_in
from dond.sheets.notation import LONGEST_AMOUNT
from dond.sheets.rows import MOST_COLUMNS

MOST_CELLS = 1_000_000

Place: TypeAlias = tuple[int, int]  # A row and a column, from 0.

_BUILT_IN = {"9": "0%", "10": "0.00%", "12": "# ?/?", "13": "# ??/??"}


@dataclass
class Layout:
    was_open: bool = False
    formats: dict[Place, Format] = field(default_factory=dict)
    shown: dict[Place, str] = field(default_factory=dict)  # Only ods saves what a number shows.
    broken: dict[Place, str] = field(default_factory=dict)  # An error, or = and a formula.
    merged: list[tuple[Place, Place]] = field(default_factory=list)  # The first and the last.
    hidden_rows: list[range] = field(default_factory=list)
    hidden_columns: list[range] = field(default_factory=list)


def read_layouts(parts: dict[str, bytes]) -> dict[str, Layout]:
    """By each sheet's name."""
    if "xl/workbook.xml" in parts:
        return dict(_xlsx(parts))
    if b"opendocument.spreadsheet" in parts.get("mimetype", b""):
        return dict(_ods(parts))
    raise DondError(NOT_A_LIST)


def check_range(sheet: str, rows: int, columns: int) -> None:
    if rows * columns > MOST_CELLS:
        raise DondError(
            msg(
                "The sheet {sheet} spans {rows} by {columns} cells: "
                "copy the list to a new workbook.",
                sheet=quoted(sheet),
                rows=rows,
                columns=columns,
            )
        )


def _xlsx(parts: dict[str, bytes]) -> Iterator[tuple[str, Layout]]:
    styles = fromstring(parts.get("xl/styles.xml", b"<none/>"))
    codes = _BUILT_IN | {
        _get(each, "numFmtId"): _get(each, "formatCode")
        for each in styles.iterfind("{*}numFmts/{*}numFmt")
    }
    formats = {number: read_format(code) for number, code in codes.items()}
    by_style = {
        str(place): formats.get(_get(style, "numFmtId"), Format())
        for place, style in enumerate(styles.iterfind("{*}cellXfs/{*}xf"))
    }
    links = fromstring(parts["xl/_rels/workbook.xml.rels"])
    targets = {_get(link, "Id"): _get(link, "Target") for link in links}
    book = fromstring(parts["xl/workbook.xml"])
    active = int(_get(book.find(".//{*}workbookView"), "activeTab") or 0)
    uncalculated = _is_set(book.find("{*}calcPr"), "fullCalcOnLoad")
    for at, sheet in enumerate(book.iterfind("{*}sheets/{*}sheet")):
        target = targets.get(_get(sheet, "id"), "")
        path = target[1:] if target.startswith("/") else f"xl/{target}"
        if path in parts:
            layout = _xlsx_sheet(fromstring(parts[path]), by_style, uncalculated)
            layout.was_open = at == active
            yield _get(sheet, "name"), layout


def _xlsx_sheet(sheet: Element, by_style: dict[str, Format], uncalculated: bool) -> Layout:
    layout, top = Layout(), -1
    for row in sheet.iterfind("{*}sheetData/{*}row"):
        top, left = int(row.get("r", top + 2)) - 1, -1
        if _is_set(row, "hidden"):
            layout.hidden_rows.append(range(top, top + 1))
        for cell in row:
            place = top, left = _place(cell.get("r", "")) or (top, left + 1)
            if len(cell):
                layout.formats[place] = by_style.get(cell.get("s", "0"), Format())
                if fault := _xlsx_fault(cell, uncalculated):
                    layout.broken[place] = fault
    for columns in sheet.iterfind("{*}cols/{*}col"):
        if _is_set(columns, "hidden"):
            span = range(int(_get(columns, "min")) - 1, int(_get(columns, "max")))
            layout.hidden_columns.append(span)
    for merge in sheet.iterfind("{*}mergeCells/{*}mergeCell"):
        first, last = map(_place, _get(merge, "ref").partition(":")[::2])
        if first and last:
            layout.merged.append((first, last))
    return layout


def _xlsx_fault(cell: Element, uncalculated: bool) -> str:
    value, formula = cell.findtext("{*}v"), cell.findtext("{*}f")
    if cell.get("t") == "e" and value:
        return value
    # Empty text is a result. A program that cannot calculate may write 0 in place of one.
    saved = value is not None if cell.get("t") == "str" else bool(value)
    unsaved = not saved or (uncalculated and value == "0")
    return f"={formula}" if formula is not None and unsaved else ""


def _place(name: str) -> Place | None:
    found = re.fullmatch(r"([A-Z]+)(\d+)", name.upper())
    if not found:
        return None
    letters = enumerate(reversed(found[1]))
    return int(found[2]) - 1, sum((ord(each) - ord("A") + 1) * 26**at for at, each in letters) - 1


def _ods(parts: dict[str, bytes]) -> Iterator[tuple[str, Layout]]:
    settings = fromstring(parts.get("settings.xml", b"<none/>")).iter()
    active = next((each.text for each in settings if _get(each, "name") == "ActiveTable"), None)
    content = fromstring(parts["content.xml"])
    countries = _ods_countries(
        [*content.iter(), *fromstring(parts.get("styles.xml", b"<none/>")).iter()]
    )
    for table in content.iterfind(".//{*}spreadsheet/{*}table"):
        name = _get(table, "name")
        layout = Layout(was_open=name == active)
        usual: dict[int, str] = {}  # The style of each column's cells, unless they have their own.
        for columns, column in _repeated(table.findall(".//{*}table-column"), "columns"):
            usual |= dict.fromkeys(columns[:MOST_COLUMNS], _get(column, "default-cell-style-name"))
            if _is_hidden(column):
                layout.hidden_columns.append(columns)
        for rows, row in _repeated(table.findall(".//{*}table-row"), "rows"):
            if _is_hidden(row):
                layout.hidden_rows.append(rows)
            for columns, cell in _repeated(list(row), "columns"):
                if _get(cell, "value-type") or _get(cell, "formula"):
                    # Calamine lays out every sheet of an ods file as it opens it.
                    check_range(name, rows.stop, columns.stop)
                    for place in product(rows, columns):
                        style = _get(cell, "style-name") or usual.get(place[1], "")
                        _add_ods_cell(layout, place, cell, countries.get(style, ""))
        yield name, layout


def _ods_countries(elements: list[Element]) -> dict[str, str]:
    """For each style of a cell, the country whose currency it shows."""
    styles = [each for each in elements if each.tag.endswith("style")]
    of = {_get(each, "name"): _get(each.find("{*}currency-symbol"), "country") for each in styles}
    return {_get(each, "name"): of.get(_get(each, "data-style-name"), "") for each in styles}


def _add_ods_cell(layout: Layout, place: Place, cell: Element, country: str) -> None:
    kinds = {value for key, value in cell.items() if key.endswith("}value-type")}
    shown = "".join(text for line in cell.iterfind("{*}p") for text in line.itertext())
    if "string" not in kinds:
        unit = _get(cell, "currency") or unit_in(
            re.sub(r"\d[\d.,'\s]*", "", shown[:LONGEST_AMOUNT])
        )
        has_hundredths = bool(re.search(r"\.\d\d$", shown))
        layout.formats[place] = Format(local_unit(unit, country, has_hundredths))
        layout.shown[place] = shown
    if "error" in kinds:
        layout.broken[place] = shown
    elif not kinds and not len(cell):
        layout.broken[place] = "=" + _get(cell, "formula").partition("=")[2]
    down, across = (int(_get(cell, f"number-{way}-spanned") or 1) for way in ("rows", "columns"))
    if down * across > 1:
        layout.merged.append((place, (place[0] + down - 1, place[1] + across - 1)))


def _repeated(elements: list[Element], way: str) -> Iterator[tuple[range, Element]]:
    """Each with the rows or columns that it stands for."""
    span = range(0)
    for element in elements:
        span = range(span.stop, span.stop + int(_get(element, f"number-{way}-repeated") or 1))
        yield span, element


def _is_hidden(element: Element) -> bool:
    return _get(element, "visibility") in ("collapse", "filter")


def _is_set(element: Element | None, name: str) -> bool:
    return _get(element, name) in ("1", "true")


def _get(element: Element | None, name: str) -> str:
    """An attribute in whichever namespace, since those differ between writers."""
    items = () if element is None else element.items()
    return next((value for key, value in items if key.rpartition("}")[2] == name), "")
