"""The quiz (Q1 to Q5): Everyone at once, with a ballot on a question before each case is opened.

Closing that ballot shows the answer, which stays on the stage until the teacher goes on.
"""

from typing import NamedTuple

from dond.rooms.audience import Ballot, Member
from dond.rooms.questions import Posed
from dond.rooms.room import Room
from dond.rules.money import Money

MOST_TEAMS = 12


class Shown(NamedTuple):
    """A question whose answer has been shown."""

    ballot: Ballot
    posed: Posed

    def had_it(self, member: Member) -> bool:
        chose_well = self.ballot.votes.get(member.device) in self.posed.right
        return self.posed.marks.get(member.number, chose_well)


def shown(room: Room, match: int) -> list[Shown]:
    closed = room.audience.closed_in((match, 0), "question")
    return [Shown(ballot, ballot.posed) for ballot in closed if ballot.posed]


def bonuses(room: Room, match: int, members: list[Member]) -> dict[Member, Money]:
    """Q3."""
    questions = shown(room, match)
    return {who: sum(each.posed.bonus for each in questions if each.had_it(who)) for who in members}


def question_due(room: Room) -> int | None:
    """Q4, Q5: its position in the quiz, if the next case has yet to have its question."""
    if not (room.quiz and room.turn and room.turn.step == "open" and room.has_questions_left):
        return None
    case, latest = len(room.started().game.opened), room.latest_question
    return None if latest and latest.case == case else room.quiz.first + case


def may_choose(room: Room) -> list[Member]:
    """Q2: those who were right. With no question for this case, everyone."""
    playing = room.audience.playing(room.game_key)
    for each in shown(room, len(room.past))[-1:]:
        if each.posed.case == len(room.started().game.opened):
            return list(filter(each.had_it, playing))
    return playing
