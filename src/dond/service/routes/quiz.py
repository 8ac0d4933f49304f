"""Playing a quiz."""

from dond.quizzes.format import quiz_from_json
from dond.rooms.commands import quiz
from dond.service import bodies
from dond.service.call import Call
from dond.service.routing import ROOM, Routes
from dond.sheets import LARGEST_TEXT
from dond.views.quiz import MarkSheet, mark_sheet
from dond.words.money import read_amount

routes = Routes()
routes.command("marks", quiz.mark, bodies.Marking)
routes.command("leave-question", quiz.leave_question, bodies.OfBallot)


@routes.route("POST", f"{ROOM}/quiz", quiz.set_quiz, body=bodies.NewQuiz, largest=LARGEST_TEXT)
async def set_quiz(call: Call) -> object:
    questions = quiz_from_json(call.body(bodies.NewQuiz)["quiz"])
    return await call.run(quiz.set_quiz, questions)


@routes.route("POST", f"{ROOM}/quiz-plan", quiz.plan_quiz, body=bodies.QuizPlanData)
async def plan_quiz(call: Call) -> object:
    body = call.body(bodies.QuizPlanData)
    bonus = body["bonus"]
    if isinstance(bonus, str):
        bonus = read_amount(bonus, call.room.plan.board.unit, call.language.habit)
    return await call.run(quiz.plan_quiz, body["first"], body["count"], bonus, body["fit"])


@routes.route("GET", f"{ROOM}/mark-sheet", "organiser", answer=MarkSheet)
async def marks(call: Call) -> MarkSheet:
    """Who was right, at each question of this match whose answer has been shown."""
    return mark_sheet(call.room, call.language)
