"""Workbooks. Most tests skip the process that guards calamine, which is slow to start."""

import io
import struct
import zipfile
from pathlib import Path
from unittest import mock

import pytest

from dond import DondError, load_board
from dond.boards import LARGEST_WORKBOOK, read_board
from dond.sheets import workbook
from dond.sheets.archive import repack, unpack
from dond.sheets.formats import read_format

FILES = Path(__file__).parents[1] / "data" / "board-files"


def read(content):
    with mock.patch.object(workbook, "_read_apart", workbook._read_here):
        return read_board(content, "book")


def edited(name, part, *changes):
    parts = unpack((FILES / name).read_bytes())
    for old, new in changes:
        assert old.encode() in parts[part]
        parts[part] = parts[part].replace(old.encode(), new.encode())
    return repack(parts)


def xlsx(*changes, part="xl/worksheets/sheet2.xml"):
    return edited("fair.xlsx", part, *changes)


@pytest.mark.parametrize("name", ["fair.xlsx", "fair.xls", "fair.ods"])
def test_each_kind_with_an_empty_first_sheet(name):
    board = read((FILES / name).read_bytes())
    assert (board.name, board.unit, board.amounts) == ("Summer fair", "GBP", (50, 500, 120_000))
    assert board.labels == ("Pen", "Mug", "Big TV")


def test_a_workbook_is_known_by_its_content(tmp_path):
    (tmp_path / "prizes.csv").write_bytes((FILES / "fair.xlsx").read_bytes())
    assert load_board(tmp_path / "prizes.csv").amounts == (50, 500, 120_000)


def test_a_sheet_of_instructions_is_passed_over():
    notes = '<row r="1"><c r="A1" t="inlineStr"><is><t>Read me</t></is></c></row>'
    content = xlsx(("<sheetData>", f"<sheetData>{notes}"), part="xl/worksheets/sheet1.xml")
    assert read(content).name == "Summer fair"


def test_a_number_stored_as_text_keeps_its_format():
    content = xlsx(('t="n"><v>', 't="str"><v>'))
    assert (read(content).unit, read(content).amounts) == ("GBP", (50, 500, 120_000))


def test_the_noise_of_a_formula_is_dropped():
    assert read(xlsx(("<v>0.5</v>", f"<v>{0.1 + 0.2}</v>"))).amounts[0] == 30


@pytest.mark.parametrize(
    ("value", "says"), [("1.234", "finer"), ("-5", "below zero"), ("", "no amount")]
)
def test_a_fault_names_the_row_as_the_spreadsheet_does(value, says):
    with pytest.raises(DondError, match=f'Row 7, "Pen.*{says}'):
        read(xlsx(("<v>0.5</v>", f"<v>{value}</v>")))


@pytest.mark.parametrize(
    ("code", "unit"),
    [
        ("#,##0.00\\ [$€-407];[Red]\\-#,##0.00", "€"),
        ('_("$"* #,##0.00_);_("$"* \\(#,##0.00\\)', "$"),
        ("#,##0.00\\ _€", ""),
        ("[$-809]£#,##0", "£"),
        ("[$CHF]\\ 0", "CHF"),
        ('0" sweets"', "sweets"),
        ("0.0%", "%"),
        ("General", ""),
        ("[$$-1009]#,##0.00", "CAD"),
        ("[$$-en-AU]#,##0", "AUD"),
        ('[$-C0C]0\\ "$"', "CAD"),
        ("[$$-409]0", "$"),
        ("[$$-809]0", "$"),
        ("[$¥-804]#,##0", "CNY"),
        ('"￥"#,##0.00', "CNY"),
        ('"¥"#,##0', "¥"),
        ("[$kr-41D] 0", "SEK"),
        ('#,##0,"k"', ""),
        ('0.0,," million"', ""),
        ('0"p"', ""),
        ('"£"0,"k"', "GBP"),
        ('0," k€"', "EUR"),
    ],
)
def test_number_formats(code, unit):
    assert read_format(code).unit == unit


def test_a_far_cell_is_refused_before_it_is_laid_out_in_a_message_with_its_values():
    far = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>'
    with pytest.raises(DondError, match="1,048,576 by 16,384 cells") as refusal:
        read_board(xlsx(("</sheetData>", far)), "book")
    assert "{rows} by {columns}" in refusal.value.message.text
    assert refusal.value.message.values["rows"] == 1_048_576


def test_a_cell_repeated_without_end_is_refused():
    endless = ('office:value="5"', 'office:value="5" table:number-columns-repeated="999999999"')
    with pytest.raises(DondError, match="copy the list"):
        read(edited("fair.ods", "content.xml", endless))


def test_an_xls_that_claims_a_huge_range_does_no_harm():
    content = (FILES / "fair.xls").read_bytes()
    at = content.rindex(struct.pack("<HH", 0x0200, 14)) + 4  # The last DIMENSIONS record.
    huge = content[:at] + struct.pack("<IIHH", 0, 2**31, 0, 60_000) + content[at + 12 :]
    try:
        outcome = read_board(huge, "book").name
    except DondError as error:
        outcome = str(error)
    assert outcome.startswith(("Summer fair", "The workbook is damaged"))


def test_a_workbook_cut_short_is_damaged():
    with pytest.raises(DondError, match="damaged"):
        read_board((FILES / "fair.xls").read_bytes()[:1500], "book")


@pytest.mark.parametrize("honest", [True, False])
def test_unpacking_stops_at_the_limit(honest):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/workbook.xml", bytes(LARGEST_WORKBOOK + 1))
    size = struct.pack("<I", LARGEST_WORKBOOK + 1)
    content = packed.getvalue().replace(size, size if honest else struct.pack("<I", 10))
    with pytest.raises(DondError, match="unpacks to over 20 MB"):
        read(content)


def test_another_kind_of_archive_is_no_list():
    with pytest.raises(DondError, match="not a list"):
        read(repack({"word/document.xml": b"<document/>"}))
