"""A quiz as JSON. docs/records.md has the format."""

from typing import cast

from typing_extensions import TypedDict

from dond.quizzes.quiz import Question, Quiz, about_question, check_count
from dond.rules.errors import DondError
from dond.rules.message import Message, msg

FORMAT = "dond-quiz"
VERSION = 1

_DAMAGED = msg("That is not a whole quiz from dond.")


class QuestionData(TypedDict):
    """An open question has no `choices`. `right` has the texts of the right answers."""

    text: str
    choices: list[str]
    right: list[str]


class QuizData(TypedDict):
    format: str
    version: int
    title: str
    questions: list[QuestionData]


def quiz_to_json(quiz: Quiz) -> QuizData:
    questions: list[QuestionData] = [
        {"text": each.text, "choices": list(each.choices), "right": list(each.right)}
        for each in quiz.questions
    ]
    return {"format": FORMAT, "version": VERSION, "title": quiz.title, "questions": questions}


def quiz_from_json(data: object) -> Quiz:
    shaped = quiz_data(data)
    for number, question in enumerate(shaped["questions"], 1):
        if fault := fault_in(question):
            raise DondError(about_question(number, question["text"], fault))
    return Quiz(shaped["title"], tuple(map(_question, shaped["questions"])))


def fault_in(data: QuestionData) -> Message | None:
    """Why the question cannot be asked as it stands."""
    try:
        _question(data)
    except DondError as error:
        return cast(Message, error.message)
    return None


def quiz_data(data: object) -> QuizData:
    """The data, if it has a quiz's shape. Its questions may still need mending."""
    match data:
        case {"format": "dond-quiz", "version": int(version)} if version > VERSION:
            raise DondError(msg("That was exported by a newer dond. Bring it into that one."))
        case {"format": "dond-quiz", "version": 1, "title": str(), "questions": list(questions)}:
            check_count(len(questions))
            if all(map(_is_question, questions)):
                return cast(QuizData, data)
    raise DondError(_DAMAGED)


def _is_question(data: object) -> bool:
    match data:
        case {"text": str(), "choices": list(choices), "right": list(right)}:
            return all(isinstance(answer, str) for answer in choices + right)
    return False


def _question(data: QuestionData) -> Question:
    return Question(data["text"], tuple(data["choices"]), tuple(data["right"]))
