"""The computer as Banker."""

from random import Random

from dond.analysis.aids import mean
from dond.analysis.risks import Risk
from dond.analysis.television import as_on_the_show, last_round, television
from dond.bots.characters import Character
from dond.rules.game import Game
from dond.rules.money import Money
from dond.rules.moves import Move
from dond.rules.turn import Turn

NOISE = 0.08


def offer(game: Game, character: Character, chance: Random) -> Money:
    board, left = game.setup.board, game.amounts_left
    again = [each.amount for each in game.offers if (each.left, each.kind) == (game.left, "offer")]
    if again:  # A last chance on the same cases: stand, or raise a little.
        return max(again[-1], as_on_the_show(_ceiling(game, again[-1], chance), left, board))
    last = last_round(game)
    # It remembers its mood, and not its own character over again.
    previous = (last[0], last[1] / character.generosity) if last else None
    typical = television(board).offer(left, previous)
    mood = character.generosity * chance.lognormvariate(0, NOISE)
    return as_on_the_show(typical * mood, left, board)


def offers_gamble(game: Game, turn: Turn, character: Character) -> bool:
    """When it could go either way. A careful Banker also wants the average on its side."""
    if "offer_gamble" not in turn.moves:
        return False
    risk, careful = Risk.at(game, turn), character.solves or character.generosity < 1
    return risk.can_gain and risk.can_lose and not (careful and risk.mean > risk.sure)


def haggle(game: Game, turn: Turn, chance: Random) -> Move:
    """It gives ground once a round, so asking again and again gains nothing."""
    opening, *later = (each.amount for each in game.offers if each.round == game.round)
    if len(later) > 1:
        return turn.move("offer", later[-2])
    ceiling = _ceiling(game, opening, chance)
    if later[0] <= ceiling:
        return turn.move("deal")
    raised = as_on_the_show((opening + ceiling) / 2, game.amounts_left, game.setup.board)
    return turn.move("deal") if later[0] <= raised else turn.move("offer", max(opening, raised))


def _ceiling(game: Game, opening: Money, chance: Random) -> float:
    """The most that it will pay. Haggling never takes it past the mean."""
    return min(opening * chance.uniform(1.04, 1.2), max(opening, mean(game)))
