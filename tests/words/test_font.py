"""The display font, with the marks that the page adds to it, can write every language."""

import re
import unicodedata
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont

import dond
from dond.boards.builtin import BOARDS
from dond.rules.message import Amount, Percent
from dond.server.assets import FONT
from dond.words.language import LOCALES, find_language

PAGE = Path(dond.__file__).with_name("page")
# For names and prizes, whether or not a message has them.
LETTERS = "àáâãäæçèéêëìíîïĳñòóôõöœùúûüÿ"
MARKS = "ßẞªº¿¡«»‹›„“”‚‘’…–—·€£$₱%\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}"


@pytest.fixture(scope="module")
def drawn():
    [listed] = re.findall("unicode-range: (.+);", (PAGE / "css/base.css").read_text("utf-8"))
    used = {int(code, 16) for code in re.findall(r"U\+(\w+)", listed)}
    added = used & set(TTFont(PAGE / "art/marks.ttf").getBestCmap())
    return set(map(chr, added | set(TTFont(FONT).getBestCmap())))


def test_it_has_every_accent_and_mark(drawn):
    assert not set(LETTERS + LETTERS.upper() + MARKS) - drawn


@pytest.mark.parametrize("code", ["es", "fr", "de", "it", "nl", "pt"])
def test_it_has_all_that_a_language_says(drawn, code):
    values = [Percent(0.5), *(Amount(123_456_789, board.unit) for board in BOARDS.values())]
    said = (LOCALES / f"{code}.po").read_text("utf-8")
    said = re.sub("(?m)^#.*", "", said) + "".join(map(find_language(code).say, values))
    # Ticks, arrows and emoji are the device's own.
    lacked = {each for each in set(said) - drawn if unicodedata.category(each) not in ("So", "Sm")}
    assert not lacked
