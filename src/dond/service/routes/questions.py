"""The quiz's editor."""

from functools import partial

from dond.quizzes import QuizData
from dond.quizzes.reading import Corrections, read_questions
from dond.rules.message import msg
from dond.service.call import Call
from dond.service.routing import THINKING, Routes
from dond.sheets import LARGEST_TEXT, LARGEST_WORKBOOK
from dond.views import questions

routes = Routes()


@routes.route(
    "POST",
    "/api/quizzes/read",
    body=bytes,
    answer=questions.QuestionsRead,
    refusals=THINKING,
    largest=LARGEST_WORKBOOK,
)
async def read_quiz(call: Call) -> questions.QuestionsRead:
    """Read the questions, workbook or exported quiz in the body. `?name=` names it.

    `sheet`, `encoding`, `questions` and `right` correct the reading, as do `taken` and `left_out`,
    which list rows by their places in the answer.
    """
    query, content = call.request.query, call.request.body
    name = query.get("name", "").strip() or call.language.say(msg("My quiz"))
    corrections = Corrections(
        sheet=query.get("sheet"),
        encoding=query.get("encoding"),
        questions=min(call.numbers("questions"), default=None),
        right=min(call.numbers("right"), default=None),
        taken=call.numbers("taken"),
        left_out=call.numbers("left_out"),
    )
    reading = await call.think(partial(read_questions, content, name, corrections))
    return questions.questions_read(reading, content, call.language)


@routes.route(
    "POST", "/api/quizzes/check", body=QuizData, answer=questions.QuizChecked, largest=LARGEST_TEXT
)
async def check_quiz(call: Call) -> questions.QuizChecked:
    """What must be mended before a quiz can be played."""
    return questions.checked(call.body(QuizData), call.language)
