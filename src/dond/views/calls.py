"""Calls on the screens. Until the bargaining is over, only a caller is told their own."""

from typing_extensions import TypedDict

from dond.rooms import calls
from dond.rooms.audience import Answer
from dond.rooms.room import Room
from dond.rules.events import Moved
from dond.rules.game import Game
from dond.rules.message import all_of, msg, plural
from dond.views.schema import Split
from dond.words.language import Language

MOST_NAMED = 4


class CallerView(TypedDict):
    ballot: int | None  # The one that `vote` was cast in.
    vote: Answer | None


class TallyView(TypedDict):
    name: str
    right: int
    calls: int


def caller_view(room: Room, device: str) -> CallerView | None:
    if (name := calls.caller(room, device)) is None:
        return None
    ballot = calls.to_call(room)
    return {
        "ballot": ballot.number if ballot else None,
        "vote": ballot.votes.get(name) if ballot else None,
    }


def split_view(room: Room, moved: Moved, language: Language) -> Split | None:
    """For a move that ends the bargaining."""
    if moved.move.type not in ("deal", "no_deal"):
        return None
    deal, no_deal = calls.split(room, moved.before)
    text = msg("On the phones: {deal} for deal, and {no_deal} for no deal.")
    said = language.say(text.given(deal=deal, no_deal=no_deal))
    return {"text": said, "deal": deal, "no_deal": no_deal} if deal or no_deal else None


def best_callers(room: Room, game: Game, language: Language) -> str:
    """Of a finished game. Empty if nobody called."""
    tallies = calls.tallies(room, [game])
    if not tallies:
        return ""
    _, right, made = tallies[0]
    if not right:
        return language.say(msg("Nobody called an offer right."))
    names = [each.name for each in tallies if (each.right, each.calls) == (right, made)]
    if len(names) > MOST_NAMED:
        return language.say(msg("The best callers of the offers are in the score sheet."))
    best = plural(
        "Best at calling the offers, with {count} of {calls} right: {names}.",
        "Best at calling the offers, with {count} of {calls} right: {names}.",
        right,
        calls=made,
        names=all_of(names),
    )
    return language.say(best)


def tally_views(room: Room) -> list[TallyView]:
    """Over the match."""
    match = room.started()
    tallies = calls.tallies(room, match.games[: match.games_finished])
    return [{"name": name, "right": right, "calls": made} for name, right, made in tallies]
