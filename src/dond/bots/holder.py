"""The computer as a guesser of cases."""

from random import Random

from dond.analysis.imagine import guess_gain
from dond.bots.characters import Character
from dond.rules.game import Game
from dond.rules.moves import Move
from dond.rules.turn import Turn


def guess(game: Game, turn: Turn, character: Character, chance: Random) -> Move:
    free = turn.move("guess", chance.choice(turn.amounts)) if False in turn.paid else None
    unpaid = free or turn.move("pass")
    if True not in turn.paid:
        return unpaid
    # Every amount is as likely as any other, so only the highest is worth paying for.
    paid = turn.move("guess", turn.amounts[-1], paid=True)
    extra = guess_gain(game, paid, turn.cases[0]) - guess_gain(game, unpaid, turn.cases[0])
    return paid if extra + turn.fee > turn.fee * character.odds else unpaid
