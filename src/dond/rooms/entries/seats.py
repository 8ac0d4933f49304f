"""Who is in the room, and which device holds what."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from dond.rooms.entries import Entry, Stored
from dond.rooms.room import Role, Room, Seat
from dond.words.people import BANKER, YOU

# What records call the players who gave no name.
PLACEHOLDERS: dict[Role, str] = {"you": YOU, "banker": BANKER}


@dataclass(frozen=True)
class Joined(Entry, kind="join"):
    name: str
    device: str
    role: Role | None = None

    def apply(self, room: Room) -> Room:
        return room._replace(seats=(*room.seats, Seat(self.name, self.device, role=self.role)))

    @classmethod
    def read(cls, stored: Stored, room: Room) -> Self:
        if "role" not in stored and stored["device"] in room.organisers:
            role, first = _role_by_name(stored["name"]), all(s.computer for s in room.seats)
            banks = room.plan.mode.has_own_banker and not room.seats
            stored["role"] = role if (banks if role == "banker" else first) else None
        return cls(**stored)


@dataclass(frozen=True)
class CameLate(Entry, kind="come_late"):
    name: str
    device: str

    def apply(self, room: Room) -> Room:
        room = room._replace(latecomers=(*room.latecomers, Seat(self.name, self.device)))
        # The lobby may have reopened, or a seat come free, while they typed their name.
        return seat_latecomers(room) if room.match is None else room


@dataclass(frozen=True)
class ComputerAdded(Entry, kind="add_computer"):
    name: str
    character: str
    role: Role | None = None

    def apply(self, room: Room) -> Room:
        seat = Seat(self.name, computer=self.character, role=self.role)
        seats = (seat, *room.seats) if self.role == "banker" else (*room.seats, seat)
        return room._replace(seats=seats).reseated()

    @classmethod
    def read(cls, stored: Stored, room: Room) -> Self:
        stored.setdefault("role", _role_by_name(stored["name"]))
        return cls(**stored)


@dataclass(frozen=True)
class NameGiven(Entry, kind="name"):
    """A player who was known by a role has a name from now on."""

    seat: int
    name: str

    def apply(self, room: Room) -> Room:
        was = room.seats[self.seat]
        passes = {hash: self.name if to == was.name else to for hash, to in room.passes.items()}
        room = room.with_seat(self.seat, was._replace(name=self.name, role=None))
        return room._replace(passes=passes)


@dataclass(frozen=True)
class Ordered(Entry, kind="order"):
    names: Sequence[str]

    def apply(self, room: Room) -> Room:
        seats = tuple(room.seats[_seat(room, name)] for name in self.names)
        return room._replace(seats=seats).reseated()


@dataclass(frozen=True)
class ContestantNamed(Entry, kind="name_contestant"):
    name: str
    device: str

    def apply(self, room: Room) -> Room:
        return Joined(self.name, self.device).apply(without_contestants(room)).reseated()


@dataclass(frozen=True)
class Removed(Entry, kind="remove"):
    name: str

    def apply(self, room: Room) -> Room:
        audience = room.audience
        if gone_home := next((m for m in audience.members.values() if m.name == self.name), None):
            until = len(room.past), room.match.games_finished if room.match else 0
            if room.phase == "over":  # A game that was cut short stands too.
                until = room.next_match, 0
            away = room.settings.everyone and room.turn is not None
            return room._replace(audience=audience.without(gone_home, until, away)).reseated()
        waiting = tuple(each for each in room.latecomers if each.name != self.name)
        if waiting != room.latecomers:
            return room._replace(latecomers=waiting).reseated()
        gone = _seat(room, self.name)
        room = room._replace(seats=room.seats[:gone] + room.seats[gone + 1 :])
        return seat_latecomers(_void_passes(room, self.name))


@dataclass(frozen=True)
class Handed(Entry, kind="hand"):
    """The seat goes to this device or to a computer, and whoever held it holds it no more."""

    name: str
    device: str | None = None
    character: str | None = None

    def apply(self, room: Room) -> Room:
        number = _seat(room, self.name)
        seat = Seat(self.name, self.device, self.character, room.seats[number].role)
        waiting = tuple(each for each in room.latecomers if each.device != self.device)
        room = room.with_seat(number, seat)._replace(latecomers=waiting)
        return _void_passes(room, self.name).reseated()


@dataclass(frozen=True)
class PassIssued(Entry, kind="issue_pass"):
    hash: str
    name: str | None  # Of its seat. With none, it makes an organiser.

    def apply(self, room: Room) -> Room:
        room = _void_passes(room, self.name)
        return room._replace(passes={**room.passes, self.hash: self.name})


@dataclass(frozen=True)
class Claimed(Entry, kind="claim"):
    hash: str
    device: str

    def apply(self, room: Room) -> Room:
        if (name := room.passes[self.hash]) is not None:
            return Handed(name, self.device).apply(room)
        room = room._replace(organisers=room.organisers | {self.device})
        return _void_passes(room, None).reseated()


@dataclass(frozen=True)
class TakenOver(Entry, kind="take_over"):
    """The organiser's device is lost. This one has its role and its seats, and it has nothing."""

    device: str
    key: str = ""

    def apply(self, room: Room) -> Room:
        seats = tuple(
            seat._replace(device=self.device) if seat.device in room.organisers else seat
            for seat in room.seats
        )
        organisers = frozenset([self.device])
        room = room._replace(organisers=organisers, seats=seats, passes={}, spent_key=self.key)
        return room.reseated()


def seat_latecomers(room: Room) -> Room:
    free = room.free_seats
    seats = room.seats + room.latecomers[:free]
    return room._replace(seats=seats, latecomers=room.latecomers[free:]).reseated()


def without_contestants(room: Room) -> Room:
    """Without those whom the organiser played for."""
    banker, *others = room.seats
    return room._replace(seats=(banker, *(s for s in others if s.device not in room.organisers)))


def _seat(room: Room, name: str) -> int:
    return [seat.name for seat in room.seats].index(name)


def _void_passes(room: Room, name: str | None) -> Room:
    return room._replace(passes={hash: to for hash, to in room.passes.items() if to != name})


def _role_by_name(name: str) -> Role | None:
    """Version 1 of the database kept no role: its page gave these two names instead."""
    return next((role for role, placeholder in PLACEHOLDERS.items() if placeholder == name), None)
