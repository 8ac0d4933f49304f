"""Everyone at once, in sentences. None speaks of a contestant, and a name may be a team's."""

from collections.abc import Sequence

from dond.rules.events import Moved
from dond.rules.game import Game
from dond.rules.message import Amount, Message, Thing, msg, plural
from dond.rules.turn import Turn
from dond.words.events import tied
from dond.words.props import hidden_in
from dond.words.turns import prompt, waiting

TITLE = msg("Everyone at once")
SUMMARY = msg("One board for all. Everyone answers each offer in secret, and nobody waits.")
CUT_SHORT = msg("Whoever had not dealt has no winnings from the unfinished game.")


def chose(moved: Moved, name: str | None) -> Message | None:
    """A pick or an opening."""
    if moved.move.case is None:
        return None
    if name is None:
        said = msg("<Case> {case} is chosen at random.")
    else:
        # Translators: {name} is a player or a team, such as Reds, so no verb may agree with it.
        said = msg("<Case> {case} is chosen by {name}.", name=name)
    return hidden_in(moved.before.setup, said.given(case=moved.move.case))


def who_won(names: Sequence[str], best: Thing | Amount) -> Message:
    if len(names) != 1:
        return tied(names, best)
    # Translators: {name} is a player or a team, such as Reds, so no verb may agree with it.
    return msg("First place: {name}, with {amount}!", name=names[0], amount=best)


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
    # Translators: it is their turn. {name} is a player or a team, so no verb may agree with it.
    return hidden_in(game.setup, said.given(name=name)), msg("Over to {name}.", name=name)
