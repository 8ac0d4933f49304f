"""A room is what its entries fold to. They are stored, so their kinds and fields never change."""

from collections.abc import Callable, Iterable
from typing import Any, TypeAlias

from dond.rooms import matches, play, seating, voting
from dond.rooms.room import Room

Entry: TypeAlias = dict[str, Any]

KINDS: dict[str, Callable[..., Room]] = {
    "join": seating.join,
    "come_late": seating.come_late,
    "add_computer": seating.add_computer,
    "order": seating.order,
    "remove": seating.remove,
    "hand": seating.hand,
    "issue_pass": seating.issue_pass,
    "claim": seating.claim,
    "take_over": seating.take_over,
    "name_contestant": seating.name_contestant,
    "plan": matches.plan,
    "settle": matches.settle,
    "start": matches.start,
    "end": matches.end,
    "back_to_lobby": matches.back_to_lobby,
    "move": play.move,
    "shuffle": play.shuffle,
    "take_back": play.take_back,
    "pause": play.pause,
    "leave_guess": play.leave_guess,
    "play_out": play.play_out,
    "ring": play.ring,
    "play_along": voting.play_along,
    "vote": voting.vote,
    "close_ballot": voting.close_ballot,
}


def entry(kind: str, **fields: object) -> Entry:
    return {"kind": kind, **fields}


def apply(room: Room, entry: Entry) -> Room:
    """The room after one more entry. Raises DondError if the room will not have it."""
    fields = entry.copy()
    return KINDS[fields.pop("kind")](room, **fields)._replace(rev=room.rev + 1)


def fold(code: str, entries: Iterable[Entry]) -> Room:
    first, *rest = entries
    plan = matches.read_plan(first["mode"], first["board"], first["options"])
    room = Room(code, plan, frozenset([first["organiser"]]), first["seed"])
    for each in rest:
        room = apply(room, each)
    return room
