"""The teacher's hand on a quiz."""

from dond.boards.rounds import rounds_for
from dond.quizzes.points import MOST_IN_A_GAME, round_points
from dond.quizzes.quiz import Quiz
from dond.rooms import quiz
from dond.rooms.commands import FINISHING, Caller, Entries, command
from dond.rooms.entries import Entry
from dond.rooms.entries.matches import Planned
from dond.rooms.entries.quiz import Marked, QuestionLeft, QuizPlanned, QuizSet
from dond.rooms.questions import QuizPlan
from dond.rooms.refusals import Refusal
from dond.rooms.room import Plan, Room, Settings
from dond.rules.board import Board
from dond.rules.errors import DondError
from dond.rules.message import msg
from dond.rules.money import Money
from dond.rules.text import quoted
from dond.sheets.currencies import POINTS


@command("organiser", "started", "malformed")
def set_quiz(room: Room, caller: Caller, questions: Quiz) -> Entries:
    """Make a game of Everyone at once a quiz, on a board that is made to fit."""
    room.check_lobby()
    check_one_game(room.plan, room.settings)
    count = len(questions.questions)
    games = -(-count // MOST_IN_A_GAME)  # 50 are two games of 25, and not 48 and 2.
    return [
        QuizSet(questions),
        *_planned(room, QuizPlan(questions, wanted=-(-count // games)), fit=True),
    ]


@command("organiser", "started", "no_quiz", "malformed")
def plan_quiz(
    room: Room, caller: Caller, first: int, count: int, bonus: Money | None, fit: bool
) -> Entries:
    """Choose the questions, from 0, and the bonus. With `fit`, a board is made for them."""
    room.check_lobby()
    questions = room.quizzing().quiz
    if not 0 <= first < len(questions.questions):
        raise DondError(msg("The quiz has no question {number}.", number=first + 1))
    if not 1 <= count <= MOST_IN_A_GAME:
        raise DondError(msg("A game has 1 to {most} questions.", most=MOST_IN_A_GAME))
    return _planned(room, QuizPlan(questions, first, count, bonus), fit)


def next_questions(room: Room) -> list[Entry]:
    """Q4: those that the match has not shown. After the last, the quiz begins again."""
    if (plan := room.quiz) is None:
        return []
    first = (plan.first + len(quiz.shown(room, len(room.past)))) % len(plan.quiz.questions)
    return _planned(room, plan._replace(first=first), fit=room.plan.board == plan.made)


@command("organiser", "no_question", "not_playing")
def mark(room: Room, caller: Caller, ballot: int, name: str, right: bool) -> Entries:
    """Say whether someone was right, at any question of this match whose answer has been shown."""
    if all(each.ballot.number != ballot for each in quiz.shown(room, len(room.past))):
        raise Refusal("no_question", msg("A question is marked once its answer has been shown."))
    for member in room.audience.playing(room.game_key):
        if member.name == name:
            return [Marked(ballot, member.number, right)]
    raise Refusal("not_playing", msg("No team is called {name}.", name=quoted(name)))


@command("organiser", "voting", storing=FINISHING)
def leave_question(room: Room, caller: Caller, ballot: int) -> Entries:
    """Go on from a question's answer to the cases."""
    asked = room.question_on_stage
    if asked is None or asked.number != ballot:
        return []  # The teacher's other screen has done it.
    if asked.open:
        raise Refusal("voting", msg("The game waits until the vote is closed."))
    return [QuestionLeft(ballot)]


def check_one_game(plan: Plan, settings: Settings) -> None:
    if not settings.everyone or plan.options.laps != 1:
        raise DondError(msg("A quiz is one game of Everyone at once."))


def _planned(room: Room, plan: QuizPlan, fit: bool) -> list[Entry]:
    planned = QuizPlanned(plan.first, plan.wanted, plan.bonus, fit)
    if not fit:
        return [planned]
    amounts = round_points(min(plan.wanted, len(plan.quiz.questions) - plan.first))
    board = Board(plan.quiz.title, POINTS, amounts, rounds_for(len(amounts)))
    return [Planned(room.plan._replace(board=board)), planned]
