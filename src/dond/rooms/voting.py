"""Entries of the audience: joining, voting, and closing a vote."""

import secrets
from itertools import product

from dond.analysis.aids import mean
from dond.rooms.audience import MOST_MEMBERS, Ballot, Hands, Member
from dond.rooms.refusals import Refusal
from dond.rooms.room import Room
from dond.rooms.seating import free_name
from dond.rules.errors import DondError

_MOODS = """
    Bold Brave Bright Calm Clever Cosy Daring Eager Gentle Happy Jolly Keen Kind Lucky Merry
    Mighty Nimble Plucky Quick Sunny Swift Wise Witty Zesty
"""
_ANIMALS = """
    Badger Bison Dolphin Falcon Fox Gecko Heron Koala Lemur Lion Llama Lynx Moose Newt Otter
    Owl Panda Penguin Puffin Robin Seal Tiger Wombat Zebra
"""


def nickname(room: Room) -> str:
    taken = {name.casefold() for name in room.names}
    names = map(" ".join, product(_MOODS.split(), _ANIMALS.split()))
    return secrets.choice([name for name in names if name.casefold() not in taken])


def play_along(room: Room, name: str, device: str) -> Room:
    members = room.audience.members
    if not room.settings.audience:
        raise Refusal("no_audience", "This game is not one to play along with.")
    if len(members) >= MOST_MEMBERS:
        raise Refusal("full", f"The room is full: {MOST_MEMBERS} people are playing along.")
    since = len(room.past), room.match.games_finished if room.match else 0
    members = {**members, device: Member(free_name(room, name), since)}
    return room._replace(audience=room.audience._replace(members=members))


def open_ballot(room: Room) -> Room:
    """After an offer, if there is anyone to ask. With no members there may yet be hands."""
    audience, game = room.audience, room.started().game
    uncounted = not audience.members and audience.hands_in(room.game_key) is None
    if not (audience.anyone_in(room.game_key) or (uncounted and game.deal is None)):
        return room
    ballot = Ballot(
        room.seq, room.game_key, game.offers[-1].round, game.offers[-1].amount, mean(game)
    )
    return room._replace(audience=audience._replace(ballots=(*audience.ballots, ballot)))


def vote(room: Room, ballot: int, device: str, deal: bool) -> Room:
    audience, open = room.audience, _still_open(room, ballot)
    if device not in audience.members:
        raise Refusal("not_playing", "Only those who are playing along can vote.")
    if audience.deal_of(device, room.game_key):
        raise Refusal("dealt", "You have dealt already in this game.")
    return room._replace(
        audience=audience.with_latest(open._replace(votes={**open.votes, device: deal}))
    )


def close_ballot(room: Room, ballot: int, hands: dict[str, int] | None = None) -> Room:
    audience, open = room.audience, _still_open(room, ballot)
    shown, still_in = hands and Hands(**hands), audience.hands_in(room.game_key)
    if shown and still_in is not None and sum(shown) > still_in:
        raise DondError(f"That is {sum(shown)} hands, and only {still_in} were still in.")
    closed = open._replace(
        open=False,
        votes={device: deal for device, deal in open.votes.items() if device in audience.members},
        voters=audience.members_in(room.game_key),
        hands=shown or (Hands(0, still_in) if still_in else None),
    )
    return room._replace(audience=audience.with_latest(closed)).reseated()


def _still_open(room: Room, number: int) -> Ballot:
    ballot = room.audience.open_ballot
    if ballot is None or ballot.number != number:
        raise Refusal("vote_closed", "That vote has closed.")
    return ballot
