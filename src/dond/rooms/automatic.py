"""What a room does by itself. It moves for a person only if they or the organiser have asked."""

import random
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from dond.analysis.imagine import dealt
from dond.bots import Computer
from dond.bots.characters import CHARACTERS
from dond.deck import Deck
from dond.rooms.log import Entry, entry
from dond.rooms.room import Room
from dond.rules.match import Match
from dond.rules.moves import Move
from dond.rules.turn import Turn

THINKING = 0.45
FLIPS_ITSELF = 3.0


class Later(NamedTuple):
    seconds: float  # After the screens have caught up.
    move: Callable[[], Move]
    timer: bool = False
    solves: bool = False


def made(move: Move) -> Entry:
    return entry("move", move=move.given(), automatic=True)


def at_once(room: Room) -> Entry | None:
    """What follows the last entry with no wait, and is stored with it."""
    match, turn = room.match, room.turn
    if match is None or turn is None:
        return None
    game, dealer = match.game, room.settings.dealer
    if dealer != "boxes" and game.number not in room.decks:
        return entry("shuffle", deck=Deck.shuffled(game).to_json())
    if room.waits:
        return None
    if turn.seat is None and dealer == "deck":
        return made(room.decks[game.number].reveal(turn))
    if turn.seat is None:  # The last prize needs nobody to name it.
        return made(turn.move("reveal", turn.prizes[0])) if len(turn.prizes) == 1 else None
    seat = room.seats[turn.seat]
    if seat.standing is not None and False in turn.paid:
        wanted = seat.standing  # Once it has gone, the nearest amount stands in for it.
        return made(turn.move("guess", min(turn.amounts, key=lambda each: abs(each - wanted))))
    if room.settings.automatic and turn.moves in (("pass",), ("flip",)):
        same_hands = seat.computer or seat.device == room.seats[game.contestant].device
        if turn.step != "flip" or same_hands or room.playing_out:
            return made(turn.move(turn.moves[0]))
    return None


def later(room: Room) -> Later | None:
    match, turn = room.match, room.turn
    if match is None or turn is None or turn.seat is None or room.waits:
        return None
    seed = f"{room.seed}/{len(room.past)}"
    if character := room.seats[turn.seat].computer:
        return Later(
            THINKING, partial(Computer(character, seed), match), solves=CHARACTERS[character].solves
        )

    def stand_in() -> Move:
        return Computer(seed=seed)(match)

    if room.playing_out and turn.step == "open":
        return Later(0, stand_in)
    for_show = room.playing_out and turn.step == "would_offer" and "pass" in turn.moves
    if room.settings.automatic and for_show:
        return Later(0, lambda: stand_in()._replace(label="the computer's figure"))
    if room.settings.automatic and turn.step == "flip":
        return Later(FLIPS_ITSELF, stand_in)
    if room.settings.timer:
        return Later(room.settings.timer, partial(_out_of_time, match, turn, stand_in), timer=True)
    return None


def _out_of_time(match: Match, turn: Turn, stand_in: Callable[[], Move]) -> Move:
    """The move that commits them to least. It never deals, and never spends."""
    game = match.game
    for kind in ("pass", "no_deal", "keep", "flip"):
        if kind in turn.moves:
            return turn.move(kind)
    if turn.step != "offer":
        return turn.move(turn.step, random.choice(turn.cases))
    own_money = dealt(game, 1).scores[game.banker] < game.scores[game.banker]
    return turn.move("offer", 0) if own_money else stand_in()
