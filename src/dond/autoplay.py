"""Every move that no person makes: at a `Table`, in the terminal and in a room."""

from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple, TypeAlias

from dond.analysis.imagine import dealt
from dond.bots import Bot
from dond.deck import Deck
from dond.rules.match import Match
from dond.rules.money import Money
from dond.rules.moves import Move
from dond.rules.turn import Turn

Why: TypeAlias = Literal["reveal", "standing_guess", "no_choice", "bot", "playing_out", "time_up"]


class Arranged(NamedTuple):
    """What has been arranged for one turn. With nothing, it waits for a person."""

    deck: Deck | None = None
    bot: Bot | None = None  # Holds the seat.
    standing_guess: Money | None = None
    no_choice: tuple[str, ...] = ()  # Moves that make themselves, when there is no other.
    stand_in: Bot | None = None  # Chooses for a person, in the two cases below.
    playing_out: tuple[str, ...] = ()  # The moves that it makes after a deal.
    timed: bool = False


class Automatic(NamedTuple):
    why: Why
    choose: Callable[[], Move]  # Not yet called, since a bot may think for seconds.


def automatic(match: Match, turn: Turn, arranged: Arranged) -> Automatic | None:
    deck, bot, standing_guess, no_choice, stand_in, playing_out, timed = arranged
    if turn.seat is None:
        if deck:
            return Automatic("reveal", partial(deck.reveal, turn))
        if len(turn.prizes) == 1:  # The last prize needs nobody to name it.
            return Automatic("reveal", partial(turn.move, "reveal", turn.prizes[0]))
        return None
    if standing_guess is not None and False in turn.paid:
        # Once its amount has gone, the nearest takes its place.
        nearest = min(turn.amounts, key=lambda amount: abs(amount - standing_guess))
        return Automatic("standing_guess", partial(turn.move, "guess", nearest))
    if len(turn.moves) == 1 and turn.moves[0] in no_choice:
        return Automatic("no_choice", partial(turn.move, turn.moves[0]))
    if bot is not None:
        return Automatic("bot", partial(bot, match))
    if stand_in and any(kind in playing_out for kind in turn.moves):
        return Automatic("playing_out", partial(stand_in, match))
    if stand_in and timed:
        return Automatic("time_up", partial(_out_of_time, match, turn, stand_in))
    return None


def _out_of_time(match: Match, turn: Turn, stand_in: Bot) -> Move:
    """The move that commits them to least. It never deals, and never spends."""
    game = match.game
    for kind in ("pass", "no_deal", "keep"):
        if kind in turn.moves:
            return turn.move(kind)
    if turn.step == "offer" and dealt(game, 1).scores[game.banker] < game.scores[game.banker]:
        return turn.move("offer", 0)  # It would be their own money.
    return stand_in(match)
