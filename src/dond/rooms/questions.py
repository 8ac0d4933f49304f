"""What a room holds of a quiz: the questions to come, and one that has been put."""

from collections.abc import Mapping
from typing import NamedTuple

from dond.quizzes.points import usual_bonus
from dond.quizzes.quiz import Question, Quiz
from dond.rules.board import Board
from dond.rules.money import Money


class QuizPlan(NamedTuple):
    """Which questions this game asks, and for what."""

    quiz: Quiz
    first: int = 0
    wanted: int = 1
    bonus: Money | None = None  # The teacher's own.
    made: Board | None = None  # The board that was made to fit, which another may have replaced.

    def count(self, board: Board) -> int:
        """Q4."""
        return min(self.wanted, len(self.quiz.questions) - self.first, len(board.amounts) - 2)

    def bonus_on(self, board: Board) -> Money:
        """Q3."""
        return usual_bonus(board.top, self.count(board)) if self.bonus is None else self.bonus


class Posed(NamedTuple):
    """A ballot's question. An answer to it is a position in `choices`."""

    question: Question
    choices: tuple[str, ...]  # As they are shown.
    right: tuple[int, ...]
    case: int  # How many had been opened before it.
    bonus: Money
    marks: Mapping[int, bool] = {}  # The teacher's, by member's number. They outweigh an answer.
    on_stage: bool = True
