import pytest

from dond.quizzes.points import MOST_IN_A_GAME, round_points, usual_bonus
from dond.rules.money import whole


@pytest.mark.parametrize("questions", range(1, MOST_IN_A_GAME + 1))
def test_q4_a_made_board_has_two_more_prizes_than_questions_in_round_points(questions):
    amounts = round_points(questions)
    assert list(amounts) == sorted(set(amounts))
    assert len(amounts) == questions + 2
    assert all(each % 100 == 0 and len(str(each).rstrip("0")) <= 2 for each in amounts)
    assert usual_bonus(amounts[-1], questions) * questions == amounts[-1]


@pytest.mark.parametrize(
    ("top", "questions", "bonus"), [(100_000, 8, 12_500), (1_000_000, 24, 41_667), (0, 3, 1)]
)
def test_q3_a_bonus_that_is_not_whole_is_rounded_up(top, questions, bonus):
    assert usual_bonus(whole(top), questions) == whole(bonus)
