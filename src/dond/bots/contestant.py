"""The computer as contestant."""

from random import Random

from dond.analysis.television import as_on_the_show, power_mean
from dond.bots.characters import Character
from dond.rules.game import Game
from dond.rules.moves import Move
from dond.rules.turn import Turn

PATIENCE = 1.2  # Offers improve, so it wants this much more with every round still to play.
WITHIN_REACH = 0.7
TRIFLE = 0.005


def wants(game: Game, character: Character) -> float:
    """The least that it would deal at, in an even mood."""
    board, left = game.setup.board, game.amounts_left
    to_play = max(0, 1 - game.round / len(board.rounds))
    # With only small change left, people would sooner see the case.
    trifling = left[-1] < board.top * TRIFLE
    worth = power_mean([amount - left[0] for amount in left], character.nerve + trifling)
    return left[0] + worth * (1 + PATIENCE * to_play)


def may_counter(game: Game, turn: Turn) -> bool:
    """A computer asks for more only once a round."""
    asked = any(each.kind == "counter" and each.round == game.round for each in game.offers)
    return "counter" in turn.moves and not asked


def answer(game: Game, turn: Turn, character: Character, chance: Random) -> Move:
    assert turn.deal is not None
    left = game.amounts_left
    price = left[0] + (wants(game, character) - left[0]) * chance.lognormvariate(0, 0.2)
    if turn.deal >= min(price, left[-1]):
        return turn.move("deal")
    ask = as_on_the_show(price, left, game.setup.board)
    if may_counter(game, turn) and WITHIN_REACH * ask <= turn.deal < ask:
        return turn.move("counter", ask)
    return turn.move("no_deal")
