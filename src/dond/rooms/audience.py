"""People who play along. They choose in private, and their first deal is their result."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

from dond.rooms.questions import Posed
from dond.rules.money import Money
from dond.rules.names import look

MOST_MEMBERS = 300
TURNS_KEPT = 100  # More than can be taken back.
_TEAM = "team "  # No token's hash begins so.

Answer: TypeAlias = bool | int | str
Kind: TypeAlias = Literal["offer", "swap", "question"]


class Member(NamedTuple):
    name: str
    device: str
    number: int  # In the order of joining. A name or a device may come back, but not this.
    since: int  # The first ballot that they could vote in has at least this number.
    until: tuple[int, int] | None = None  # The first game that they were no longer there to finish.
    first: tuple[int, int] = (0, 0)  # They have no part in any game before this.
    away: bool = False  # Removed during a match of Everyone at once, to which they may come back.

    @property
    def is_team(self) -> bool:
        """They have no phone, and the organiser taps for them."""
        return self.device.startswith(_TEAM)

    def there_for(self, game: tuple[int, int]) -> bool:
        return self.first <= game and (self.until is None or game < self.until)

    def took_part(self, last: "Ballot") -> bool:
        """In the game that this was the last vote of."""
        return self.since <= last.number and self.there_for(last.game)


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
    votes: Mapping[str, Answer] = {}  # By device. At an offer, True is deal.
    voters: int = 0  # How many were still in when it closed.
    hands: Hands | None = None
    kind: Kind = "offer"
    choices: tuple[Answer, ...] = (True, False)
    posed: Posed | None = None  # In a quiz.

    def allows(self, answer: Answer) -> bool:
        return any(type(each) is type(answer) and each == answer for each in self.choices)

    @property
    def split(self) -> Hands:
        """Whoever did not vote stays in."""
        deals, hands = sum(map(bool, self.votes.values())), self.hands or Hands(0, 0)
        return Hands(deals + hands.deal, self.voters - deals + hands.no_deal)


class Audience(NamedTuple):
    members: Mapping[str, Member] = {}  # By device.
    former: tuple[Member, ...] = ()  # Removed. Their finished games stand.
    ballots: tuple[Ballot, ...] = ()
    calls: tuple[Ballot, ...] = ()  # Those that nothing waits for: see calls.py.
    turns: tuple[Member | None, ...] = ()  # Who chose the latest cases. None is chance.

    @property
    def ever_joined(self) -> int:
        return len(self.members) + len(self.former)

    @property
    def open_ballot(self) -> Ballot | None:
        return self.ballots[-1] if self.ballots and self.ballots[-1].open else None

    @property
    def last_decision(self) -> Ballot | None:
        """In a quiz, the next question is asked while its answers are still being shown."""
        return next((each for each in reversed(self.ballots) if not each.posed), None)

    def closed_in(self, game: tuple[int, int], kind: Kind = "offer") -> list[Ballot]:
        return [b for b in self.ballots if b.game == game and b.kind == kind and not b.open]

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

    def playing(self, game: tuple[int, int]) -> list[Member]:
        """In the order of joining, with those who have dealt."""
        return [each for each in self.members.values() if each.first <= game]

    def still_in(self, game: tuple[int, int]) -> list[Member]:
        dealt = self.deals_in(game)
        return [each for each in self.playing(game) if each.device not in dealt]

    def asked(self, ballot: Ballot) -> list[Member]:
        """Who is to answer an open ballot. At a question that is those who have dealt too (Q1)."""
        return self.playing(ballot.game) if ballot.posed else self.still_in(ballot.game)

    def next_in_turn(self, among: Sequence[Member]) -> Member | None:
        last = next((each.number for each in reversed(self.turns) if each), -1)
        return min(among, key=lambda each: (each.number <= last, each.number), default=None)

    def after_turn(self, member: Member | None) -> "Audience":
        return self._replace(turns=(*self.turns[-TURNS_KEPT:], member))

    def hands_in(self, game: tuple[int, int]) -> int | None:
        """How many with no phone are still in, once they have been counted."""
        counts = [ballot.hands for ballot in self.closed_in(game) if ballot.hands]
        return counts[-1].no_deal if counts else None

    def anyone_in(self, game: tuple[int, int]) -> bool:
        return bool(self.still_in(game) or self.hands_in(game))

    def without(self, member: Member, until: tuple[int, int], away: bool) -> "Audience":
        members = {device: each for device, each in self.members.items() if each is not member}
        gone = member._replace(until=until, away=away)
        audience = self
        if away:  # Their phone may join under another name, and must not bring their answers.
            gone = gone._replace(device=f"{member.device} away {member.number}")
            audience = self._answers_moved(member, gone.device)
        return audience._replace(members=members, former=(*self.former, gone))

    def away_from(self, match: int, name: str) -> Member | None:
        away = (each for each in self.former if each.away and each.until and each.until[0] == match)
        return next((each for each in away if look(each.name) == look(name)), None)

    def with_back(self, gone: Member, name: str, device: str) -> "Audience":
        """They are the same player, as if their phone had slept meanwhile."""
        device = f"{_TEAM}{gone.number}" if device.startswith(_TEAM) else device
        back = gone._replace(name=name, device=device, until=None, away=False)
        members = sorted([*self.members.values(), back], key=lambda each: each.number)
        return self._replace(
            members={each.device: each for each in members},
            former=tuple(each for each in self.former if each is not gone),
        )._answers_moved(gone, device)

    def _answers_moved(self, member: Member, device: str) -> "Audience":
        def moved(ballot: Ballot) -> Ballot:
            if ballot.game < member.first or member.device not in ballot.votes:
                return ballot
            votes = dict(ballot.votes)
            votes[device] = votes.pop(member.device)
            return ballot._replace(votes=votes)

        return self._replace(ballots=tuple(map(moved, self.ballots)))

    def with_latest(self, ballot: Ballot) -> "Audience":
        return self._replace(ballots=(*self.ballots[:-1], ballot))


def team_device(audience: Audience) -> str:
    """What the next team's answers are kept under."""
    return f"{_TEAM}{audience.ever_joined}"
