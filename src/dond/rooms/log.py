"""A room's log: its entries as lines of JSON, and the room that they fold to."""

import json
from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

# Importing a kind puts it in KINDS.
from dond.rooms.entries import KINDS, Entry, Stored, draw, play, quiz, seats, votes  # noqa: F401
from dond.rooms.entries.matches import RoomOpened
from dond.rooms.room import Room


class Step(NamedTuple):
    entry: Entry
    room: Room  # Just after it.


def apply(room: Room, entry: Entry) -> Room:
    return entry.apply(room)._replace(rev=room.rev + 1)


def to_line(entry: Entry) -> str:
    return json.dumps({"kind": entry.kind, **entry.stored()})


def replay(code: str, lines: Iterable[str]) -> Iterator[Room]:
    """The room after each line. Its moves must be legal, but its policy is not judged again."""
    entries = map(_parsed, lines)
    room = RoomOpened.read(next(entries)).room(code)
    yield room
    for stored in entries:
        room = apply(room, KINDS[stored.pop("kind")].read(stored, room))
        yield room


def fold(code: str, lines: Iterable[str]) -> Room:
    return deque(replay(code, lines), maxlen=1)[0]


def _parsed(line: str) -> Stored:
    stored: Stored = json.loads(line)
    if stored.get("name"):  # Version 1 of the database has names as they were typed.
        stored["name"] = stored["name"].strip()
    return stored
