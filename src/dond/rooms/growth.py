"""A log only grows, so it has an end. A match that is under way can still be finished."""

from collections.abc import Sequence

from dond.rooms.entries import Entry
from dond.rooms.entries.matches import Ended, LobbyReopened
from dond.rooms.entries.play import MoveMade, Paused
from dond.rooms.entries.quiz import QuestionLeft
from dond.rooms.entries.votes import VoteClosed
from dond.rooms.refusals import Refusal
from dond.rooms.room import Room
from dond.rules.message import msg

LARGEST_LOG = 10_000_000
MOST_MATCHES = 1_000

_FINISHING = (MoveMade, VoteClosed, QuestionLeft, Ended)  # A match has only so many of these.


def check_space(room: Room, size: int, entries: Sequence[Entry]) -> None:
    """`size` is the log's, in bytes."""
    for each in entries:
        if size >= LARGEST_LOG:
            fits = isinstance(each, _FINISHING) or (room.paused and each == Paused(False))
        else:
            fits = not isinstance(each, LobbyReopened) or len(room.past) + 1 < MOST_MATCHES
        if not fits:
            raise Refusal("room_used_up", msg("This room can hold no more. Open a new one."))
