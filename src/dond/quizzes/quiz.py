"""A quiz and its questions. Those that can be made can be played."""

from dataclasses import dataclass

from dond.rules.errors import DondError
from dond.rules.message import Message, msg
from dond.rules.text import line, quoted

MOST_QUESTIONS = 200
MOST_CHOICES = 8  # And the most right answers to an open question.
LONGEST_TITLE = 100
LONGEST_QUESTION = 500
LONGEST_ANSWER = 200


@dataclass(frozen=True)
class Question:
    """An open question has no `choices`. `right` has the texts of the right answers."""

    text: str
    choices: tuple[str, ...]
    right: tuple[str, ...]

    def __post_init__(self) -> None:
        line(self.text, msg("Question"), LONGEST_QUESTION)
        for answers in (self.choices, self.right):
            _check_answers(answers)
        if len(self.choices) == 1:
            raise DondError(msg("It has one choice: give it another, or none."))
        if not self.right:
            raise DondError(msg("It has no right answer."))
        for answer in self.right:
            if self.choices and answer not in self.choices:
                raise DondError(not_a_choice(answer))


@dataclass(frozen=True)
class Quiz:
    title: str
    questions: tuple[Question, ...]

    def __post_init__(self) -> None:
        line(self.title, msg("Title"), LONGEST_TITLE)
        check_count(len(self.questions))


def check_count(count: int) -> None:
    if not 1 <= count <= MOST_QUESTIONS:
        why = msg("A quiz has 1 to {most} questions, and this has {count}.")
        raise DondError(why.given(most=MOST_QUESTIONS, count=count))


def not_a_choice(answer: str) -> Message:
    return msg("Its right answer, {answer}, is not one of its choices.", answer=quoted(answer))


def about_question(number: int, text: object, why: Message | str) -> Message:
    # Translators: {why} is a whole sentence, about that question.
    return msg("Question {number}, {text}: {why}", number=number, text=quoted(text), why=why)


def _check_answers(answers: tuple[str, ...]) -> None:
    if len(answers) > MOST_CHOICES:
        why = msg("A question has at most {most} answers, and this has {count}.")
        raise DondError(why.given(most=MOST_CHOICES, count=len(answers)))
    for at, answer in enumerate(answers):
        line(answer, msg("Answer"), LONGEST_ANSWER)
        if answer in answers[:at]:
            raise DondError(msg("It has the answer {answer} twice.", answer=quoted(answer)))
