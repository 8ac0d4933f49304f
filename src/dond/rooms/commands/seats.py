"""Coming in, and handing seats on."""

from collections.abc import Sequence
from contextlib import suppress

from dond.bots.characters import find_character
from dond.rooms.codes import hashed, tidy
from dond.rooms.commands import Caller, Entries, command
from dond.rooms.entries.seats import (
    PLACEHOLDERS,
    CameLate,
    Claimed,
    ComputerAdded,
    Handed,
    Joined,
    Ordered,
    PassIssued,
    Removed,
    TakenOver,
)
from dond.rooms.names import computer_name, free_name
from dond.rooms.refusals import Refusal
from dond.rooms.room import Role, Room
from dond.rules.errors import DondError
from dond.rules.message import msg, plural
from dond.rules.names import looks_taken, typed_name
from dond.rules.text import quoted

MOST_LATECOMERS = 60
NO_SEATS = msg("Nobody has a seat in this game: everyone plays at once.")


@command("anyone", "started", "full", "name_taken", "malformed")
def take_seat(room: Room, caller: Caller, name: object) -> Entries:
    """Take the next seat."""
    if seat_taken(room, caller.device, name) is not None:  # The request was sent twice.
        return []
    check_free_seat(room)
    return [Joined(free_name(room, name), caller.device)]


@command("organiser", "started", "full", "name_taken")
def take_own_seat(room: Room, caller: Caller) -> Entries:
    """Take a seat with no name: an empty show's Banker's, or else as someone who plays alone."""
    if room.seats_of(caller.device):
        return []
    check_free_seat(room)
    role: Role = "banker" if room.plan.mode.has_own_banker and not room.seats else "you"
    return [Joined(free_name(room, PLACEHOLDERS[role]), caller.device, role)]


@command("anyone", "full", "name_taken", "malformed")
def come_late(room: Room, caller: Caller, name: str) -> Entries:
    """Watch, and wait for a seat in the next match."""
    if room.knows(caller.device):
        return []
    if room.settings.everyone:
        raise Refusal("full", NO_SEATS)
    if len(room.latecomers) >= MOST_LATECOMERS:
        raise Refusal("full", msg("Too many people are waiting for a seat already."))
    return [CameLate(free_name(room, name), caller.device)]


@command("organiser", "started", "full", "malformed")
def add_computer(room: Room, caller: Caller, character: str = "television") -> Entries:
    """Give a new seat to a computer. In a show that has no Banker yet, it is the Banker."""
    check_free_seat(room)
    character, banker = find_character(character).name, PLACEHOLDERS["banker"]
    if room.plan.mode.has_own_banker and all(seat.role != "banker" for seat in room.seats):
        name = computer_name(room) if looks_taken(banker, room.names) else banker
        return [ComputerAdded(name, character, "banker")]
    return [ComputerAdded(computer_name(room), character)]


@command("organiser", "started", "stale")
def order(room: Room, caller: Caller, names: Sequence[str]) -> Entries:
    """Put the seats in this order. The first banks first."""
    room.check_lobby()
    if sorted(names) != sorted(seat.name for seat in room.seats):
        raise Refusal("stale", msg("The seats have changed since that was on the screen."))
    return [Ordered(tuple(names))]


@command("organiser", "started", "no_seat")
def remove(room: Room, caller: Caller, name: str) -> Entries:
    """Remove a seat before the match, or someone who has none."""
    members = (each.name for each in room.audience.members.values())
    if name not in members and (name not in room.names or room.seat_called(name) is not None):
        room.check_lobby()
        _check_seated(room, name)
    return [Removed(name)]


@command("organiser", "no_seat", "not_your_seat", "malformed")
def hand(room: Room, caller: Caller, name: str, character: str | None = None) -> Entries:
    """Hand a seat to a computer of this character, or with none to this device."""
    _check_seated(room, name)
    room.check_unaided()
    if character is None:
        return [Handed(name, caller.device)]
    return [Handed(name, character=find_character(character).name)]


@command("organiser", "no_seat", "not_your_seat")
def issue_pass(room: Room, caller: Caller, secret: str, name: str | None = None) -> Entries:
    """A pass gives the named seat, or the organiser's role, to the first device to use it."""
    if name is not None:
        _check_seated(room, name)
        room.check_unaided()
    return [PassIssued(hashed(secret), name)]


@command("anyone", "no_pass")
def claim(room: Room, caller: Caller, secret: str, spare_key: str | None = None) -> Entries:
    """Use a pass, or the spare key that `dond organiser` makes."""
    hash = hashed(tidy(secret))
    if hash == spare_key and hash != room.spent_key:  # It is destroyed only once this is stored.
        return [TakenOver(caller.device, hash)]
    if room.passes.get(hash, "") not in (None, *(seat.name for seat in room.seats)):
        raise Refusal("no_pass", msg("That pass is wrong, or has been used. Ask for another."))
    return [Claimed(hash, caller.device)]


def seat_taken(room: Room, device: str, name: object) -> int | None:
    """The seat that this device holds under this name."""
    with suppress(DondError):
        seat = room.seat_called(typed_name(name))
        return seat if seat in room.seats_of(device) else None
    return None


def check_free_seat(room: Room) -> None:
    room.check_lobby()
    if room.settings.everyone:
        raise Refusal("full", NO_SEATS)
    if room.free_seats <= 0:
        full = plural(
            "The room is full: this game has {count} seat.",
            "The room is full: this game has {count} seats.",
            room.plan.mode.people[-1],
        )
        raise Refusal("full", full)


def _check_seated(room: Room, name: str) -> None:
    if room.settings.everyone and room.match:
        raise Refusal("no_seat", NO_SEATS)
    if room.seat_called(name) is None:
        raise Refusal("no_seat", msg("Nobody called {name} has a seat.", name=quoted(name)))
