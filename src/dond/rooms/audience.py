"""People who play along. They choose in private, and their first deal is their result."""

from collections.abc import Mapping
from typing import NamedTuple

from dond.rules.money import Money

MOST_MEMBERS = 300


class Member(NamedTuple):
    name: str
    device: str
    number: int  # In the order of joining. A name or a device may come back, but not this.
    since: int  # The first ballot that they could vote in has at least this number.
    until: tuple[int, int] | None = None  # The first game that they were no longer there to finish.

    def took_part(self, last: "Ballot") -> bool:
        """In the game that this was the last vote of."""
        return self.since <= last.number and (self.until is None or last.game < self.until)


class Hands(NamedTuple):
    """A show of hands, by people with no phone."""

    deal: int
    no_deal: int


class Ballot(NamedTuple):
    number: int  # Never used again, even after a take-back.
    game: tuple[int, int]  # The match, and the game in it.
    round: int
    offer: Money
    mean: Money
    open: bool = True
    votes: Mapping[str, bool] = {}  # By device. True is deal.
    voters: int = 0  # How many were still in when it closed.
    hands: Hands | None = None

    @property
    def split(self) -> Hands:
        """Whoever did not vote stays in."""
        deals, hands = sum(self.votes.values()), self.hands or Hands(0, 0)
        return Hands(deals + hands.deal, self.voters - deals + hands.no_deal)


class Audience(NamedTuple):
    members: Mapping[str, Member] = {}  # By device.
    former: tuple[Member, ...] = ()  # Removed. Their finished games stand.
    ballots: tuple[Ballot, ...] = ()

    @property
    def open_ballot(self) -> Ballot | None:
        return self.ballots[-1] if self.ballots and self.ballots[-1].open else None

    def closed_in(self, game: tuple[int, int]) -> list[Ballot]:
        return [ballot for ballot in self.ballots if ballot.game == game and not ballot.open]

    def deals_in(self, game: tuple[int, int]) -> dict[str, Ballot]:
        """Where each member who has dealt in this game did so."""
        return {
            device: ballot
            for ballot in self.closed_in(game)
            for device, deal in ballot.votes.items()
            if deal and device in self.members
        }

    def deal_of(self, device: str, game: tuple[int, int]) -> Ballot | None:
        return next((each for each in self.closed_in(game) if each.votes.get(device)), None)

    def members_in(self, game: tuple[int, int]) -> int:
        return len(self.members) - len(self.deals_in(game))

    def hands_in(self, game: tuple[int, int]) -> int | None:
        """How many with no phone are still in, once they have been counted."""
        counts = [ballot.hands for ballot in self.closed_in(game) if ballot.hands]
        return counts[-1].no_deal if counts else None

    def anyone_in(self, game: tuple[int, int]) -> bool:
        return bool(self.members_in(game) or self.hands_in(game))

    def with_latest(self, ballot: Ballot) -> "Audience":
        return self._replace(ballots=(*self.ballots[:-1], ballot))
