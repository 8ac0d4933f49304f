"""Lists in which a comma may part two amounts, group thousands or be a decimal mark."""

import pytest

from dond import Board
from dond.words.amounts_left import read_left

BOARD = Board("Mixed", "boxes", (0, 50, 100, 150, 250, 500, 1_000, 500_00, 1_500_00), (1,) * 7)


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("1,5,10", [100, 500, 1_000]),
        ("1,5 10", [100, 500, 1_000]),
        ("0,500 10", [0, 1_000, 500_00]),
        ("2,50 0,50", [50, 250]),
        ("1 box, 5 boxes", [100, 500]),
    ],
)
def test_a_comma_is_a_decimal_mark_only_where_it_cannot_part_amounts(text, left):
    assert read_left(text, BOARD) == left
