"""Whole matches between strategies. As in duplicate bridge, each gets every seat's luck in turn."""

from collections.abc import Iterator, Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from dond.analysis.bankers import TELEVISION
from dond.bots import Computer
from dond.rules.board import Board
from dond.rules.match import Match
from dond.rules.modes.mode import Mode
from dond.rules.money import Money
from dond.simulate.playing import play_out
from dond.simulate.strategies import Strategy


class Seated(NamedTuple):
    """How one strategy fared in one match."""

    seat: int
    score: Money
    win: float  # A tie is shared.


def tournament(
    strategies: Sequence[Strategy],
    mode: Mode,
    board: Board,
    matches: int,
    seed: int,
    banker: str = TELEVISION,
) -> Iterator[list[Seated]]:
    """A match at a time. `banker` is the character for a seat that only ever banks."""
    players, first = len(strategies), int(mode.has_own_banker)
    start = Match.begin(mode.name, [f"Seat {seat}" for seat in range(first + players)], board)

    def one(number: int) -> list[Seated]:
        rotation = f"{seed}/{number // players}"
        # Who banks for whom matters, so each rotation has a new order round the table.
        places = Random(rotation).sample(range(players), players)
        seats = [first + (place + number) % players for place in places]
        match = _play(start, dict(zip(seats, strategies, strict=True)), banker, rotation)
        winners = match.winners
        return [Seated(s, match.scores[s], (s in winners) / len(winners)) for s in seats]

    return map(one, range(matches))  # No generator, so a wrong line-up is refused at once.


def _play(start: Match, seated: dict[int, Strategy], banker: str, seed: str) -> Match:
    prizes = len(start.board.amounts)
    order = cache(lambda number: Random(f"{seed}/{number}").sample(range(prizes), prizes))
    bots = {seat: strategy.bot(seed, seat) for seat, strategy in seated.items()}
    names = {seat: strategy.name for seat, strategy in seated.items()}
    return play_out(start, {0: Computer(banker, seed)} | bots, names, lambda g: order(g.number))
