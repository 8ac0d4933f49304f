"""Prizes, offers and winnings as what they are. Only a sum of several is a bare `Amount`."""

from collections.abc import Iterable
from typing import NamedTuple

from dond.rules.board import Board
from dond.rules.game import Game, Offer
from dond.rules.match import Match
from dond.rules.message import Amount, Thing, Value
from dond.rules.money import Money


class Won(NamedTuple):
    label: str | None  # None for money, as whatever a last box has changed is.
    value: Money
    dealt: bool


def won_in(game: Game) -> Won:
    """What the contestant took from a finished game."""
    value = winnings(game)
    return Won(taken(game).label if value == game.taken else None, value, game.deal is not None)


def winnings(game: Game) -> Money:
    """Its value, with any gamble and last box counted."""
    return game.if_bought(game.outcome) if game.bought and game.outcome else game.taken


def prize_name(board: Board, prize: int) -> Thing:
    return Thing(board.label(prize), Amount(board.amounts[prize], board.unit))


def offer_name(game: Game, offer: Offer) -> Thing:
    """A figure that is named again in its round is still the same thing."""
    earlier = game.offers[: game.offers.index(offer) + 1]
    alike = (each.label for each in reversed(earlier) if each[:2] == offer[:2])
    return Thing(next(filter(None, alike), None), Amount(offer.amount, game.setup.board.unit))


def last_words(game: Game) -> list[Offer]:
    """The Banker's last figure in each round."""
    return list({each.round: each for each in game.offers if each.kind != "counter"}.values())


def on_the_table(game: Game) -> Thing:
    """The last real offer or counter. After a deal, it is what was taken."""
    return offer_name(game, [each for each in game.offers if each.kind != "would_offer"][-1])


def is_settled(game: Game) -> bool:
    """Whether the contestant has taken anything yet."""
    return game.deal is not None or game.own_prize is not None


def taken(game: Game) -> Thing:
    """Before any last box: the deal, or else the case, once it is revealed."""
    if game.deal is not None:
        return on_the_table(game)
    assert game.own_prize is not None
    return prize_name(game.setup.board, game.own_prize)


def winnings_name(game: Game) -> Thing | Amount:
    return if_bought(game, game.outcome) if game.bought and game.outcome else taken(game)


def if_bought(game: Game, outcome: str) -> Thing | Amount:
    """A last box that changes anything leaves a sum."""
    won = game.if_bought(outcome)
    return taken(game) if won == game.taken else Amount(won, game.setup.board.unit)


def gain_name(game: Game, seat: int) -> Thing | Amount:
    """What a seat has gained so far in a game: a thing, if it is just what they took."""
    gain = game.gains[seat]
    if seat == game.contestant and is_settled(game) and gain == game.taken:
        return taken(game)
    return Amount(gain, game.setup.board.unit)


def score_name(match: Match, seat: int) -> Thing | Amount:
    gains = (gain_name(game, seat) for game in match.games)
    return total(gains, Amount(match.scores[seat], match.board.unit))


def total(parts: Iterable[Thing | Amount], in_all: Amount) -> Thing | Amount:
    """One thing is still that thing, and several are their sum."""
    match [each for each in parts if isinstance(each, Thing) or each.hundredths]:
        case [Thing() as only] if only.amount == in_all:
            return only
    return in_all


def worth(name: Thing | Amount) -> Amount:
    return name.amount if isinstance(name, Thing) else name


def brief(name: Thing | Amount) -> Value:
    """Where there is no room for a thing's value as well."""
    return name.label or name if isinstance(name, Thing) else name
