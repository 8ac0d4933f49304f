"""A quiz: setting it, asking its questions, and marking them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from dond.quizzes.format import quiz_from_json, quiz_to_json
from dond.quizzes.quiz import Quiz
from dond.rooms.audience import Ballot
from dond.rooms.entries import Entry, Stored
from dond.rooms.questions import Posed, QuizPlan
from dond.rooms.room import Room
from dond.rules.money import Money


@dataclass(frozen=True)
class QuizSet(Entry, kind="quiz"):
    quiz: Quiz

    def apply(self, room: Room) -> Room:
        return room._replace(quiz=QuizPlan(self.quiz))

    def stored(self) -> Stored:
        return {"quiz": quiz_to_json(self.quiz)}

    @classmethod
    def read(cls, stored: Stored, room: Room) -> Self:
        return cls(quiz_from_json(stored["quiz"]))


@dataclass(frozen=True)
class QuizPlanned(Entry, kind="plan_quiz"):
    first: int
    wanted: int
    bonus: Money | None
    made: bool  # The room's board has been made to fit.

    def apply(self, room: Room) -> Room:
        made = room.plan.board if self.made else None
        plan = QuizPlan(room.quizzing().quiz, self.first, self.wanted, self.bonus, made)
        return room._replace(quiz=plan)


@dataclass(frozen=True)
class QuestionAsked(Entry, kind="question"):
    position: int
    order: Sequence[int]  # Of its choices.
    bonus: Money

    def apply(self, room: Room) -> Room:
        game, question = room.started().game, room.quizzing().quiz.questions[self.position]
        choices = tuple(question.choices[at] for at in self.order)
        right = tuple(at for at, choice in enumerate(choices) if choice in question.right)
        ballot = Ballot(
            room.seq,
            room.game_key,
            round=game.offers[-1].round if game.offers else 0,  # So that no take-back drops it.
            offer=0,
            mean=0,
            kind="question",
            choices=tuple(range(len(choices))),
            posed=Posed(question, choices, right, len(game.opened), self.bonus),
        )
        audience = room.audience._replace(ballots=(*room.audience.ballots, ballot))
        return room._replace(audience=audience, undo=())


@dataclass(frozen=True)
class Marked(Entry, kind="mark"):
    ballot: int
    member: int
    right: bool

    def apply(self, room: Room) -> Room:
        posed = _posed(room, self.ballot)
        marks = {**posed.marks, self.member: self.right}
        return _with_posed(room, self.ballot, posed._replace(marks=marks))


@dataclass(frozen=True)
class QuestionLeft(Entry, kind="leave_question"):
    ballot: int

    def apply(self, room: Room) -> Room:
        return _with_posed(room, self.ballot, _posed(room, self.ballot)._replace(on_stage=False))


def _posed(room: Room, number: int) -> Posed:
    return next(b.posed for b in room.audience.ballots if b.number == number and b.posed)


def _with_posed(room: Room, number: int, posed: Posed) -> Room:
    ballots = (b._replace(posed=posed) if b.number == number else b for b in room.audience.ballots)
    return room._replace(audience=room.audience._replace(ballots=tuple(ballots))).reseated()
