"""The caption that goes with a room's position, and what the Banker will remember of the room."""

from typing import cast

from dond.rooms.room import Room
from dond.views.schema import HistoryData, LineView
from dond.words.language import Language
from dond.words.lines import Cast, line_at
from dond.words.lines.line import SPEAKERS


def line_view(room: Room, language: Language) -> LineView | None:
    if not (room.match and room.turn and (line := line_at(room.match, _cast(room)))):
        return None
    speaker, said = line
    name, text = language.say(SPEAKERS[speaker]), language.aside(said)
    return {"speaker": speaker, "name": name, "text": text} if text else None


def history_view(room: Room) -> HistoryData | None:
    if room.match is None or room.settings.everyone:
        return None
    history = room.history.after(_cast(room).games(room.match))
    return cast(
        HistoryData, (history._replace(last=None) if room.hides_values else history).to_json()
    )


def _cast(room: Room) -> Cast:
    characters = [seat.computer for seat in room.seats]
    past = [match for match, _ in room.past if not match.setup.everyone]
    return Cast(characters, room.history, past)
