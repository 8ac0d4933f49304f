"""Playing along."""

from dond.rooms import audience
from dond.rooms.audience import Hands
from dond.rooms.commands import FINISHING, Caller, Entries, command
from dond.rooms.entries.votes import MemberJoined, VoteClosed, Voted
from dond.rooms.names import free_name, nickname
from dond.rooms.refusals import Refusal
from dond.rooms.room import Room
from dond.rules.errors import DondError
from dond.rules.message import msg, plural


@command("anyone", "no_audience", "full", "name_taken", "malformed")
def play_along(room: Room, caller: Caller, name: str) -> Entries:
    """Join the audience. If the organiser wants nicknames, the name is not used."""
    members = room.audience.members
    if caller.device in members:
        return []
    if not room.settings.audience:
        raise Refusal("no_audience", msg("This game is not one to play along with."))
    if len(members) >= audience.MOST_MEMBERS:
        full = plural(
            "The room is full: {count} person is playing along.",
            "The room is full: {count} people are playing along.",
            len(members),
        )
        raise Refusal("full", full)
    name = nickname(room, caller.chance) if room.settings.nicknames else free_name(room, name)
    return [MemberJoined(name, caller.device)]


@command("guest", "vote_closed", "not_playing", "dealt")
def vote(room: Room, caller: Caller, ballot: int, deal: bool) -> Entries:
    """Choose deal or no deal. It can be changed until the vote closes."""
    _check_open(room, ballot)
    if caller.device not in room.audience.members:
        raise Refusal("not_playing", msg("Only those who are playing along can vote."))
    if room.audience.deal_of(caller.device, room.game_key):
        raise Refusal("dealt", msg("You have dealt already in this game."))
    return [Voted(ballot, caller.device, deal)]


@command("organiser", "vote_closed", "malformed", storing=FINISHING)
def close_vote(room: Room, caller: Caller, ballot: int, hands: Hands | None = None) -> Entries:
    """Close the vote, with a show of hands for those who have no phone."""
    _check_open(room, ballot)
    still_in = room.audience.hands_in(room.game_key)
    if hands and still_in is not None and sum(hands) > still_in:
        too_many = plural(
            "That is too many hands: only {count} was still in.",
            "That is too many hands: only {count} were still in.",
            still_in,
        )
        raise DondError(too_many)
    if hands and still_in is not None:  # Whoever does not raise a hand stays in.
        hands = Hands(hands.deal, still_in - hands.deal)
    return [VoteClosed(ballot, hands)]


def _check_open(room: Room, number: int) -> None:
    ballot = room.audience.open_ballot
    if ballot is None or ballot.number != number:
        raise Refusal("vote_closed", msg("That vote has closed."))
