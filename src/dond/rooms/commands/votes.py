"""Playing along."""

from dond.rooms import audience, calls, quiz
from dond.rooms.audience import Answer, Ballot, Hands, team_device
from dond.rooms.commands import FINISHING, Caller, Entries, command
from dond.rooms.entries.votes import MemberJoined, VoteClosed, Voted
from dond.rooms.names import free_name, nickname
from dond.rooms.refusals import Refusal
from dond.rooms.room import Room
from dond.rules.errors import DondError
from dond.rules.message import msg, plural
from dond.rules.text import quoted

_NO_AUDIENCE = msg("This game is not one to play along with.")
FROM_THE_NEXT_GAME = msg("You play from the next game.")


@command("anyone", "no_audience", "full", "name_taken", "malformed")
def play_along(room: Room, caller: Caller, name: str) -> Entries:
    """Join the audience. If the organiser wants nicknames, the name is not used."""
    if caller.device in room.audience.members:
        return []
    _check_space(room)
    if room.settings.nicknames:
        return [MemberJoined(nickname(room, caller.chance, caller.language), caller.device)]
    return [MemberJoined(free_name(room, name), caller.device)]


@command("organiser", "no_audience", "full", "name_taken", "malformed")
def add_team(room: Room, caller: Caller, name: str) -> Entries:
    """In Everyone at once, add a player or a team with no phone."""
    if not room.settings.everyone:
        raise Refusal("no_audience", _NO_AUDIENCE)
    _check_space(room)
    teams = sum(each.is_team for each in room.audience.members.values())
    if room.quiz and teams >= quiz.MOST_TEAMS:
        raise Refusal("full", msg("A quiz has at most {most} teams with no phone.", most=teams))
    return [MemberJoined(free_name(room, name), team_device(room.audience))]


def _check_space(room: Room) -> None:
    members = room.audience.members
    if not room.settings.audience:
        raise Refusal("no_audience", _NO_AUDIENCE)
    if len(members) >= audience.MOST_MEMBERS:
        full = plural(
            "The room is full: {count} person is playing along.",
            "The room is full: {count} people are playing along.",
            len(members),
        )
        raise Refusal("full", full)


@command("guest", "vote_closed", "not_playing", "dealt", "malformed")
def vote(room: Room, caller: Caller, ballot: int, answer: Answer) -> Entries:
    """Choose deal or no deal, or another ballot's answer. It can be changed until it closes.

    To call an offer in a game that one has no part in, `ballot` is the view's `seq`.
    """
    offer, name = calls.to_call(room), calls.caller(room, caller.device)
    if offer and name and offer.number == ballot:
        return _cast(offer, caller.device, answer)
    return _voted(room, _check_open(room, ballot), caller.device, answer)


@command("organiser", "vote_closed", "not_playing", "dealt", "malformed")
def vote_for(room: Room, caller: Caller, ballot: int, name: str, answer: Answer) -> Entries:
    """Give the answer of a team that has no phone."""
    asked = _check_open(room, ballot)
    for member in room.audience.members.values():
        if member.is_team and member.name == name:
            return _voted(room, asked, member.device, answer)
    raise Refusal("not_playing", msg("No team is called {name}.", name=quoted(name)))


def _voted(room: Room, ballot: Ballot, device: str, answer: Answer) -> Entries:
    member = room.audience.members.get(device)
    if member is None:
        raise Refusal("not_playing", msg("Only those who are playing along can vote."))
    if not member.there_for(ballot.game):
        raise Refusal("not_playing", FROM_THE_NEXT_GAME)
    if member not in room.audience.asked(ballot):
        raise Refusal("dealt", msg("You have dealt already in this game."))
    return _cast(ballot, device, answer)


def _cast(ballot: Ballot, device: str, answer: Answer) -> Entries:
    if not ballot.allows(answer):
        raise DondError(msg("That is not one of the answers."))
    return [Voted(ballot.number, device, answer)]


@command("organiser", "vote_closed", "malformed", storing=FINISHING)
def close_vote(room: Room, caller: Caller, ballot: int, hands: Hands | None = None) -> Entries:
    """Close the vote, with a show of hands for those who have no phone."""
    _check_open(room, ballot)
    if hands and room.settings.everyone:
        raise DondError(msg("Hands are not counted in this game: add a team instead."))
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


def _check_open(room: Room, number: int) -> Ballot:
    ballot = room.audience.open_ballot
    if ballot is None or ballot.number != number:
        raise Refusal("vote_closed", msg("That vote has closed."))
    return ballot
