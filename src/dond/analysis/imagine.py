"""What pays, learned by playing imagined moves and reveals. Nothing here knows a mode's scoring."""

from statistics import fmean

from dond.rules.flow import Answer, ClosingReveal
from dond.rules.game import Game
from dond.rules.money import Money
from dond.rules.moves import Move


def dealt(game: Game, amount: Money) -> Game:
    """The game just after a deal at this amount."""
    return Answer(amount, 0).play(game, Move("deal", game.contestant, amount=amount))


def ending(game: Game, deal: Money | None, prize: int) -> tuple[Money, ...]:
    """The scores if the game ends with this deal, or with none, and the case holds this prize."""
    if deal is not None:
        game = dealt(game, deal)
    assert game.own is not None
    reveal = Move("reveal", case=game.own, prize=prize)
    return ClosingReveal(game.own).play(game, reveal).scores


def guess_gain(game: Game, move: Move, case: int) -> float:
    """What a guess or a pass brings its maker on average, by the time the case is revealed."""
    assert game.step is not None
    assert move.seat is not None
    guessed = game.step.play(game, move)
    scores = (_revealed(guessed, case, prize).scores[move.seat] for prize in game.left)
    return fmean(scores) - game.scores[move.seat]


def _revealed(game: Game, case: int, prize: int) -> Game:
    while prize in game.left:  # At the end of a game, another case is revealed first.
        assert game.step is not None
        turn = game.step.turn(game)
        shown = prize if turn.cases[0] == case else next(p for p in game.left if p != prize)
        game = game.step.play(game, turn.move("reveal", shown))
    return game
