"""The draw for the next contestant: who is in the hat, and who has come out of it."""

from collections.abc import Mapping
from typing import NamedTuple

MOST_IN_THE_HAT = 10_000


class Entrant(NamedTuple):
    name: str  # Or what is on the ticket.
    ticket: bool = False
    device: str | None = None  # Of someone in the audience.


class Winner(NamedTuple):
    entrant: Entrant
    match: int  # The one that they were drawn for, from 0.
    played_as: str | None = None


class Draw(NamedTuple):
    hat: Mapping[str, Entrant] = {}  # By how the name looks. Winners stay in it, and are skipped.
    audience: bool = False  # Whoever is playing along at the time is in the hat too.
    winners: tuple[Winner, ...] = ()
    open: bool = False  # The latest winner has been neither seated nor put away.
