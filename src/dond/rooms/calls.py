"""Calling the offers: whoever has no part in a game says what they would do.

A call is a vote on a ballot that nothing waits for. That ballot is kept only once it has a vote,
and under its voters' names, so that a tally stays with a seat that is handed on.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from dond.analysis.aids import mean
from dond.rooms.audience import Answer, Ballot, Hands
from dond.rooms.room import Room
from dond.rules.game import Game
from dond.rules.money import Money


class Call(NamedTuple):
    deal: bool
    offer: Money


class Tally(NamedTuple):
    name: str
    right: int
    calls: int


def _invited(room: Room) -> bool:
    return room.settings.phones and not room.settings.audience and room.turn is not None


def caller(room: Room, device: str) -> str | None:
    """Who calls from this device in this game. One that people share could keep no secret."""
    if not _invited(room):
        return None
    game, held = room.started().game, _names_on(room, device)
    playing = room.seats[game.banker].name, room.seats[game.contestant].name
    return held[0] if len(held) == 1 and held[0] not in playing else None


def to_call(room: Room) -> Ballot | None:
    """The offer that the contestant is thinking over. Its number is the room's `seq`."""
    return _ballot(room) if _invited(room) and room.turn and room.turn.step == "answer" else None


def _names_on(room: Room, device: str) -> list[str]:
    return [each.name for each in (*room.seats, *room.latecomers) if each.device == device]


def _ballot(room: Room) -> Ballot:
    game = room.started().game
    ballot = Ballot(room.seq, room.game_key, game.round, game.offers[-1].amount, mean(game))
    kept = (each for each in room.audience.calls[-1:] if _about(each) == _about(ballot))
    return next(kept, ballot)._replace(number=room.seq)


def with_call(room: Room, device: str, answer: Answer) -> Room:
    ballot, name = _ballot(room), _names_on(room, device)[0]
    earlier = room.audience.calls[: -1 if ballot.votes else None]
    ballot = ballot._replace(votes={**ballot.votes, name: answer})
    return room._replace(audience=room.audience._replace(calls=(*earlier, ballot)))


def still_standing(room: Room) -> tuple[Ballot, ...]:
    """After a take-back, since calls go with their offer."""
    offers = room.started().game.offers
    made = {(room.game_key, each.round, each.amount) for each in offers if each.kind == "offer"}
    return tuple(b for b in room.audience.calls if b.game < room.game_key or _about(b) in made)


def split(room: Room, game: Game) -> Hands:
    """Of the round that a game of this match is in."""
    calls = [call for (round, _), call in _calls(room, game).items() if round == game.round]
    deals = sum(call.deal for call in calls)
    return Hands(deals, len(calls) - deals)


def tallies(room: Room, games: Iterable[Game]) -> list[Tally]:
    """Over finished games of this match, best first. Fewer wrong calls break a tie."""
    right, made = Counter[str](), Counter[str]()
    for name, was_right in (each for game in games for each in _judged(room, game)):
        right[name] += was_right
        made[name] += 1
    counted = (Tally(name, right[name], calls) for name, calls in made.items())
    return sorted(counted, key=lambda each: (-each.right, each.calls))


def _judged(room: Room, game: Game) -> Iterator[tuple[str, bool]]:
    """A call is right if it chose the larger of the offer and the contestant's case."""
    assert game.own_prize is not None
    case = game.setup.board.amounts[game.own_prize]
    for (_, name), (deal, offer) in _calls(room, game).items():
        yield name, offer >= case if deal else case >= offer


def _calls(room: Room, game: Game) -> dict[tuple[int, str], Call]:
    """By round and name. If haggling changes the offer, a person's last call counts."""
    key = len(room.past), game.number
    return {
        (ballot.round, name): Call(bool(deal), ballot.offer)
        for ballot in room.audience.calls
        if ballot.game == key
        for name, deal in ballot.votes.items()
    }


def _about(ballot: Ballot) -> tuple[tuple[int, int], int, Money]:
    return ballot.game, ballot.round, ballot.offer
