"""How everyone who played along did, in each finished game of a room."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from dond.rooms.audience import Ballot, Member
from dond.rooms.room import Room
from dond.rules.game import Game
from dond.rules.money import Money


class Outcome(NamedTuple):
    member: Member | None  # None for people counted by a show of hands.
    people: int
    dealt: Ballot | None
    won: Money


class GameResults(NamedTuple):
    game: Game
    ballots: list[Ballot]
    outcomes: list[Outcome]


def results(room: Room) -> Iterator[GameResults]:
    audience = room.audience
    everyone = sorted([*audience.former, *audience.members.values()], key=lambda each: each.number)
    for (index, number), group in groupby(audience.ballots, lambda ballot: ballot.game):
        match, ballots = room.played(index).match, list(group)
        if number >= match.games_finished:
            continue
        game = match.games[number]
        assert game.own_prize is not None
        case = match.board.amounts[game.own_prize]
        choices: list[tuple[Member | None, int, Ballot | None]] = [
            (member, 1, next((b for b in ballots if b.votes.get(member.device)), None))
            for member in everyone
            if member.took_part(ballots[-1])
        ]
        choices += _by_hands(ballots)
        outcomes = [
            Outcome(member, people, dealt, dealt.offer if dealt else case)
            for member, people, dealt in choices
            if people
        ]
        yield GameResults(game, ballots, outcomes)


def _by_hands(ballots: list[Ballot]) -> Iterator[tuple[None, int, Ballot | None]]:
    """Whoever was once counted and never dealt stayed in, however later rounds were counted."""
    counts = [(ballot, ballot.hands) for ballot in ballots if ballot.hands]
    yield from ((None, hands.deal, ballot) for ballot, hands in counts)
    if counts:
        yield None, sum(counts[0][1]) - sum(hands.deal for _, hands in counts), None
