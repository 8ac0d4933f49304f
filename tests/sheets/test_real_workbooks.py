"""One workbook, as openpyxl wrote it and as LibreOffice 7.4 then saved it."""

import pickle
from pathlib import Path
from unittest import mock

import pytest

from dond import DondError
from dond.sheets import read_sheet, workbook
from dond.sheets.archive import repack, unpack
from dond.sheets.rows import Limits

FILES = Path(__file__).parents[1] / "data" / "workbooks"
CALCULATED = ["libreoffice.xlsx", "libreoffice.ods"]
MODERN = [*CALCULATED, "openpyxl.xlsx"]


def read(file, sheet=None, **more):
    content = file if isinstance(file, bytes) else (FILES / file).read_bytes()
    with mock.patch.object(workbook, "_read_apart", workbook._read_here):
        return read_sheet(content, sheet, **more)


def notes(sheet):
    return [str(note) for note in sheet.notes]


def cells(sheet):
    return {row.number: row.cells for row in sheet.rows}


@pytest.mark.parametrize("file", MODERN)
def test_the_open_sheet_comes_first_and_a_hidden_one_is_not_offered(file):
    assert read(file).names == ["This year", "Last year", "Formats"]
    assert (
        notes(read(file))[0] == 'The sheet "This year" was read, and not "Last year" or "Formats".'
    )
    assert cells(read(file, "last YEAR"))[2] == ("Pen", "1")
    with pytest.raises(DondError, match=r'no sheet called "Secret".*"This year"'):
        read(file, "Secret")


@pytest.mark.parametrize("file", MODERN)
def test_what_is_hidden_is_left_out_with_a_note(file):
    sheet = read(file)
    assert cells(sheet)[3] == ("Donor", "Prize", "Value")
    assert 6 not in cells(sheet)
    assert notes(sheet)[1:3] == [
        "Hidden rows were left out: 6.",
        "Hidden columns were left out: C.",
    ]


@pytest.mark.parametrize("file", [*MODERN, "libreoffice.xls"])
def test_a_merged_cell_fills_its_rows_but_not_its_columns(file):
    rows = cells(read(file, "This year"))
    assert rows[4][0] == rows[5][0] == "Corner Shop"
    assert list(filter(None, rows[1])) == ["Winter fair"]


@pytest.mark.parametrize("file", CALCULATED)
def test_an_error_is_named_and_empty_text_is_a_result(file):
    sheet = read(file)
    assert notes(sheet)[3:] == ['The error "#DIV/0!" stands in D8.']
    assert (cells(sheet)[8][2], cells(sheet)[8][2].kind) == ("#DIV/0!", "broken")
    assert cells(sheet)[7][2].exact == "1200 CAD"


@pytest.mark.parametrize("stand_in", [b"", b"0"])
def test_a_formula_with_no_saved_result_is_named(stand_in):
    parts = unpack((FILES / "openpyxl.xlsx").read_bytes())
    part = "xl/worksheets/sheet2.xml"
    before, formula, after = parts[part].partition(b"600*2</f>")
    parts[part] = before + formula + b"<v>" + stand_in + b"</v>" + after[after.index(b"</c>") :]
    sheet = read(repack(parts))
    assert "formula in D7, D8 and B10" in notes(sheet)[3]
    assert cells(sheet)[7][2] == "=600*2"


@pytest.mark.parametrize("file", MODERN)
def test_a_format_gives_the_currency_and_never_the_value(file):
    exact = [row.cells[0].exact for row in read(file, "Formats").rows[:7]]
    assert exact == ["1000", "2000 GBP", "88 CNY", "¥500", "1.25 KWD", "7", "0.75"]


@pytest.mark.parametrize("file", MODERN)
def test_cells_keep_their_text_and_a_date_can_be_told(file):
    column = [row.cells[0] for row in pickle.loads(pickle.dumps(read(file, "Formats"))).rows[5:]]
    assert column.pop(2).kind == "date"
    assert column == ["007", "3/4", "007", "2,5", "Two\nlines", "3.142"]
    assert column[-1].exact == "3.1420"


def test_an_xls_file_says_what_it_cannot_tell():
    assert "save it as xlsx" in notes(read("libreoffice.xls"))[-1]


def test_a_sheet_past_the_limit_does_not_stop_another():
    assert read("openpyxl.xlsx", limits=Limits(rows=4)).name == "Last year"
    with pytest.raises(DondError, match="12 rows"):
        read("openpyxl.xlsx", "Formats", limits=Limits(rows=4))
