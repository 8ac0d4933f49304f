"""One match through the engine, with luck that no player's choice of cases can change."""

from collections.abc import Callable, Mapping, Sequence

from dond.bots import Bot
from dond.rules.errors import DondError, IllegalMove
from dond.rules.game import Game
from dond.rules.match import Match
from dond.rules.message import msg
from dond.rules.moves import Move
from dond.simulate.own_bot import cause_of


def play_out(
    match: Match,
    bots: Mapping[int, Bot],
    names: Mapping[int, str],
    order: Callable[[Game], Sequence[int]],
) -> Match:
    """To the end, naming a bot that fails. After a deal, the rest of a game is skipped."""
    while turn := match.turn:
        if turn.seat is None:
            match = match.play(turn.move("reveal", _prize(match.game, turn.cases[0], order)))
            continue
        try:
            move = turn.move("skip") if "skip" in turn.moves else bots[turn.seat](match)
            if not isinstance(move, Move):
                raise IllegalMove(msg("It gave {kind}, and not a Move.", kind=type(move).__name__))
            match = match.play(move)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            # Translators: {cause} is a whole sentence, or Python's own error.
            why = msg('The Banker failed at the step "{step}". {cause}')
            if turn.seat in names:
                why = msg('{name} failed at the step "{step}". {cause}', name=names[turn.seat])
            raise DondError(why.given(step=turn.step, cause=cause_of(error))) from None
    return match


def _prize(game: Game, case: int, order: Callable[[Game], Sequence[int]]) -> int:
    """The case that is held at the end has the first prize, and the rest come out from the last.

    Closed cases are all alike to a player, so the odds are just those of a shuffle by case.
    """
    return order(game)[0 if case == game.own else -1 - sum(c != game.own for c, *_ in game.opened)]
