"""The audience: joining, voting, and closing a vote."""

from dataclasses import dataclass
from typing import Self

from dond.analysis.aids import mean
from dond.rooms.audience import Ballot, Hands, Member
from dond.rooms.entries import Entry, Stored
from dond.rooms.room import Room


@dataclass(frozen=True)
class MemberJoined(Entry, kind="play_along"):
    name: str
    device: str

    def apply(self, room: Room) -> Room:
        audience = room.audience
        since = audience.open_ballot.number if audience.open_ballot else room.seq + 1
        member = Member(self.name, self.device, room.rev, since)
        members = {**audience.members, self.device: member}
        return room._replace(audience=audience._replace(members=members))


@dataclass(frozen=True)
class Voted(Entry, kind="vote"):
    ballot: int
    device: str
    deal: bool

    def apply(self, room: Room) -> Room:
        ballot = room.audience.ballots[-1]
        ballot = ballot._replace(votes={**ballot.votes, self.device: self.deal})
        return room._replace(audience=room.audience.with_latest(ballot))


@dataclass(frozen=True)
class VoteClosed(Entry, kind="close_ballot"):
    ballot: int
    hands: Hands | None = None

    def apply(self, room: Room) -> Room:
        audience, ballot = room.audience, room.audience.ballots[-1]
        still_in = audience.hands_in(room.game_key)
        closed = ballot._replace(
            open=False,
            votes={who: deal for who, deal in ballot.votes.items() if who in audience.members},
            voters=audience.members_in(room.game_key),
            hands=self.hands or (Hands(0, still_in) if still_in else None),
        )
        return room._replace(audience=audience.with_latest(closed)).reseated()

    def stored(self) -> Stored:
        return {"ballot": self.ballot, "hands": self.hands and self.hands._asdict()}

    @classmethod
    def read(cls, stored: Stored, room: Room) -> Self:
        return cls(stored["ballot"], Hands(**stored["hands"]) if stored.get("hands") else None)


def open_ballot(room: Room) -> Room:
    """After an offer, if there is anyone to ask. With no members there may yet be hands."""
    audience, game = room.audience, room.started().game
    uncounted = not audience.members and audience.hands_in(room.game_key) is None
    if not (audience.anyone_in(room.game_key) or (uncounted and game.deal is None)):
        return room
    offer = game.offers[-1]
    ballot = Ballot(room.seq, room.game_key, offer.round, offer.amount, mean(game))
    return room._replace(audience=audience._replace(ballots=(*audience.ballots, ballot)))
