from dond.boards.builtin import MODELS
from dond.boards.rounds import rounds_for
from dond.rules.board import FEWEST_PRIZES, MOST_PRIZES


def test_the_built_in_sizes_keep_their_rounds():
    for board in MODELS:
        assert rounds_for(len(board.amounts)) == board.rounds


def test_rounds_shrink_and_leave_two_cases():
    for prizes in range(FEWEST_PRIZES, MOST_PRIZES + 1):
        rounds = rounds_for(prizes)
        assert sum(rounds) == prizes - 2
        assert list(rounds) == sorted(rounds, reverse=True)
        assert 1 <= rounds[-1] <= 3
