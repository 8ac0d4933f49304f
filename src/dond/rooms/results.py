"""How everyone who played along did, in each finished game of a room."""

from collections.abc import Iterator
from typing import NamedTuple

from dond.rooms.audience import Ballot
from dond.rooms.room import Room
from dond.rules.game import Game
from dond.rules.money import Money


class Outcome(NamedTuple):
    name: str | None  # None for people counted by a show of hands.
    people: int
    dealt: Ballot | None
    won: Money


class GameResults(NamedTuple):
    game: Game
    ballots: list[Ballot]
    outcomes: list[Outcome]


def results(room: Room) -> Iterator[GameResults]:
    audience = room.audience
    for index, match in enumerate((*room.past, *([room.match] if room.match else []))):
        for game in match.games[: match.games_finished]:
            key = index, game.number
            ballots, deals = audience.closed_in(key), audience.deals_in(key)
            assert game.own_prize is not None
            case = match.board.amounts[game.own_prize]
            choices: list[tuple[str | None, int, Ballot | None]] = [
                (member.name, 1, deals.get(device))
                for device, member in audience.members.items()
                if member.since <= key
            ]
            choices += ((None, each.hands.deal, each) for each in ballots if each.hands)
            choices.append((None, audience.hands_in(key) or 0, None))
            outcomes = [
                Outcome(name, people, dealt, dealt.offer if dealt else case)
                for name, people, dealt in choices
                if people
            ]
            if ballots:
                yield GameResults(game, ballots, outcomes)
