"""Playing a match."""

from dataclasses import dataclass
from typing import Self

from dond.deck import Deck
from dond.record import move_from_json
from dond.rooms import calls, everyone
from dond.rooms.entries import Entry, Stored
from dond.rooms.entries.votes import open_ballot
from dond.rooms.room import Room
from dond.rules.match import Match
from dond.rules.modes.show import is_twist
from dond.rules.money import Money
from dond.rules.moves import Move

LONGEST_UNDO = 30
_CHOOSING = ("pick", "open")


@dataclass(frozen=True)
class MoveMade(Entry, kind="move"):
    move: Move
    automatic: bool = False
    timed_out: bool = False  # Automatic, but it counts as the person's own.

    def apply(self, room: Room) -> Room:
        before, move, undo, stood_in = room.started(), self.move, room.undo, room.stood_in
        match = before.play(move)
        if room.settings.everyone and move.type in _CHOOSING:
            member = None if room.playing_out else everyone.chooser(room)
            room = room._replace(audience=room.audience.after_turn(member))
        if move.seat is None and room.settings.dealer != "boxes":
            undo = ()  # Everyone now knows what that case holds.
        elif self.timed_out or not self.automatic:
            undo = (*undo[1 - LONGEST_UNDO :], before)
        if move.type == "offer" and before.game.deal is not None:
            for_a_person = self.automatic and not room.seats[before.game.banker].computer
            round = {before.game.round}
            stood_in = stood_in | round if for_a_person else stood_in - round
        elif move.type == "pick":  # Not sooner, since the last game is still being shown.
            stood_in = frozenset()
        room = room._replace(match=match, seq=room.seq + 1, undo=undo, stood_in=stood_in)
        if room.turn and is_twist(room.turn):  # No longer only for show, so people choose again.
            room = room._replace(playing_out=False)
        if room.settings.everyone or (move.type == "offer" and room.settings.audience):
            room = open_ballot(room)
        if match.game.number == before.game.number:
            return room
        seats = tuple(seat._replace(standing=None) for seat in room.seats)
        return room._replace(playing_out=False, seats=seats).reseated()

    def stored(self) -> Stored:
        return vars(self) | {"move": self.move.given()}

    @classmethod
    def read(cls, stored: Stored, room: Room) -> Self:
        return cls(move_from_json(stored.pop("move")), **stored)


@dataclass(frozen=True)
class Shuffled(Entry, kind="shuffle"):
    deck: Deck

    def apply(self, room: Room) -> Room:
        return room._replace(decks={**room.decks, room.started().game.number: self.deck})

    def stored(self) -> Stored:
        return {"deck": self.deck.to_json()}

    @classmethod
    def read(cls, stored: Stored, room: Room) -> Self:
        return cls(Deck.from_json(stored["deck"], room.started().game))


@dataclass(frozen=True)
class TakenBack(Entry, kind="take_back"):
    def apply(self, room: Room) -> Room:
        undone = _cases_chosen(room.started()) - _cases_chosen(room.undo[-1])
        turns = room.audience.turns[: -undone or None]
        room = room._replace(match=room.undo[-1], undo=room.undo[:-1], seq=room.seq + 1)
        # A vote goes with its offer.
        now = room.game_key, max((offer.round for offer in room.started().game.offers), default=0)
        ballots = tuple(each for each in room.audience.ballots if (each.game, each.round) <= now)
        called = calls.still_standing(room)
        audience = room.audience._replace(ballots=ballots, turns=turns, calls=called)
        return room._replace(playing_out=False, audience=audience).reseated()


def _cases_chosen(match: Match) -> int:
    return sum(move.type in _CHOOSING for move in match.moves)


@dataclass(frozen=True)
class PhoneRung(Entry, kind="ring"):
    def apply(self, room: Room) -> Room:
        return room._replace(rung_at=room.seq)


@dataclass(frozen=True)
class Paused(Entry, kind="pause"):
    paused: bool

    def apply(self, room: Room) -> Room:
        return room._replace(paused=self.paused)


@dataclass(frozen=True)
class GuessLeft(Entry, kind="leave_guess"):
    seat: int
    amount: Money | None

    def apply(self, room: Room) -> Room:
        seat = room.seats[self.seat]._replace(standing=self.amount)
        return room.with_seat(self.seat, seat).reseated()


@dataclass(frozen=True)
class PlayOutAsked(Entry, kind="play_out"):
    def apply(self, room: Room) -> Room:
        return room._replace(playing_out=True)
