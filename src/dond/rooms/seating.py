"""Entries that say who is in the room, and which device holds what."""

from collections.abc import Sequence

from dond.bots.characters import find_character
from dond.rooms.refusals import Refusal
from dond.rooms.room import Room, Seat
from dond.rules.errors import DondError
from dond.rules.text import is_taken, player_name, quoted
from dond.words.people import BANKER, COMPUTER_NAMES

MOST_LATECOMERS = 60
_NO_PASS = "That pass is wrong, or has been used. Ask for another."


def check_free_seat(room: Room) -> None:
    room.check_lobby()
    if len(room.seats) >= room.plan.mode.people[-1]:
        raise Refusal(
            "full", f"The room is full: this game is for at most {room.plan.mode.people[-1]}."
        )


def free_name(room: Room, name: object) -> str:
    name = player_name(name)
    if is_taken(name, room.names):
        raise Refusal("name_taken", f"Someone here is called {quoted(name)}. Choose another name.")
    return name


def seat_of(room: Room, name: str) -> int:
    for number, seat in enumerate(room.seats):
        if seat.name == name:
            return number
    raise Refusal("no_seat", f"Nobody called {quoted(name)} has a seat.")


def join(room: Room, name: str, device: str) -> Room:
    check_free_seat(room)
    return room._replace(seats=(*room.seats, Seat(free_name(room, name), device)))


def come_late(room: Room, name: str, device: str) -> Room:
    if len(room.latecomers) >= MOST_LATECOMERS:
        raise Refusal("full", "Too many people are waiting for a seat already.")
    room = room._replace(latecomers=(*room.latecomers, Seat(free_name(room, name), device)))
    # The lobby may have reopened, or a seat come free, while they typed their name.
    return seat_latecomers(room) if room.match is None else room


def computer_name(room: Room) -> str:
    taken = room.names
    banker = [BANKER] if room.plan.mode.has_own_banker else []
    names = (
        *banker,
        *COMPUTER_NAMES,
        *(f"Computer {number}" for number in range(1, len(taken) + 2)),
    )
    return next(name for name in names if not is_taken(name, taken))


def add_computer(room: Room, name: str, character: str) -> Room:
    check_free_seat(room)
    seat = Seat(free_name(room, name), computer=find_character(character).name)
    seats = (seat, *room.seats) if name == BANKER else (*room.seats, seat)
    return room._replace(seats=seats).reseated()


def order(room: Room, names: Sequence[str]) -> Room:
    room.check_lobby()
    if sorted(names) != sorted(seat.name for seat in room.seats):
        raise Refusal("stale", "The seats have changed since that was on the screen.")
    return room._replace(seats=tuple(room.seats[seat_of(room, name)] for name in names)).reseated()


def name_contestant(room: Room, name: str, device: str) -> Room:
    """In place of those whom the organiser played for."""
    room.check_lobby()
    if not room.plan.mode.has_own_banker:
        raise Refusal("no_contestant", "In this game the players take turns as contestant.")
    banker, *others = room.seats
    room = room._replace(seats=(banker, *(s for s in others if s.device not in room.organisers)))
    return join(room, name, device).reseated()


def remove(room: Room, name: str) -> Room:
    members = {device: each for device, each in room.audience.members.items() if each.name != name}
    if len(members) < len(room.audience.members):
        return room._replace(audience=room.audience._replace(members=members)).reseated()
    waiting = tuple(each for each in room.latecomers if each.name != name)
    if waiting != room.latecomers:
        return room._replace(latecomers=waiting).reseated()
    room.check_lobby()
    gone = seat_of(room, name)
    room = room._replace(seats=room.seats[:gone] + room.seats[gone + 1 :])
    return seat_latecomers(_void_passes(room, name))


def seat_latecomers(room: Room) -> Room:
    free = room.plan.mode.people[-1] - len(room.seats)
    seats = room.seats + room.latecomers[:free]
    return room._replace(seats=seats, latecomers=room.latecomers[free:]).reseated()


def hand(room: Room, name: str, device: str | None = None, character: str | None = None) -> Room:
    """The seat goes to this device or to a computer, and whoever held it holds it no more."""
    if (device is None) == (character is None):
        raise DondError("A seat goes either to a device or to a computer.")
    seat = Seat(name, device, character and find_character(character).name)
    waiting = tuple(each for each in room.latecomers if each.device != device)
    room = room.with_seat(seat_of(room, name), seat)._replace(latecomers=waiting)
    return _void_passes(room, name).reseated()


def issue_pass(room: Room, hash: str, name: str | None) -> Room:
    if name is not None:
        seat_of(room, name)
    room = _void_passes(room, name)
    return room._replace(passes={**room.passes, hash: name})


def claim(room: Room, hash: str, device: str) -> Room:
    if hash not in room.passes:
        raise Refusal("no_pass", _NO_PASS)
    name = room.passes[hash]
    if name is not None:
        return hand(room, name, device)
    return _void_passes(room, None)._replace(organisers=room.organisers | {device}).reseated()


def take_over(room: Room, device: str, key: str = "") -> Room:
    """The organiser's device is lost. This one has its role and its seats, and it has nothing."""
    if key and key == room.spent_key:  # Its file goes only after this entry is stored.
        raise Refusal("no_pass", _NO_PASS)
    seats = (s._replace(device=device) if s.device in room.organisers else s for s in room.seats)
    room = room._replace(organisers=frozenset([device]), seats=tuple(seats), passes={})
    return room._replace(spent_key=key).reseated()


def _void_passes(room: Room, name: str | None) -> Room:
    return room._replace(passes={hash: to for hash, to in room.passes.items() if to != name})
