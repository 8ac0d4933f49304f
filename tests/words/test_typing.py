"""Amounts and words as people type them in each language."""

from dataclasses import replace

import pytest

from dond import DondError, load_board
from dond.boards.builtin import BOARDS
from dond.boards.draft import as_typed, board_from_draft, draft_of
from dond.rules.message import Amount
from dond.terminal.keywords import keywords, with_english_keyword
from dond.words.language import ENGLISH, find_language
from dond.words.money import read_amount

CODES = ("es", "fr", "de", "it", "nl", "pt")
every_language = pytest.mark.parametrize("language", [*map(find_language, CODES)], ids=CODES)
UNITS = "USD GBP EUR AUD PHP CAD BRL CHF JPY INR KWD SEK XOF points sweets k mil Tausend".split()  # noqa: SIM905
AMOUNTS = (0, 1, 50, 1_00, 1_50, 999_00, 1_500_00, 1_234_56, 125_000_00, 2_500_000_00)


@every_language
def test_what_a_screen_shows_can_be_typed_back(language):
    for unit in (*UNITS, "1.5l bottles", "10p coins"):
        for amount in AMOUNTS:
            shown = language.say(Amount(amount, unit))
            for typed in shown, " ".join(shown.split()):
                assert read_amount(typed, unit, language.habit) == amount, typed


@pytest.mark.parametrize(
    ("code", "typed", "amount"),
    [
        ("de", "1.500", 1_500_00),
        ("de", "1,5", 1_50),
        ("de", ",5", 50),
        ("de", "2.50", 2_50),
        ("de", "1,125 Mio. €", 1_125_000_00),
        ("de", "20 Tsd.", 20_000_00),
        ("de", "€20k", 20_000_00),
        ("fr", "1 500,25", 1_500_25),
        ("fr", "1.500", 1_500_00),
        ("fr", "2,5 millions", 2_500_000_00),
        ("es", "20 mil", 20_000_00),
        ("es", "1 millón", 1_000_000_00),
        ("pt", "20mil euros", 20_000_00),
        ("it", "20mila", 20_000_00),
        ("nl", "€ 1.500,-", 1_500_00),
    ],
)
def test_an_amount_is_read_in_the_typists_language(code, typed, amount):
    assert read_amount(typed, "EUR", find_language(code).habit) == amount


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("1,500", "two ways"),
        ("1000.000", "write 1.500 for thousands, or 1,5 for a half"),
        ("viel", "try 20000, 20.000 or 20k"),
        ("10²", "not an amount"),
        ("5 £", "another currency"),
        ("-5 €", "below zero"),
    ],
)
def test_a_doubtful_amount_is_refused_with_examples_that_can_be_typed(typed, why):
    with pytest.raises(DondError, match=why):
        read_amount(typed, "EUR", find_language("de").habit)


@every_language
def test_the_editor_reads_back_the_figures_that_it_was_given(language):
    for board in map(load_board, BOARDS):
        draft = as_typed(draft_of(board), language.habit)
        assert board_from_draft(draft, language.habit).amounts == board.amounts
        assert not any(row["amount"].endswith(",000") for row in draft["rows"])


def test_points_are_stored_as_one_unit_and_counted_in_each_readers_language():
    german = find_language("de")
    assert [german.say(Amount(n, "points")) for n in (1_00, 1_50)] == ["1 Punkt", "1,50 Punkte"]
    draft = as_typed(draft_of(replace(load_board("quick"), unit="points")), german.habit)
    assert draft["unit"] == "Punkte"
    assert board_from_draft(draft, german.habit).unit == "points"


@every_language
def test_each_word_to_type_has_one_meaning_and_english_keeps_its_own(language):
    for english, own in keywords(language).items():
        assert with_english_keyword(own.upper(), language) == english
        assert with_english_keyword(english, language) == english
    assert with_english_keyword(f"{keywords(language)['pay']} 1.500", language) == "pay 1.500"
    assert keywords(language) != keywords(ENGLISH)
