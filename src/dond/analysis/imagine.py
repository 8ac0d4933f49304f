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
    seat = move.seat
    assert seat is not None
    return fmean(scores[seat] for scores in guess_scores(game, move, case)) - game.scores[seat]


def guess_scores(game: Game, move: Move, case: int) -> list[tuple[Money, ...]]:
    """The scores after a guess or a pass, for each prize that the case might hold."""
    assert game.step is not None
    guessed = game.step.play(game, move)
    return [_revealed(guessed, case, prize).scores for prize in game.left]


def _revealed(game: Game, case: int, prize: int) -> Game:
    while prize in game.left:  # At the end of a game, another case is revealed first.
        assert game.step is not None
        turn = game.step.turn(game)
        shown = prize if turn.cases[0] == case else next(p for p in game.left if p != prize)
        game = game.step.play(game, turn.move("reveal", shown))
    return game
