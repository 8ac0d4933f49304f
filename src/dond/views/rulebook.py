"""How to play, with its pictures."""

from typing import Literal

from typing_extensions import TypedDict

from dond.rooms.questions import QuizPlan
from dond.rooms.room import Plan
from dond.rules.message import Amount
from dond.views.scene import board_view
from dond.views.schema import BoardView
from dond.words.everyone import TITLE
from dond.words.language import Language
from dond.words.rulebook import Art, Piece, everyones_rulebook, questions_section, rulebook


class PieceView(TypedDict):
    kind: Art | Literal["case", "amount"]
    text: str


class SectionView(TypedDict):
    title: str
    picture: list[PieceView]
    lines: list[str]


class Rulebook(TypedDict):
    title: str
    board: BoardView
    sections: list[SectionView]


def rulebook_view(
    plan: Plan, language: Language, everyone: bool = False, quiz: QuizPlan | None = None
) -> Rulebook:
    say, sections = language.say, (everyones_rulebook if everyone else rulebook)(*plan)
    if quiz:
        sections.insert(1, questions_section(*plan, quiz.bonus_on(plan.board)))
    return {
        "title": say(TITLE if everyone else plan.mode.title),
        "board": board_view(plan.board, plan.mode, language),
        "sections": [
            {
                "title": say(title),
                "picture": [_piece(each, language) for each in picture],
                "lines": list(map(say, lines)),
            }
            for title, picture, lines in sections
        ],
    }


def _piece(piece: Piece, language: Language) -> PieceView:
    if isinstance(piece, str):
        return {"kind": piece, "text": ""}
    return {"kind": "amount" if isinstance(piece, Amount) else "case", "text": language.say(piece)}
