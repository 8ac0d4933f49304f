"""When things happen in a room: where its screens have got to, and which move is due.

Times are seconds on whatever clock the caller passes as `now`.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from dond.rooms import automatic, everyone
from dond.rooms.automatic import Later
from dond.rooms.entries.draw import Drawn
from dond.rooms.entries.matches import Ended, LobbyReopened
from dond.rooms.entries.play import MoveMade, PhoneRung, TakenBack
from dond.rooms.entries.votes import VoteClosed
from dond.rooms.log import Step
from dond.rooms.pace import CUES, Pace, Timeline, pace
from dond.rooms.room import Room
from dond.rules.message import Message

RETRY = 5.0

Cue: TypeAlias = Literal["hurry", "jump", "ring", "split", "answers", "draw"]


class Played(NamedTuple):
    room: Room  # Just after a move.
    pace: Pace
    timed_out: bool = False


class Due(NamedTuple):
    at: float
    move: Later
    position: object  # The move is for this `position`, and for no other.


class Moment(NamedTuple):
    """A room in time, and what its screens are to play to get there."""

    room: Room
    now: float
    timeline: Timeline
    present: frozenset[str]  # The devices whose screens are connected. One with no token is "".
    waited: float  # Of the wait for this turn's automatic move, by `now`.
    due: Due | None
    played: Sequence[Played] = ()
    cue: Cue | None = None
    trouble: Message | str | None = None  # Why a computer is not moving, or moved in haste.

    @staticmethod
    def of(room: Room, now: float) -> Moment:
        return _moment(room, now, Timeline.at(now), frozenset(), 0)

    @property
    def unattended(self) -> bool:
        return self.present.isdisjoint(self.room.organisers)

    def at(self, now: float, cue: Cue | None = None) -> Moment:
        """With nothing new to play."""
        return self._replace(now=now, waited=self._waited_by(now), played=(), cue=cue)

    def after(self, steps: Sequence[Step], now: float, trouble: Message | None = None) -> Moment:
        timeline, played = self.timeline, list[Played]()
        cue: Cue | None = None
        for entry, room in steps:
            if isinstance(entry, MoveMade):
                if room.settings.everyone and entry.move.type in ("deal", "no_deal", "keep"):
                    continue  # Nobody made it: the players' answers are shown in its place.
                if not played and not entry.automatic:  # Their screen has caught up.
                    timeline = Timeline.at(now)
                played.append(Played(room, pace(room), entry.timed_out))
                timeline = timeline.add(now, played[-1].pace)
            elif isinstance(entry, (TakenBack, Ended, LobbyReopened)):
                timeline, played, cue = Timeline.at(now), [], "jump"
            elif isinstance(entry, VoteClosed) and room.question_on_stage:
                continue  # Its answer stays up until the teacher goes on.
            elif isinstance(entry, (PhoneRung, VoteClosed)):
                shown: Cue = "answers" if room.settings.everyone else "split"
                cue = "ring" if isinstance(entry, PhoneRung) else shown
                timeline = timeline.add(now, Pace(0, CUES[cue], 0))
            elif isinstance(entry, Drawn):  # A hold, so that a reload cannot show the name early.
                timeline, cue = timeline.add(now, Pace(CUES["draw"], 0, 0)), "draw"
        room = steps[-1].room
        same = room.seq == self.room.seq and _turn_of(room) == _turn_of(self.room)
        waited = self._waited_by(now) if same else 0
        return _moment(room, now, timeline, self.present, waited, played, cue, trouble)

    def hurried(self, now: float) -> Moment:
        return self.at(now, "hurry")._replace(timeline=self.timeline.hurry(now))._rescheduled()

    def attended(self, now: float, present: frozenset[str]) -> Moment:
        return self.at(now)._replace(present=present)._rescheduled()

    def failed(self, now: float, trouble: Message | str) -> Moment:
        """The move that was due could not be made, and is tried again after a while."""
        waited = (self.due.move.seconds if self.due else 0) - RETRY
        return self.at(now)._replace(waited=waited, trouble=trouble)._rescheduled()

    def _waited_by(self, now: float) -> float:
        """The wait stands still while the screens are busy, and while no move is due."""
        running_since = max(self.now, self.timeline.busy_until)
        return self.waited + max(0, now - running_since) if self.due else self.waited

    def _rescheduled(self) -> Moment:
        return self._replace(
            due=_due(self.room, self.now, self.timeline, self.present, self.waited)
        )


def position(room: Room) -> object:
    """While this stays the same, so does the move that is due."""
    return _turn_of(room), room.waits, room.paused


def _turn_of(room: Room) -> object:
    """While this stays the same, so does the turn, and its timer goes on from where it is."""
    turn, settings = room.turn, room.settings
    if turn is None or turn.seat is None:
        return None
    arranged = room.seats[turn.seat], room.playing_out, settings.timer, settings.automatic
    ballot = room.audience.open_ballot
    asked = settings.everyone and (ballot.number if ballot else everyone.chooser(room))
    return room.seq, len(room.past), turn.moves, arranged, asked


def _due(
    room: Room, now: float, timeline: Timeline, present: frozenset[str], waited: float
) -> Due | None:
    move = automatic.later(room)
    if move and room.settings.everyone:
        present &= everyone.devices(room)
    if move is None or (move.timer and not present):  # With everyone gone, the game waits.
        return None
    return Due(max(now, timeline.busy_until) + move.seconds - waited, move, position(room))


def _moment(
    room: Room,
    now: float,
    timeline: Timeline,
    present: frozenset[str],
    waited: float,
    played: Sequence[Played] = (),
    cue: Cue | None = None,
    trouble: Message | str | None = None,
) -> Moment:
    due = _due(room, now, timeline, present, waited)
    return Moment(room, now, timeline, present, waited, due, played, cue, trouble)
