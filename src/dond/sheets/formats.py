"""What calamine does not tell: where a sheet's cells are, and the currency that each shows."""

import re
from collections.abc import Iterator
from typing import TypeAlias
from xml.etree.ElementTree import Element, fromstring

from dond.rules.errors import DondError
from dond.rules.message import msg
from dond.rules.text import quoted
from dond.sheets.currencies import currency
from dond.sheets.decoding import NOT_A_LIST

MOST_CELLS = 1_000_000

# By row and column, from 0.
Units: TypeAlias = dict[tuple[int, int], str]

_PERCENT = {"9": "%", "10": "%"}  # Excel's built-in formats.


def sheet_units(parts: dict[str, bytes]) -> dict[str, Units]:
    """For each sheet's name, the unit of each cell with a value, which is mostly none."""
    if "xl/workbook.xml" in parts:
        return dict(_xlsx(parts))
    if b"opendocument.spreadsheet" in parts.get("mimetype", b""):
        tables = fromstring(parts["content.xml"]).iterfind(".//{*}spreadsheet/{*}table")
        return {_get(table, "name"): _ods(table) for table in tables}
    raise DondError(NOT_A_LIST)


def check_range(sheet: str, rows: int, columns: int) -> None:
    if rows * columns > MOST_CELLS:
        raise DondError(
            msg(
                "The sheet {sheet} spans {rows} by {columns} cells: "
                "copy its prizes to a new workbook.",
                sheet=quoted(sheet),
                rows=rows,
                columns=columns,
            )
        )


def format_unit(code: str) -> str:
    """The unit in a number format, such as [$€-407], "£"#,##0 or 0 "sweets"."""
    code = code.partition(";")[0]
    if tagged := re.search(r"\[\$([^\]-]+)", code):
        return tagged[1]
    code = re.sub(r"\[[^\]]*\]|[_*].|General", "", code)
    shown = re.findall(r'"([^"]*)"|\\(.)|([^\x00-\x7f]|[$%])', code)
    text = "".join(map("".join, shown)).strip("()- \xa0")
    return text if text == "%" or currency(text) or text.replace(" ", "").isalpha() else ""


def _xlsx(parts: dict[str, bytes]) -> Iterator[tuple[str, Units]]:
    styles = fromstring(parts.get("xl/styles.xml", b"<none/>"))
    formats = _PERCENT | {
        _get(each, "numFmtId"): format_unit(_get(each, "formatCode"))
        for each in styles.iterfind("{*}numFmts/{*}numFmt")
    }
    by_style = {
        str(place): formats.get(_get(style, "numFmtId"), "")
        for place, style in enumerate(styles.iterfind("{*}cellXfs/{*}xf"))
    }
    links = fromstring(parts["xl/_rels/workbook.xml.rels"])
    targets = {_get(link, "Id"): _get(link, "Target") for link in links}
    for sheet in fromstring(parts["xl/workbook.xml"]).iterfind("{*}sheets/{*}sheet"):
        target = targets.get(_get(sheet, "id"), "")
        path = target[1:] if target.startswith("/") else f"xl/{target}"
        if path in parts:
            yield _get(sheet, "name"), _xlsx_cells(fromstring(parts[path]), by_style)


def _xlsx_cells(sheet: Element, by_style: dict[str, str]) -> Units:
    units, number = {}, 0
    for row in sheet.iterfind("{*}sheetData/{*}row"):
        number, column = int(row.get("r", number + 1)), 0
        for cell in row:
            column += 1
            if place := re.fullmatch(r"([A-Z]+)(\d+)", cell.get("r", "").upper()):
                letters = enumerate(reversed(place[1]))
                column = sum((ord(letter) - ord("A") + 1) * 26**at for at, letter in letters)
                number = int(place[2])
            if len(cell):
                units[number - 1, column - 1] = by_style.get(cell.get("s", "0"), "")
    return units


def _ods(table: Element) -> Units:
    units, top = {}, 0
    for row in table.iterfind(".//{*}table-row"):
        bottom, left = top + int(_get(row, "number-rows-repeated") or 1), 0
        for cell in row:
            right = left + int(_get(cell, "number-columns-repeated") or 1)
            if kind := _get(cell, "value-type"):
                # Calamine lays out every sheet of an ods file as it opens it.
                check_range(_get(table, "name"), bottom, right)
                shown = re.sub(r"[-\d.,'\s]", "", "".join(cell.itertext()))
                unit = _get(cell, "currency") or (shown if currency(shown) else "")
                for at in range(top, bottom):
                    for column in range(left, right):
                        units[at, column] = "%" if kind == "percentage" else unit
            left = right
        top = bottom
    return units


def _get(element: Element, name: str) -> str:
    """An attribute in whichever namespace, since those differ between writers."""
    return next((value for key, value in element.items() if key.rpartition("}")[2] == name), "")
