"""When things happen in a room: where its screens have got to, and which move is due.

Times are seconds on whatever clock the caller passes as `now`.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from dond.rooms import automatic
from dond.rooms.automatic import Later
from dond.rooms.entries.matches import Ended, LobbyReopened
from dond.rooms.entries.play import MoveMade, PhoneRung, TakenBack
from dond.rooms.entries.votes import VoteClosed
from dond.rooms.log import Step
from dond.rooms.pace import CUES, Pace, Timeline, pace
from dond.rooms.room import Room
from dond.rules.message import Message

RETRY = 5.0

Cue: TypeAlias = Literal["hurry", "jump", "ring", "split"]


class Played(NamedTuple):
    room: Room  # Just after a move.
    pace: Pace


class Due(NamedTuple):
    at: float
    move: Later
    position: object  # The move is for this `position`, and for no other.


class Moment(NamedTuple):
    """A room in time, and what its screens are to play to get there."""

    room: Room
    now: float
    timeline: Timeline
    waiting_since: float
    due: Due | None
    played: Sequence[Played] = ()
    cue: Cue | None = None
    trouble: Message | str | None = None  # Why a computer is not moving, or moved in haste.

    @staticmethod
    def of(room: Room, now: float) -> Moment:
        return _moment(room, now, Timeline(now, now, now), now)

    def at(self, now: float, cue: Cue | None = None) -> Moment:
        """With nothing new to play."""
        return self._replace(now=now, played=(), cue=cue)

    def after(self, steps: Sequence[Step], now: float, trouble: Message | None = None) -> Moment:
        timeline, played = self.timeline, list[Played]()
        cue: Cue | None = None
        for entry, room in steps:
            if isinstance(entry, MoveMade):
                if not played and not entry.automatic:  # Their screen has caught up.
                    timeline = Timeline(now, now, now)
                played.append(Played(room, pace(room)))
                timeline = timeline.add(now, played[-1].pace)
            elif isinstance(entry, (TakenBack, Ended, LobbyReopened)):
                timeline, played, cue = Timeline(now, now, now), [], "jump"
            elif isinstance(entry, (PhoneRung, VoteClosed)):
                cue = "ring" if isinstance(entry, PhoneRung) else "split"
                timeline = timeline.add(now, Pace(0, CUES[cue], 0))
        room = steps[-1].room
        same = room.seq == self.room.seq and position(room) == position(self.room)
        return _moment(
            room, now, timeline, self.waiting_since if same else now, played, cue, trouble
        )

    def hurried(self, now: float) -> Moment:
        timeline = self.timeline.hurry(now)
        return _moment(self.room, now, timeline, self.waiting_since, (), "hurry", self.trouble)

    def failed(self, now: float, trouble: Message | str) -> Moment:
        """The move that was due could not be made, and is tried again after a while."""
        return _moment(self.room, now, self.timeline, now + RETRY, trouble=trouble)


def position(room: Room) -> object:
    """While this stays the same, so does the move that is due, and its clock runs on."""
    turn, settings = room.turn, room.settings
    if turn is None or turn.seat is None:
        return None
    arranged = room.seats[turn.seat], room.playing_out, settings.timer, settings.automatic
    return room.seq, len(room.past), turn.moves, room.waits, arranged


def _moment(
    room: Room,
    now: float,
    timeline: Timeline,
    waiting_since: float,
    played: Sequence[Played] = (),
    cue: Cue | None = None,
    trouble: Message | str | None = None,
) -> Moment:
    due = None
    if move := automatic.later(room):
        due = Due(max(timeline.busy_until, waiting_since) + move.seconds, move, position(room))
    return Moment(room, now, timeline, waiting_since, due, played, cue, trouble)
