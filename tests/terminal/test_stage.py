import io

import pytest
from rich.console import Console

from dond import Board, Match, load_board
from dond.terminal.stage import stage
from dond.words.language import ENGLISH
from tests.helpers import random_match

LABELLED = Board(
    "fete", "sweets", [n * 1000 for n in range(50)], [24, 24], ["[red]A long prize " * 4] * 50
)


@pytest.mark.parametrize(
    ("mode", "people", "board"),
    [("kitty", 3, "us"), ("kitty", 6, "us"), ("cards", 12, "uk"), ("show", 2, LABELLED)],
)
def test_the_stage_leaves_room_for_a_question_in_80_by_24(mode, people, board):
    board = load_board(board) if isinstance(board, str) else board
    names = [f"{seat:02}" + "漢字" * 14 for seat in range(people)]
    match = Match.begin(mode, names, board)
    for move in random_match(mode, people, 1, board).moves[:120:]:
        match = match.play(move)
        if move.type in ("pick", "offer"):
            console = Console(file=io.StringIO(), width=80)
            console.print(stage(match.game, None, 80, ENGLISH))
            assert len(console.file.getvalue().splitlines()) <= 17


def test_a_long_name_wraps_where_the_ladder_has_lines_to_spare():
    labels = ["Pen", "Mug", "Afternoon tea for two at the Grand", "A weekend in Paris by train"]
    board = Board("fete", "GBP", [100, 500, 4_000, 90_000], [1, 1], labels)
    console = Console(file=io.StringIO(), width=80)
    console.print(stage(Match.begin("show", ["Ann", "Bo"], board).game, None, 80, ENGLISH))
    highs = " ".join(line[-20:].strip() for line in console.file.getvalue().splitlines()[1:14])
    assert " ".join(highs.split()) == " ".join(labels[2:])
