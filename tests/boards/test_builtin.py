from dataclasses import replace

import pytest

from dond import load_board, typical_offer
from dond.boards.rounds import rounds_for

# Prizes, unit, rounds and the sum of the amounts in hundredths, added up from the rules.
ABROAD = {
    "nl": (26, "EUR", (6, 5, 4, 3, 2, 1, 1, 1, 1), 12_844_186_71),
    "it": (20, "EUR", (6, 3, 3, 1, 1, 1, 1, 1, 1), 805_961_00),
    "de": (20, "EUR", (6, 3, 3, 3, 2, 1), 615_188_00),
    "fr": (24, "EUR", (5, 5, 3, 3, 3, 3), 1_074_436_61),
    "au": (26, "AUD", (6, 5, 4, 3, 2, 1, 1, 1, 1), 517_038_50),
    "ph": (26, "PHP", (6, 5, 4, 3, 2, 1, 1, 1, 1), 4_596_066_00),
}


@pytest.mark.parametrize("name", ABROAD)
def test_other_countries_boards(name):
    board = load_board(name.upper())
    assert (len(board.amounts), board.unit, board.rounds, sum(board.amounts)) == ABROAD[name]
    left = board.amounts[board.rounds[0] :]
    assert left[0] < typical_offer(board, left) < sum(left) / len(left)
    assert typical_offer(board, left) == typical_offer(replace(board, name="Mine"), left)


def test_they_leave_the_rounds_of_peoples_own_lists_alone():
    assert rounds_for(20) == (5, 4, 3, 2, 1, 1, 1, 1)


def test_a_file_that_could_be_played_before_them_still_can(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "de").write_text("£1\n£2\n£3\n", "utf-8")
    (tmp_path / "fr").mkdir()
    assert load_board("de").amounts == (1_00, 2_00, 3_00)
    assert load_board("fr").unit == "EUR"
