"""What a quiz is played for: a board of round points (Q4), and the bonus (Q3)."""

from dond.rules.board import MOST_PRIZES
from dond.rules.money import Money, whole

MOST_IN_A_GAME = MOST_PRIZES - 2
POINTS_A_QUESTION = 1_000

_ROUNDEST_FIRST = (10, 50, 25, 75, 20, 30, 40, 15, 60, 80, 70, 90)  # In tenths.


def round_points(questions: int) -> tuple[Money, ...]:
    """Two more prizes than questions, all different. The top one shares evenly among them."""
    top = questions * POINTS_A_QUESTION
    tenths = (step * 10**power for step in _ROUNDEST_FIRST for power in (4, 3, 2, 1, 0))
    below = [each // 10 for each in tenths if each % 10 == 0 and each < top * 10]
    return tuple(map(whole, sorted([top, *below[: questions + 1]])))


def usual_bonus(top: Money, questions: int) -> Money:
    """A full set is worth the top prize. A share that is not whole is rounded up."""
    return whole(max(1, -(-top // whole(questions))))
