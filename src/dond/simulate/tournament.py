"""Whole matches between strategies, with the seats rotated."""

from collections.abc import Callable, Mapping, Sequence
from random import Random

import numpy as np

from dond.analysis.payoffs import Floats
from dond.bots import Computer
from dond.rules.board import Board
from dond.rules.errors import DondError, IllegalMove
from dond.rules.match import Match
from dond.rules.message import msg
from dond.rules.modes.mode import Mode
from dond.rules.moves import Move
from dond.simulate.strategies import Strategy
from dond.table import Table


def tournament(
    strategies: Sequence[Strategy],
    mode: Mode,
    board: Board,
    matches: int,
    seed: int,
    done: Callable[[int], None],
) -> tuple[Floats, Floats]:
    """Scores and shares of the win, with a row for each strategy and a column for each match."""
    players, first = len(strategies), int(mode.has_own_banker)
    start = Match.begin(mode.name, [f"Seat {seat}" for seat in range(first + players)], board)
    scores, wins = np.zeros((players, matches)), np.zeros((players, matches))
    for number in range(matches):
        # Who banks for whom matters, so each full rotation has a new order round the table.
        order = Random(f"{seed}/{number // players}").sample(range(players), players)
        who = {first + (place + number) % players: at for place, at in enumerate(order)}
        bots = {seat: strategies[at].bot(f"{seed}/{number}") for seat, at in who.items()}
        table = Table(start, {0: Computer(seed=f"{seed}/{number}")} | bots, f"{seed}/{number}")
        play_out(table, {seat: strategies[at].name for seat, at in who.items()})
        for seat, at in who.items():
            scores[at, number] = table.match.scores[seat]
            wins[at, number] = (seat in table.match.winners) / len(table.match.winners)
        done(1)
    return scores, wins


def play_out(
    table: Table, names: Mapping[int, str], until: Callable[[Match], bool] = lambda _: False
) -> None:
    """To the end, naming a bot that fails. After a deal, the rest of a game is skipped."""
    while (turn := table.match.turn) and not until(table.match):
        try:
            move = turn.move("skip") if "skip" in turn.moves else table.automatic_move()
            if not isinstance(move, Move):
                raise IllegalMove(msg("It gave {kind}, and not a Move.", kind=type(move).__name__))
            table.step(move)
        except Exception as error:
            # Translators: {cause} is a whole sentence, or Python's own error.
            why = msg('The Banker failed at the step "{step}". {cause}')
            if turn.seat is not None and turn.seat in names:
                why = msg('{name} failed at the step "{step}". {cause}', name=names[turn.seat])
            illegal = error.message if isinstance(error, IllegalMove) else None
            cause = illegal or f"{type(error).__name__}: {error}"
            raise DondError(why.given(step=turn.step, cause=cause)) from None
