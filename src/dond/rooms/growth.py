"""A log only grows, so it has an end. A match that is under way can still be finished."""

from collections.abc import Sequence

from dond.rooms.log import Entry, entry
from dond.rooms.refusals import Refusal
from dond.rooms.room import Room

LARGEST_LOG = 10_000_000
MOST_MATCHES = 1_000

_FINISHING = ("move", "close_ballot", "end")  # A match has only so many of these.


def check_space(room: Room, size: int, entries: Sequence[Entry]) -> None:
    """`size` is the log's, in bytes."""
    for each in entries:
        if size >= LARGEST_LOG:
            resumes = room.paused and each == entry("pause", paused=False)
            fits = resumes or each["kind"] in _FINISHING
        else:
            fits = each["kind"] != "back_to_lobby" or len(room.past) + 1 < MOST_MATCHES
        if not fits:
            raise Refusal("room_used_up", "This room can hold no more. Open a new one.")
