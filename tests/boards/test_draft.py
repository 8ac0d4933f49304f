"""The editor's fields."""

import pytest

from dond import Board, DondError, load_board
from dond.boards import read_board
from dond.boards.draft import board_from_draft, draft_of
from dond.words.language import ENGLISH


def made(*amounts, unit="GBP", label="", rounds=""):
    rows = [{"label": label, "amount": amount} for amount in amounts]
    return board_from_draft({"name": "Fair", "unit": unit, "rows": rows, "rounds": rounds})


@pytest.mark.parametrize(
    "board",
    [
        *map(load_board, ("us", "uk", "quick")),
        Board("Fest", "EUR", (250, 1_000_00, 1_234_50), (1,), ("Kuchen", None, "Rad")),
        Board("Class 4", "pounds", (0, 100, 100, 500), (2,)),
    ],
    ids=lambda board: board.name,
)
def test_a_board_comes_back_from_its_fields(board):
    assert board_from_draft(draft_of(board)) == board


@pytest.mark.parametrize(
    ("unit", "column", "amounts"),
    [
        ("GBP", ("2,50", "1.000", "5"), (250, 500, 1_000_00)),
        ("GBP", ("2.50", "1,000", "5"), (250, 500, 1_000_00)),
        ("GBP", ("1,5", "1.000,50", "50p"), (50, 150, 1_000_50)),
        ("EUR", ("1", "1.000", "5,-"), (100, 500, 1_000_00)),
        ("INR", ("Rs.5", "1,00,000", "2 lakh"), (500, 100_000_00, 200_000_00)),
        ("ZAR", ("R5", "50c", "R 1 000"), (50, 500, 1_000_00)),
    ],
)
def test_a_column_of_fields_reads_as_a_column_in_a_file(unit, column, amounts):
    file = "\n".join((f"Prize;Value ({unit})", *(f"Mug;{amount}" for amount in column)))
    assert made(*column, unit=unit).amounts == read_board(file.encode(), "Fair").amounts == amounts


@pytest.mark.parametrize(
    ("typed", "unit"),
    [("£", "GBP"), ("$", "USD"), ("Eur", "EUR"), ("₹", "INR"), ("euros", "euros"), ("cup", "cup")],
)
def test_a_sign_or_a_code_is_its_currency_and_a_word_stays_a_word(typed, unit):
    assert made("1", "2", "3", unit=typed).unit == unit


@pytest.mark.parametrize(
    ("column", "more", "says"),
    [
        (("1", "", "2"), {}, "A board has 3 to 50 prizes, and this has 2."),
        (("1", "", "2", "lots"), {}, 'Row 4: "lots" is not an amount'),
        (("1", "", "2"), {"label": "Mug"}, 'Row 2, "Mug", has no amount.'),
        (("2,50", "1,000", "5"), {}, 'Row 2: "1,000" could be read two ways'),
        (("2.50", "1.000", "5"), {"unit": "€"}, 'Row 2: "1.000" could be read two ways'),
        (("1", "2", "0.125"), {}, 'Row 3: "0.125" is too fine: the smallest step is 1p.'),
        (("1", "2", "3"), {"label": "x" * 201}, "Row 1: Label"),
        (("1", "2", "3"), {"rounds": "one"}, "The rounds must be how many"),
    ],
)
def test_a_draft_that_makes_no_board_says_why(column, more, says):
    with pytest.raises(DondError) as refusal:
        made(*column, **more)
    assert ENGLISH.say(refusal.value.message).startswith(says)
