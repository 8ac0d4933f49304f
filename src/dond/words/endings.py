"""How a game ended, with hindsight. Whether it was wise at the time is for a review to say."""

from typing import Literal, NamedTuple, TypeAlias

from dond.rules.game import Game
from dond.rules.message import Message, Thing, msg
from dond.rules.money import Money
from dond.words.people import Voices, said_of
from dond.words.things import (
    offer_name,
    on_the_table,
    prize_name,
    taken,
    winnings,
    winnings_name,
    won_in,
)

Tone: TypeAlias = Literal["good", "plain", "bad", "rueful"]

TINY = 50  # A win is tiny if this many of it fall short of the board's mean.

_WINS = Voices(msg("{name} wins {amount}"), msg("You win {amount}"))
_GOOD_DEAL = Voices(
    msg("It turned out a good deal: {name} took {won} for a <case> that held {other}."),
    msg("It turned out a good deal: you took {won} for a <case> that held {other}."),
)
_BAD_DEAL = Voices(
    msg("It turned out a bad deal: {name} took {won} for a <case> that held {other}."),
    msg("It turned out a bad deal: you took {won} for a <case> that held {other}."),
)
_EVEN_DEAL = Voices(
    msg("It turned out an even deal: {name} took {won} for a <case> that held {other}."),
    msg("It turned out an even deal: you took {won} for a <case> that held {other}."),
)
_WON_MORE = Voices(
    msg("{name} won {won}, more than the last offer of {other}."),
    msg("You won {won}, more than the last offer of {other}."),
)
_WON_LESS = Voices(
    msg("{name} won {won}, less than the last offer of {other}."),
    msg("You won {won}, less than the last offer of {other}."),
)
_WON_THE_SAME = Voices(
    msg("{name} won {won}, the same as the last offer of {other}."),
    msg("You won {won}, the same as the last offer of {other}."),
)
_GAMBLED = Voices(
    msg("{name} handed back {other} for a <case> that held {won}."),
    msg("You handed back {other} for a <case> that held {won}."),
)
_UNBOXED = Voices(msg("The last box turned {other} into {won}."))
_SWAPPED = Voices(
    msg("{name} swapped, and won {won} instead of {other}."),
    msg("You swapped, and won {won} instead of {other}."),
)
# Translators: A kind joke about a tiny sum. {verdict} is a whole sentence, which names the sum.
_SPEND_IT = msg("{verdict} Try not to spend it all at once.")
# Translators: Comfort for a booby prize, or none. {verdict} is a whole sentence, which names it.
_A_STORY = msg("{verdict} Still, it makes a good story.")


class Ending(NamedTuple):
    tone: Tone
    headline: Message
    verdict: Message


def ending(game: Game) -> Ending:
    setup, won, named = game.setup, winnings(game), winnings_name(game)
    other, voices = given_up(game)
    tone = _tone(setup.board.amounts, won, other.amount.hundredths)
    verdict = said_of(setup, game.contestant, voices, won=named, other=other)
    if tone == "rueful":
        verdict = (_A_STORY if won_in(game).label or not won else _SPEND_IT).given(verdict=verdict)
    return Ending(tone, said_of(setup, game.contestant, _WINS, amount=named), verdict)


def given_up(game: Game) -> tuple[Thing, Voices]:
    """What the contestant's last choice turned down, and the words for how that went."""
    board, won = game.setup.board, winnings(game)
    assert game.own_prize is not None
    if won != game.taken:
        return taken(game), _UNBOXED
    if game.handed_back is not None:
        return on_the_table(game), _GAMBLED
    if game.deal is not None:
        other, voices = prize_name(board, game.own_prize), (_BAD_DEAL, _EVEN_DEAL, _GOOD_DEAL)
    elif game.swapped is not None:
        # The case that was given up may still be closed, but it is the only one that is.
        seen = (each.prize for each in game.opened if each.case == game.swapped)
        return prize_name(board, [*seen, *game.left][0]), _SWAPPED
    else:
        other = offer_name(game, [offer for offer in game.offers if offer.kind == "offer"][-1])
        voices = (_WON_LESS, _WON_THE_SAME, _WON_MORE)
    worth = other.amount.hundredths
    return other, voices[(won >= worth) + (won > worth)]


def _tone(amounts: tuple[Money, ...], won: Money, other: Money) -> Tone:
    """The size of a win comes first. Only a middling one goes by what was given up for it."""
    total, count = sum(amounts), len(amounts)
    if won * count >= total:
        return "good"
    if won <= amounts[0] or won * count * TINY < total:
        return "rueful"
    return "good" if won > other else "bad" if 2 * won < other else "plain"
