"""Text as rows of cells."""

import pytest

from dond import DondError
from dond.sheets import read_sheet
from dond.sheets.decoding import CODE_PAGES, samples
from dond.sheets.rows import Limits


def cells(content, **how):
    return [row.cells for row in read_sheet(content, **how).rows]


@pytest.mark.parametrize("separator", ",;\t|")
def test_cells_are_as_typed_and_may_hold_line_breaks(separator):
    text = 'Bond?~007\r\n"A verse\r\nof\r\nfour\r\nlines"~3/4\r\nHalf of five?~"2,5"'
    assert cells(text.replace("~", separator).encode()) == [
        ("Bond?", "007"),
        ("A verse\nof\nfour\nlines", "3/4"),
        ("Half of five?", "2,5"),
    ]


def test_sentences_are_no_table():
    sheet = read_sheet(b"1. Well, who?\n  a) Ann\n\nAnswer: a")
    assert sheet.separator is None
    assert [(line.number, line.text) for line in sheet.lines][1:] == [
        (2, "  a) Ann"),
        (4, "Answer: a"),
    ]


@pytest.mark.parametrize(
    ("word", "page"),
    [
        ("Książka", "windows-1250"),
        ("Кружка", "windows-1251"),
        ("お菓子", "cp932"),
        ("杯子", "gb18030"),
    ],
)
def test_a_code_page_is_western_until_another_is_named(word, page):
    content = f"{word};5\nTV;9".encode(page)
    guessed = read_sheet(content)
    assert (guessed.encoding, len(guessed.notes)) == ("windows-1252", 1)
    assert samples(content)[page] == word
    assert cells(content, encoding=page)[0] == (word, "5")


@pytest.mark.parametrize("page", CODE_PAGES)
def test_unicode_needs_no_code_page_whichever_is_named(page):
    sheet = read_sheet("Café;5\nTV;9".encode(), encoding=page)
    assert (sheet.rows[0].cells[0], sheet.encoding, sheet.notes) == ("Café", None, [])


@pytest.mark.parametrize("name", ["klingon", "rot13", "\0"])
def test_an_unknown_encoding_is_refused(name):
    with pytest.raises(DondError, match="no encoding called"):
        read_sheet(b"caf\xe9", encoding=name)


def test_the_caller_sets_the_limit():
    assert len(cells(b"a,b\n" * 500, limits=Limits(rows=500))) == 500
    with pytest.raises(DondError, match="501 rows"):
        cells(b"a,b\n" * 501, limits=Limits(rows=500))
