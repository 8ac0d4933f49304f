"""What a device keeps of the games that it has played as the contestant."""

from collections.abc import Iterator
from typing import Any

from typing_extensions import TypedDict

from dond import record
from dond.rooms.challenges import Challenge, Solo
from dond.rooms.room import Room
from dond.rooms.seeds import digest
from dond.rules.game import Game
from dond.rules.match import Match
from dond.rules.money import Money
from dond.words.things import won_in


class OwnGame(TypedDict):
    """The page stores these as they are, so a field keeps its meaning for good."""

    id: str  # The same wherever the same seed is played. For a day's game, the day.
    won: int
    unit: str
    label: str | None  # Of what was won, if it is a thing.
    beat: bool  # The Banker.
    offers: int  # How many rounds had one.
    dealt: bool
    challenge: str | None
    game: int  # In the record, from 0.
    record: dict[str, Any]  # The match, as far as the end of this game.


class OwnGames(TypedDict):
    games: list[OwnGame]


def own_games(room: Room, device: str, number: int) -> Iterator[OwnGame]:
    """Of one match. With several seats on a device, there is no telling whose a game was."""
    match, decks = room.played(number)
    if room.hides_values and device not in room.organisers:
        return  # A game's review has the value of every prize.
    held = [room.seats[seat].name for seat in room.seats_of(device)]
    solo = Solo.played(room, number)
    for so_far in _after_each_game(match):
        game = so_far.games[so_far.games_finished - 1]
        if held != [match.players[game.contestant]]:
            continue
        label, won, dealt = won_in(game)
        yield {
            "id": solo.seed.name if solo else digest(f"{room.seed}/{number}/{game.number}")[:16],
            "won": won,
            "unit": match.board.unit,
            "label": label,
            "beat": won > _to_beat(game),
            "offers": len({offer.round for offer in game.offers if offer.kind == "offer"}),
            "dealt": dealt,
            "challenge": solo and Challenge(solo, won).code,
            "game": game.number,
            "record": record.to_json(so_far, decks),
        }


def _to_beat(game: Game) -> Money:
    """The case that the Banker bought, or else the last offer."""
    assert game.own_prize is not None
    if game.deal is not None:
        return game.setup.board.amounts[game.own_prize]
    return [offer.amount for offer in game.offers if offer.kind == "offer"][-1]


def _after_each_game(match: Match) -> Iterator[Match]:
    again = Match.of(match.setup)
    for move in match.moves:
        before, again = again, again.play(move)
        if again.games_finished > before.games_finished:
            yield again
