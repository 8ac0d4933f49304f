"""The audience: joining, voting, and closing a vote."""

from dataclasses import dataclass
from typing import Self

from dond.analysis.aids import mean
from dond.rooms import calls, everyone
from dond.rooms.audience import Answer, Ballot, Hands, Member
from dond.rooms.entries import Entry, Stored
from dond.rooms.room import Room


@dataclass(frozen=True)
class MemberJoined(Entry, kind="play_along"):
    name: str
    device: str

    def apply(self, room: Room) -> Room:
        audience = room.audience
        if room.turn and (gone := audience.away_from(len(room.past), self.name)):
            return room._replace(audience=audience.with_back(gone, self.name, self.device))
        since = audience.open_ballot.number if audience.open_ballot else room.seq + 1
        member = Member(
            self.name, self.device, audience.ever_joined, since, first=_first_game(room)
        )
        members = {**audience.members, self.device: member}
        return room._replace(audience=audience._replace(members=members))


@dataclass(frozen=True)
class Voted(Entry, kind="vote"):
    ballot: int
    device: str
    answer: Answer

    def apply(self, room: Room) -> Room:
        if room.audience.open_ballot is None:
            return calls.with_call(room, self.device, self.answer)
        ballot = room.audience.ballots[-1]
        ballot = ballot._replace(votes={**ballot.votes, self.device: self.answer})
        return room._replace(audience=room.audience.with_latest(ballot))

    def stored(self) -> Stored:
        key = "deal" if isinstance(self.answer, bool) else "answer"
        return {"ballot": self.ballot, "device": self.device, key: self.answer}

    @classmethod
    def read(cls, stored: Stored, room: Room) -> Self:
        return cls(
            stored["ballot"], stored["device"], stored["deal" if "deal" in stored else "answer"]
        )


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
            voters=len(audience.asked(ballot)),
            hands=self.hands or (Hands(0, still_in) if still_in else None),
        )
        undo = () if room.settings.everyone else room.undo  # Their answers are no secret now.
        return room._replace(audience=audience.with_latest(closed), undo=undo).reseated()

    def stored(self) -> Stored:
        return {"ballot": self.ballot, "hands": self.hands and self.hands._asdict()}

    @classmethod
    def read(cls, stored: Stored, room: Room) -> Self:
        return cls(stored["ballot"], Hands(**stored["hands"]) if stored.get("hands") else None)


def _first_game(room: Room) -> tuple[int, int]:
    """In Everyone at once, whoever comes after the pick waits for the next game."""
    match, game = room.game_key
    if not (room.settings.everyone and room.match):
        return match, 0
    return (match, game + (room.match.game.own is not None)) if room.turn else (match + 1, 0)


def open_ballot(room: Room) -> Room:
    """After a move, if it has left anything to ask."""
    ballot = everyone.ballot_due(room) if room.settings.everyone else _on_the_offer(room)
    if ballot is None:
        return room
    return room._replace(audience=room.audience._replace(ballots=(*room.audience.ballots, ballot)))


def _on_the_offer(room: Room) -> Ballot | None:
    """If there is anyone to ask. With no members there may yet be hands."""
    audience, game = room.audience, room.started().game
    uncounted = not audience.members and audience.hands_in(room.game_key) is None
    if not (audience.anyone_in(room.game_key) or (uncounted and game.deal is None)):
        return None
    offer = game.offers[-1]
    return Ballot(room.seq, room.game_key, offer.round, offer.amount, mean(game))
