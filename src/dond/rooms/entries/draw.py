"""Filling the hat, and drawing from it."""

from collections.abc import Sequence
from dataclasses import dataclass

from dond.rooms.draw import Entrant, Winner
from dond.rooms.entries import Entry
from dond.rooms.room import Room
from dond.rules.names import look


@dataclass(frozen=True)
class HatFilled(Entry, kind="fill_hat"):
    names: Sequence[str]
    tickets: Sequence[str]
    audience: bool

    def apply(self, room: Room) -> Room:
        added = [*map(Entrant, self.names), *(Entrant(each, True) for each in self.tickets)]
        hat = {**room.draw.hat, **{look(each.name): each for each in added}}
        return room._replace(draw=room.draw._replace(hat=hat, audience=self.audience))


@dataclass(frozen=True)
class HatEmptied(Entry, kind="empty_hat"):
    def apply(self, room: Room) -> Room:
        return room._replace(draw=room.draw._replace(hat={}, audience=False))


@dataclass(frozen=True)
class Drawn(Entry, kind="draw"):
    name: str
    ticket: bool
    device: str | None

    def apply(self, room: Room) -> Room:
        winner = Winner(Entrant(self.name, self.ticket, self.device), room.next_match)
        winners = (*room.draw.winners, winner)
        return room._replace(draw=room.draw._replace(winners=winners, open=True))


@dataclass(frozen=True)
class DrawClosed(Entry, kind="close_draw"):
    played_as: str | None = None  # The name of the seat that the winner is about to take.

    def apply(self, room: Room) -> Room:
        *earlier, latest = room.draw.winners
        winners = (*earlier, latest._replace(played_as=self.played_as))
        return room._replace(draw=room.draw._replace(winners=winners, open=False))
