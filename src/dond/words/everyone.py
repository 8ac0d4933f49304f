"""Everyone at once, in sentences. None of them speaks of a contestant."""

from dataclasses import replace

from dond.rules.events import Moved
from dond.rules.game import Game
from dond.rules.message import Message, msg, plural
from dond.rules.turn import Turn
from dond.words.events import describe
from dond.words.props import hidden_in
from dond.words.turns import prompt, waiting

TITLE = msg("Everyone at once")
SUMMARY = msg("One board for all. Everyone answers each offer in secret, and nobody waits.")


def _played_by(game: Game, name: str) -> Game:
    """With this player in the empty seat, for the length of a sentence."""
    return game._replace(setup=replace(game.setup, players=(game.setup.players[0], name)))


def chose(moved: Moved, name: str | None) -> Message | None:
    """A pick, an opening or a skip."""
    if moved.move.case is None:
        return None
    if name is None:
        said = msg("<Case> {case} is chosen at random.", case=moved.move.case)
        return hidden_in(moved.before.setup, said)
    game = _played_by(moved.before, name)
    return describe(moved._replace(before=game), game.setup)


def asking(game: Game, turn: Turn, name: str | None) -> tuple[Message, Message]:
    """For the player whose turn it is to choose, and for the others."""
    if turn.seat is None:
        return prompt(game, turn), waiting(game, turn)
    if turn.seat == game.banker:
        return waiting(game, turn), waiting(game, turn)
    if name is None:
        chance = hidden_in(game.setup, msg("The next <case> is chosen at random."))
        return chance, chance
    said = msg("{name}, pick the <case> that everyone will hold.")
    if turn.step == "open":
        said = plural(
            "{name}, open one <case>. This round has {count} to go.",
            "{name}, open one <case>. This round has {count} to go.",
            game.to_open,
        )
    return hidden_in(game.setup, said.given(name=name)), waiting(_played_by(game, name), turn)
