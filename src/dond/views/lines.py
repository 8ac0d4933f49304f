"""The caption that goes with a room's position."""

from dond.rooms.room import Room
from dond.views.schema import LineView
from dond.words.language import Language
from dond.words.lines import line_at
from dond.words.lines.line import SPEAKERS


def line_view(room: Room, language: Language) -> LineView | None:
    if not (room.match and room.turn and (line := line_at(room.match))):
        return None
    speaker, said = line
    return {"speaker": speaker, "name": language.say(SPEAKERS[speaker]), "text": language.say(said)}
