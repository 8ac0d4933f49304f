"""A quiz in the editor."""

from typing_extensions import TypedDict

from dond.quizzes.format import QuizData, fault_in, quiz_from_json
from dond.quizzes.reading import Reading
from dond.rules.errors import DondError
from dond.rules.message import msg
from dond.views.tables import MarkedTable, marked_table
from dond.words.language import Language


class QuestionsRead(TypedDict):
    """`doubts` has, for each question, what the reader could not settle."""

    draft: QuizData
    doubts: list[str | None]
    table: MarkedTable | None


class QuizChecked(TypedDict):
    """`fault` is the first reason why it cannot be played, and `faults` has each question's."""

    fault: str | None
    faults: list[str | None]


def questions_read(reading: Reading, content: bytes, language: Language) -> QuestionsRead:
    roles, used = [], [0]
    if columns := reading.columns:
        used = [*columns.choices, *columns.right]
        roles = [
            ("questions", msg("Questions"), columns.question),
            ("right", msg("Right answers"), next(iter(columns.right), None)),
        ]
    doubts = [each.doubt or each.fault for each in reading.found]
    return {
        "draft": reading.draft,
        "doubts": [language.say(doubt) if doubt else None for doubt in doubts],
        "table": marked_table(reading, roles, content, language, faulty="doubtful", used=used),
    }


def checked(draft: QuizData, language: Language) -> QuizChecked:
    try:
        quiz_from_json(draft)
    except DondError as error:  # Half-typed drafts are expected here, so this is no failure.
        faults = [language.say(why) if (why := fault_in(q)) else None for q in draft["questions"]]
        return {"fault": language.say(error.message), "faults": faults}
    return {"fault": None, "faults": [None] * len(draft["questions"])}
