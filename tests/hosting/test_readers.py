"""Whatever is typed or opened, a value or a one-line DondError comes out.

For a long run: DOND_EXAMPLES=500 pytest tests/hosting/test_readers.py
"""

import random
from collections import Counter

import pytest

from dond import DondError, Match, load_board, record, saves
from dond.bots import Computer
from dond.rules.board import Board
from dond.rules.money import MOST
from dond.table import Table
from dond.words.amounts_left import read_left
from dond.words.money import read_amount
from tests.hosting.spoiling import EXAMPLES, spoiled

PIECES = [
    *",,,..  '-−+_;|£$€¢%\0\n\xa0\ud800²½٣１e",
    *("0", "1", "5", "00", "000", "100", "750", "1,000", "0.01", "9" * 30, "9" * 5000),
    *("k", "m", "p", "grand", "nan", "inf", "1e999", "USD", "sweets", "CA$"),
]
UNITS = ["USD", "GBP", "EUR", "JPY", "CAD", "SEK", "XCG", "sweets", "s", "1", "k", "."]


def outcome(read, *given):
    """What was read, or None if it was refused in a sentence."""
    try:
        value, message = read(*given), "."
    except DondError as error:
        value, message = None, str(error)
    assert message.encode()[-1:] == b".", given
    assert "\n" not in message, given
    return value


def typed(chance, most):
    return "".join(chance.choices(PIECES, k=chance.randint(0, most)))


def under_way(mode, people):
    """A table in its second game, if it has one, so that it has a shuffle of each kind."""
    bots = {seat: Computer(seed=seat) for seat in range(people)}
    table = Table(Match.begin(mode, ["Ann", "Bo", "Cy"][:people], load_board("us")), bots, seed=1)
    while not table.match.games_finished:
        table.step(table.automatic_move())
    return table


def test_amounts():
    chance = random.Random(1)
    read = [
        outcome(read_amount, typed(chance, 5), chance.choice(UNITS)) for _ in range(EXAMPLES * 1000)
    ]
    amounts = [each for each in read if each is not None]
    assert amounts
    assert all(type(each) is int and 0 <= each <= MOST for each in amounts)


@pytest.mark.parametrize("name", ["us", "uk", "quick"])
def test_lists_of_amounts(name):
    chance, board, read = random.Random(1), load_board(name), 0
    for _ in range(EXAMPLES * 30):
        some = chance.sample(board.amounts, chance.randint(1, len(board.amounts)))
        words = [f"{each / 100:{chance.choice([',', ''])}.2f}".removesuffix(".00") for each in some]
        words.insert(chance.randrange(len(words)), typed(chance, 2))
        if left := outcome(read_left, chance.choice([",", " ", ", "]).join(words), board):
            assert Counter(left) <= Counter(board.amounts)
            read += 1
    assert read


def test_a_list_that_can_be_parted_in_very_many_ways():
    board = Board("Repeats", "GBP", (100,) * 16 + (10_000,) * 16 + (110_000,) * 16, (46,))
    with pytest.raises(DondError, match="too many ways"):
        read_left("1,100," * 16 + "7", board)


@pytest.mark.parametrize(("mode", "people"), [("show", 2), ("duel", 2), ("cards", 3), ("kitty", 3)])
def test_records_and_saves(tmp_path, mode, people):
    chance, table, path = random.Random(mode), under_way(mode, people), tmp_path / "save.json"
    saves.write(table, path)
    save, opened = path.read_text("utf-8"), Counter()
    for _ in range(EXAMPLES * 20):
        if match := outcome(record.from_text, spoiled(table.record(), chance)):
            assert record.from_text(record.to_text(record.to_json(match)).encode()) == match
            opened["records"] += 1
        path.write_bytes(spoiled(save, chance))
        if resumed := outcome(saves.read, path):
            outcome(resumed.automatic_move)
            outcome(saves.write, resumed, path)
            opened["saves"] += 1
    assert len(opened) == 2
    assert max(opened.values()) < EXAMPLES * 20
