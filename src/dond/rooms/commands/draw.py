"""Drawing the next contestant."""

from dond.rooms.commands import Caller, Entries, command
from dond.rooms.commands.matches import rematch
from dond.rooms.commands.seats import NO_SEATS, check_free_seat
from dond.rooms.draw import Winner
from dond.rooms.entries.draw import DrawClosed, Drawn, HatEmptied, HatFilled
from dond.rooms.entries.matches import Started
from dond.rooms.entries.seats import ContestantNamed, without_contestants
from dond.rooms.hat import in_the_hat, read_pasted
from dond.rooms.names import free_name
from dond.rooms.refusals import Refusal
from dond.rooms.room import Room
from dond.rules.message import msg

_MOVED_ON = msg("The draw has moved on since that was on the screen.")


@command("organiser", "full")
def fill_hat(room: Room, caller: Caller, text: str = "", audience: bool | None = None) -> Entries:
    """Add pasted names and ranges of tickets to the draw, or say if the audience is in it."""
    entrants = read_pasted(room, text).entrants
    names = [each.name for each in entrants if not each.ticket]
    tickets = [each.name for each in entrants if each.ticket]
    audience = room.draw.audience if audience is None else audience
    changes = entrants or audience != room.draw.audience
    return [HatFilled(names, tickets, audience)] if changes else []


@command("organiser")
def empty_hat(room: Room, caller: Caller) -> Entries:
    """Take everyone out of the draw. Whoever has been drawn still cannot come up again."""
    return [HatEmptied()]


@command("organiser", "stale", "started", "no_contestant", "empty_hat")
def draw(room: Room, caller: Caller, draws: int) -> Entries:
    """Draw the next contestant, in place of any who is on the stage. `draws` is the view's."""
    if draws != len(room.draw.winners):
        raise Refusal("stale", _MOVED_ON)
    _check_wanted(room)
    if not (entrants := in_the_hat(room)):
        raise Refusal("empty_hat", msg("Nobody is left in the hat. Add names or tickets."))
    return [Drawn(*caller.chance.choice(entrants))]


@command("organiser", "stale")
def close_draw(room: Room, caller: Caller, draws: int) -> Entries:
    """Take the draw off the stage, without seating its winner."""
    _winner(room, draws)
    return [DrawClosed()]


@command("organiser", "stale", "no_contestant", "full", "name_taken", "malformed")
def seat_winner(
    room: Room, caller: Caller, draws: int, holder: str = "", without_won: bool = False
) -> Entries:
    """Begin the next match, with the winner of the draw. A ticket's holder may be named."""
    entrant = _winner(room, draws).entrant
    _check_wanted(room)
    entries = rematch(room, caller, lobby=True, without_won=without_won) if room.match else []
    lobby = caller.foresee(room, entries)
    others = without_contestants(lobby)
    check_free_seat(others)
    # Someone who is playing along stays in the audience, under the same name.
    seated = others._replace(audience=others.audience._replace(members={}))
    name = free_name(seated, holder.strip() or entrant.name)
    return [DrawClosed(name), *entries, ContestantNamed(name, caller.device), Started()]


def _winner(room: Room, draws: int) -> Winner:
    if draws != len(room.draw.winners) or room.drawn is None:
        raise Refusal("stale", _MOVED_ON)
    return room.drawn


def _check_wanted(room: Room) -> None:
    if room.phase == "playing":
        raise Refusal("started", msg("The match is still being played."))
    if room.settings.everyone:
        raise Refusal("no_contestant", NO_SEATS)
    if not (room.plan.mode.has_own_banker and room.seats):
        raise Refusal("no_contestant", msg("A draw needs the television game, and its Banker."))
