"""How to play, with its pictures."""

from typing import Literal

from typing_extensions import TypedDict

from dond.rooms.room import Plan
from dond.rules.message import Amount
from dond.views.scene import board_view
from dond.views.schema import BoardView
from dond.words.everyone import TITLE
from dond.words.language import Language
from dond.words.rulebook import Art, Piece, everyones_rulebook, rulebook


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


def rulebook_view(plan: Plan, language: Language, everyone: bool = False) -> Rulebook:
    say = language.say
    return {
        "title": say(TITLE if everyone else plan.mode.title),
        "board": board_view(plan.board, plan.mode, language),
        "sections": [
            {
                "title": say(title),
                "picture": [_piece(each, language) for each in picture],
                "lines": list(map(say, lines)),
            }
            for title, picture, lines in (everyones_rulebook if everyone else rulebook)(*plan)
        ],
    }


def _piece(piece: Piece, language: Language) -> PieceView:
    if isinstance(piece, str):
        return {"kind": piece, "text": ""}
    return {"kind": "amount" if isinstance(piece, Amount) else "case", "text": language.say(piece)}
