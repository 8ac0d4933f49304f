"""The draw on the screens. Only its winner is ever named to a guest."""

from collections.abc import Sequence

from typing_extensions import TypedDict

from dond.rooms.hat import Pasted, in_the_hat
from dond.rooms.room import Room
from dond.rules.message import Message, plural
from dond.views.schema import DrawnView
from dond.words.language import Language


class Hat(TypedDict):
    """For the organiser."""

    text: str
    audience: bool
    taken: list[str]  # From what has just been pasted.
    left_out: list[str]


def drawn_view(room: Room) -> DrawnView | None:
    winner = room.drawn
    return {"name": winner.entrant.name, "ticket": winner.entrant.ticket} if winner else None


def hat_view(room: Room, language: Language, pasted: Pasted | None = None) -> Hat:
    def said(notes: Sequence[Message]) -> list[str]:
        return list(map(language.say, notes))

    left = plural("{count} is in the hat.", "{count} are in the hat.", len(in_the_hat(room)))
    return {
        "text": language.say(left),
        "audience": room.draw.audience,
        "taken": said(pasted.taken) if pasted else [],
        "left_out": said(pasted.left_out) if pasted else [],
    }
