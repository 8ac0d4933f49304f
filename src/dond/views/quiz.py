"""A quiz on the screens. A right answer comes only from `quiz.shown`, and so is never early."""

from typing_extensions import TypedDict

from dond.quizzes.points import MOST_IN_A_GAME
from dond.rooms import quiz
from dond.rooms.audience import Answer, Ballot, Member
from dond.rooms.quiz import Shown
from dond.rooms.room import Room
from dond.rules.message import Amount, Message, all_of, any_of, msg, plural
from dond.views.schema import MissedView, QuestionView, QuizView
from dond.words.language import Language
from dond.words.rulebook import BONUS

MOST_MISSED = 3


class OwnAnswer(TypedDict):
    ballot: int | None  # The question that was on the stage.
    vote: Answer | None
    right: bool | None  # Once that is known.


class MarkedQuestion(TypedDict):
    ballot: int
    text: str
    answer: str
    right: list[str]  # Who had it.


class MarkedTeam(TypedDict):
    name: str
    phone: bool


class MarkSheet(TypedDict):
    teams: list[MarkedTeam]
    questions: list[MarkedQuestion]


def quiz_view(room: Room, language: Language) -> QuizView | None:
    if (plan := room.quiz) is None:
        return None
    board, asked = room.plan.board, room.question_on_stage
    questions, count = len(plan.quiz.questions), plan.count(board)
    return {
        "questions": questions,
        "first": plan.first,
        "count": count,
        "most": min(
            questions - plan.first, MOST_IN_A_GAME if board == plan.made else len(board.amounts) - 2
        ),
        "kept": _kept(room),
        "bonus": plan.bonus,
        "fit": board == plan.made,
        "summary": " ".join(map(language.say, _summary(room))),
        "goes_on": room.has_questions_left,
        "question": asked and _question(room, asked, language),
        "missed": _missed(room, language) if room.phase == "over" else [],
    }


def _kept(room: Room) -> int:
    plan, over = room.quizzing(), room.phase == "over"
    asked = len(quiz.shown(room, len(room.past))) if over else plan.count(room.plan.board)
    return len(plan.quiz.questions) - plan.first - asked


def _summary(room: Room) -> list[Message]:
    plan, board = room.quizzing(), room.plan.board
    kept, spare = _kept(room), len(board.amounts) - 2 - plan.count(board)
    bonus = Amount(plan.bonus_on(board), board.unit)
    said = [BONUS.given(bonus=bonus)]
    if spare:
        said.append(
            plural(
                "{count} case is opened without a question.",
                "{count} cases are opened without a question.",
                spare,
            )
        )
    if kept:
        said.append(
            plural(
                "{count} question is kept for the next game.",
                "{count} questions are kept for the next game.",
                kept,
            )
        )
    return said


def _question(room: Room, ballot: Ballot, language: Language) -> QuestionView:
    assert ballot.posed is not None
    shown = None if ballot.open else quiz.shown(room, len(room.past))[-1]
    heading = msg(
        "Question {number} of {count}",
        number=ballot.posed.case + 1,
        count=room.quizzing().count(room.plan.board),
    )
    return {
        "ballot": ballot.number,
        "heading": language.say(heading),
        "text": ballot.posed.question.text,
        "choices": list(ballot.posed.choices),
        "open": ballot.open,
        "right": list(shown.posed.right) if shown else [],
        "answer": _answer(shown, language) if shown else "",
        "told": language.say(_who_had_it(room, shown) if shown else _how_many(room, ballot)),
    }


def _answer(shown: Shown, language: Language) -> str:
    return language.say(any_of(shown.posed.question.right))


def _how_many(room: Room, ballot: Ballot) -> Message | str:
    phones = [each for each in _teams(room) if not each.is_team]
    if not (phones and ballot.choices):
        return ""
    return plural(
        "{count} of {voters} has chosen",
        "{count} of {voters} have chosen",
        sum(each.device in ballot.votes for each in phones),
        voters=len(phones),
    )


def _who_had_it(room: Room, shown: Shown) -> Message | str:
    teams = _teams(room)
    names = [each.name for each in teams if shown.had_it(each)]
    if not names:
        by_hand = not shown.posed.choices or any(each.is_team for each in teams)
        if by_hand and not shown.posed.marks:
            return msg("Who had it right?")
    if not 0 < len(names) <= quiz.MOST_TEAMS:
        return _share(len(names), len(teams))
    return msg("Right: {names}", names=all_of(names))


def _share(right: int, teams: int) -> Message:
    return plural(
        "{count} of {teams} had it right.", "{count} of {teams} had it right.", right, teams=teams
    )


def _missed(room: Room, language: Language) -> list[MissedView]:
    teams = _teams(room)
    counted = [(sum(map(each.had_it, teams)), each) for each in quiz.shown(room, len(room.past))]
    return [
        {
            "text": shown.posed.question.text,
            "answer": _answer(shown, language),
            "told": language.say(_share(right, len(teams))),
        }
        for right, shown in sorted(counted, key=lambda each: each[0])[:MOST_MISSED]
        if right < len(teams)
    ]


def own_answer(room: Room, device: str) -> OwnAnswer | None:
    member, ballot = room.audience.members.get(device), room.question_on_stage
    if not (room.quiz and member and member.there_for(room.game_key)):
        return None
    if ballot is None:
        return {"ballot": None, "vote": None, "right": None}
    right = None
    if not ballot.open:
        shown = quiz.shown(room, len(room.past))[-1]
        if shown.posed.choices or member.number in shown.posed.marks:
            right = shown.had_it(member)
    return {"ballot": ballot.number, "vote": ballot.votes.get(device), "right": right}


def mark_sheet(room: Room, language: Language) -> MarkSheet:
    teams = _teams(room)
    return {
        "teams": [{"name": each.name, "phone": not each.is_team} for each in teams],
        "questions": [
            {
                "ballot": each.ballot.number,
                "text": each.posed.question.text,
                "answer": _answer(each, language),
                "right": [team.name for team in teams if each.had_it(team)],
            }
            for each in quiz.shown(room, len(room.past))
        ],
    }


def _teams(room: Room) -> list[Member]:
    return room.audience.playing(room.game_key)
