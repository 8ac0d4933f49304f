"""The computer as contestant."""

from random import Random

from dond.analysis.people import chance_of_deal, price
from dond.analysis.risks import Risk
from dond.analysis.television import as_on_the_show
from dond.bots.characters import Character
from dond.rules.game import Game
from dond.rules.moves import Move
from dond.rules.turn import Turn

MOOD = 0.8  # How far its nerve wanders from one offer to the next, in log odds.
WITHIN_REACH = 0.7


def may_counter(game: Game, turn: Turn) -> bool:
    """A computer asks for more only once a round."""
    asked = any(each.kind == "counter" and each.round == game.round for each in game.offers)
    return "counter" in turn.moves and not asked


def answer(game: Game, turn: Turn, character: Character, chance: Random) -> Move:
    """It deals when enough of television's contestants would."""
    assert turn.deal is not None
    board, left = game.setup.board, game.amounts_left
    odds = character.nerve / (1 - character.nerve) * chance.lognormvariate(0, MOOD)
    share = odds / (1 + odds)
    if chance_of_deal(board, left, turn.deal) >= share:
        return turn.move("deal")
    if may_counter(game, turn) and chance_of_deal(board, left, turn.deal / WITHIN_REACH) >= share:
        ask = as_on_the_show(price(board, left, share), left, board)
        if ask > turn.deal:
            return turn.move("counter", ask)
    return turn.move("no_deal")


def take_or_leave(game: Game, turn: Turn, character: Character, chance: Random) -> Move:
    """The gamble or the last box. With more nerve, it values a chance nearer its mean, or above."""
    risk = Risk.at(game, turn)
    worth = risk.mean * (0.5 + character.nerve) * chance.lognormvariate(0, MOOD / 4)
    takes = risk.can_gain and (not risk.can_lose or worth > risk.sure)
    return turn.move(turn.moves[0] if takes else "pass")
