"""Setting up, beginning and ending a room's matches."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from dond.record import board_from_json, board_to_json
from dond.rooms.entries import Entry, Stored
from dond.rooms.entries.everyone import SHARED_SEATS, into_seats, out_of_their_seats
from dond.rooms.entries.seats import seat_latecomers
from dond.rooms.pictures import Gift, Pictures
from dond.rooms.room import Plan, Room, Settings
from dond.rooms.seeds import Seed
from dond.rules.game import Setup
from dond.rules.match import Match
from dond.rules.modes import MODES
from dond.rules.options import Options
from dond.words.lines.history import NO_HISTORY, History


@dataclass(frozen=True)
class RoomOpened(Entry, kind="open"):
    """The first entry, which makes the room."""

    plan: Plan
    organiser: str
    seed: str
    history: History = NO_HISTORY

    def room(self, code: str) -> Room:
        return Room(code, self.plan, frozenset([self.organiser]), self.seed, history=self.history)

    def stored(self) -> Stored:
        own = {"organiser": self.organiser, "seed": self.seed, "history": self.history.to_json()}
        return _stored_plan(self.plan) | own

    @classmethod
    def read(cls, stored: Stored, room: Room | None = None) -> Self:
        history = History.from_json(stored.get("history"))
        return cls(_read_plan(stored), stored["organiser"], stored["seed"], history)


@dataclass(frozen=True)
class Planned(Entry, kind="plan"):
    plan: Plan

    def apply(self, room: Room) -> Room:
        if room.pictures.prizes and self.plan.board != room.plan.board:
            room = Pictured(room.pictures._replace(prizes=())).apply(room)
        return seat_latecomers(room._replace(plan=self.plan))

    def stored(self) -> Stored:
        return _stored_plan(self.plan)

    @classmethod
    def read(cls, stored: Stored, room: Room) -> Self:
        return cls(_read_plan(stored))


@dataclass(frozen=True)
class Pictured(Entry, kind="pictures"):
    pictures: Pictures

    def apply(self, room: Room) -> Room:
        return room._replace(pictures=self.pictures._replace(rev=room.rev + 1))

    def stored(self) -> Stored:
        logo, background, prizes, _ = self.pictures
        return {"logo": logo, "background": background, "prizes": prizes}

    @classmethod
    def read(cls, stored: Stored, room: Room) -> Self:
        prizes = tuple(Gift(*map(str, each)) for each in stored["prizes"])
        return cls(Pictures(str(stored["logo"]), str(stored["background"]), prizes))


@dataclass(frozen=True)
class SettingsChanged(Entry, kind="settle"):
    settings: Settings

    def apply(self, room: Room) -> Room:
        changed = room._replace(settings=self.settings)
        if self.settings.everyone == room.settings.everyone:
            return changed
        return out_of_their_seats(changed) if self.settings.everyone else into_seats(changed)

    def stored(self) -> Stored:
        return {"settings": self.settings._asdict()}

    @classmethod
    def read(cls, stored: Stored, room: Room) -> Self:
        """One that is left out stays as it was."""
        settings = room.settings._replace(**stored["settings"])
        return cls(settings._replace(title=settings.title.strip()))


@dataclass(frozen=True)
class Seeded(Entry, kind="seed"):
    """The match that is about to start is dealt from this."""

    number: str  # In hexadecimal, since a page would round it.
    day: str

    def apply(self, room: Room) -> Room:
        seed = Seed(int(self.number, 16), self.day)
        return room._replace(seeds={**room.seeds, len(room.past): seed})


@dataclass(frozen=True)
class Started(Entry, kind="start"):
    def apply(self, room: Room) -> Room:
        mode, board, options = room.plan
        if everyone := room.settings.everyone:
            room = room._replace(seats=SHARED_SEATS)
        if len(room.seats) not in mode.people:
            raise ValueError("the rules have no match for so many")
        unnamed = frozenset(seat for seat in range(len(room.seats)) if room.role_of(seat))
        names = tuple(seat.name for seat in room.seats)
        setup = Setup(mode, names, board, options, unnamed, everyone)
        return room._replace(match=Match.of(setup)).reseated()


@dataclass(frozen=True)
class Ended(Entry, kind="end"):
    def apply(self, room: Room) -> Room:
        closed = tuple(ballot for ballot in room.audience.ballots if not ballot.open)
        audience = room.audience._replace(ballots=closed)
        return room._replace(ended_early=True, paused=False, undo=(), audience=audience).reseated()


@dataclass(frozen=True)
class LobbyReopened(Entry, kind="back_to_lobby"):
    def apply(self, room: Room) -> Room:
        room = room._replace(
            match=None,
            decks={},
            undo=(),
            stood_in=frozenset(),
            playing_out=False,
            ended_early=False,
            past=(*room.past, room.played(len(room.past))),
            seats=tuple(seat._replace(standing=None) for seat in room.seats),
        )
        return seat_latecomers(room._replace(seats=()) if room.settings.everyone else room)


def _stored_plan(plan: Plan) -> Stored:
    """With the whole board, so that a stored room never depends on a built-in one."""
    mode, board, options = plan
    return {"mode": mode.name, "board": board_to_json(board), "options": mode.by_name(options)}


def _read_plan(stored: Mapping[str, Any]) -> Plan:
    mode = MODES[stored["mode"]]
    options = Options(**{**mode.defaults, **stored["options"]})
    return Plan(mode, board_from_json(stored["board"]), options)
