"""The same people, as a room turns to Everyone at once and back."""

from dond.rooms.audience import team_device
from dond.rooms.entries.seats import seat_latecomers
from dond.rooms.entries.votes import MemberJoined
from dond.rooms.room import Room, Seat
from dond.rules.names import look
from dond.words.people import BANKER, EVERYONE

_BANKER = Seat(BANKER, computer="television", role="banker")
SHARED_SEATS = _BANKER, Seat(EVERYONE)  # Only for as long as a match lasts.


def out_of_their_seats(room: Room) -> Room:
    """Whoever shared a screen becomes a team, unless they were drawn from the audience."""
    along = {look(each.name) for each in room.audience.members.values()}
    for name, device, *_ in (*room.seats, *room.latecomers):
        if device is not None and look(name) not in along:
            shares = device in room.organisers or device in room.audience.members
            room = MemberJoined(name, team_device(room.audience) if shares else device).apply(room)
    return room._replace(seats=(), latecomers=(), passes={}).reseated()


def into_seats(room: Room) -> Room:
    audience, screen = room.audience, min(room.organisers)
    members = audience.members.values()
    waiting = tuple(Seat(each.name, screen if each.is_team else each.device) for each in members)
    former = (*audience.former, *(each._replace(until=room.game_key) for each in members))
    audience = audience._replace(members={}, former=former)
    seats = () if any(each.name == BANKER for each in members) else (_BANKER,)
    return seat_latecomers(room._replace(seats=seats, latecomers=waiting, audience=audience))
