"""How everyone who played along did, in each finished game of a room."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from dond.rooms import quiz
from dond.rooms.audience import Ballot, Member
from dond.rooms.room import Room
from dond.rules.game import Game
from dond.rules.money import Money


class Outcome(NamedTuple):
    member: Member | None  # None for people counted by a show of hands.
    people: int
    dealt: Ballot | None
    won: Money
    prize: int | None = None  # In the case that they kept, or swapped for.


class GameResults(NamedTuple):
    game: Game
    ballots: list[Ballot]
    outcomes: list[Outcome]


def results(room: Room, so_far: bool = False) -> Iterator[GameResults]:
    """`so_far` adds the deals in an unfinished game of Everyone at once, since they count."""
    for (index, number), group in groupby(room.audience.ballots, lambda ballot: ballot.game):
        match = room.played(index).match
        if number < match.games_finished:
            yield _results(room, match.games[number], list(group))
        elif so_far and match.setup.everyone and (closed := [b for b in group if not b.open]):
            yield _results(room, match.games[number], closed)


def games_of(room: Room, number: int) -> list[GameResults]:
    """Of one match of Everyone at once. In a game that is not over, only deals count."""
    closed = [each for each in room.audience.ballots if not each.open]
    return [
        _results(room, game, ballots)
        for game in room.played(number).match.games
        if (ballots := [b for b in closed if b.game == (number, game.number)])
    ]


def totals(room: Room, number: int) -> dict[Member, Money]:
    """E4, Q3: what each player has scored in one match of Everyone at once, highest first."""
    scores = quiz.bonuses(room, number, _players(room, number))
    for game in games_of(room, number):
        for outcome in game.outcomes:
            if outcome.member:
                scores[outcome.member] += outcome.won
    return dict(sorted(scores.items(), key=lambda each: -each[1]))


def total_of(room: Room, member: Member) -> Money:
    """In this match. Every phone asks at once, so the others are left out of the sum."""
    alone = room.audience._replace(members={member.device: member}, former=())
    return totals(room._replace(audience=alone), len(room.past)).get(member, 0)


def _players(room: Room, number: int) -> list[Member]:
    games = [(number, game.number) for game in room.played(number).match.games]
    return [each for each in _ever_there(room) if any(map(each.there_for, games))]


def _ever_there(room: Room) -> list[Member]:
    audience = room.audience
    return sorted([*audience.former, *audience.members.values()], key=lambda each: each.number)


def _results(room: Room, game: Game, ballots: list[Ballot]) -> GameResults:
    offers = [each for each in ballots if each.kind == "offer"]
    swaps = next((each.votes for each in ballots if each.kind == "swap"), {})
    choices: list[tuple[Member | None, int, Ballot | None]] = [
        (member, 1, next((b for b in offers if b.votes.get(member.device)), None))
        for member in _ever_there(room)
        if member.took_part(ballots[-1])
    ]
    outcomes = []
    for member, people, dealt in (*choices, *_by_hands(offers)):
        swapped = member and swaps.get(member.device) == "swap"
        prize = game.opened[-1].prize if swapped else game.own_prize
        if people and dealt:
            outcomes.append(Outcome(member, people, dealt, dealt.offer))
        elif people and prize is not None and game.step is None:
            outcomes.append(Outcome(member, people, None, game.setup.board.amounts[prize], prize))
    return GameResults(game, offers, outcomes)


def _by_hands(ballots: list[Ballot]) -> Iterator[tuple[None, int, Ballot | None]]:
    """Whoever was once counted and never dealt stayed in, however later rounds were counted."""
    counts = [(ballot, ballot.hands) for ballot in ballots if ballot.hands]
    yield from ((None, hands.deal, ballot) for ballot, hands in counts)
    if counts:
        yield None, sum(counts[0][1]) - sum(hands.deal for _, hands in counts), None
