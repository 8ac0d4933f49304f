"""What can be compared: a rule for when to deal, a computer's character, or someone's own bot."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from dond.analysis.bankers import Banker
from dond.analysis.caution import worth
from dond.analysis.payoffs import Caution
from dond.bots import Bot, Computer
from dond.bots.characters import CHARACTERS
from dond.rules.board import Board
from dond.rules.errors import DondError
from dond.rules.match import Match
from dond.rules.message import any_of, msg
from dond.rules.money import Money
from dond.rules.moves import Move
from dond.rules.text import quoted
from dond.simulate.own_bot import OwnBot
from dond.words.money import read_amount

CHOICES = ("never", "round:4", "share:0.8", "amount:50k", "perfect", *CHARACTERS, "bot.py:function")

# Whether to deal, from the round, the offer and the mean: as numbers, or as arrays of them.
Rule = Callable[[int, Any, Any], Any]


class Strategy(NamedTuple):
    name: str
    bot: Callable[[str, int], Bot]  # From a seed and a seat.
    rule: Rule | None = None


def find_strategy(name: str, board: Board, banker: Banker) -> Strategy:
    if name in CHARACTERS:
        return Strategy(name, lambda seed, _: Computer(name, seed))
    if name.partition(":")[0] == "perfect":
        return Strategy(name, _answering(_by_the_coach(banker, _caution(name, board))))
    if rule := _rule(name, board):

        def deals(match: Match, offer: int) -> bool:
            left = match.game.amounts_left
            return bool(rule(match.game.round, offer, sum(left) / len(left)))

        return Strategy(name, _answering(deals), rule)
    return Strategy(name, _own_bot(name))


def _rule(name: str, board: Board) -> Rule | None:
    kind, _, figure = name.partition(":")
    if name == "never":
        return lambda round, offer, mean: offer < 0
    if kind == "amount":
        least = read_amount(figure, board.unit)
        return lambda round, offer, mean: offer >= least
    if kind == "round":
        if figure not in map(str, range(1, len(board.rounds) + 1)):
            why = msg("The round to deal in must be from 1 to {last}.", last=len(board.rounds))
            raise DondError(why)
        return lambda round, offer, mean: (offer >= 0) & (round >= int(figure))
    if kind == "share":
        try:
            share = float(figure)
        except ValueError:
            share = -1
        if not 0 <= share < math.inf:
            raise DondError(msg("The share of the mean to deal at must be like share:0.8."))
        return lambda round, offer, mean: offer >= share * mean
    return None


def _caution(name: str, board: Board) -> Caution:
    try:
        risk = 0 if name == "perfect" else float(name.partition(":")[2])
    except ValueError:
        risk = math.nan
    if math.isnan(risk) or (risk >= 1 and not board.amounts[0]):
        raise DondError(
            msg("The risk must be like perfect:0.5, and under 1 if a prize is worth nothing.")
        )
    return Caution(risk)


def _by_the_coach(banker: Banker, caution: Caution) -> Callable[[Match, int], bool]:
    @lru_cache(maxsize=2**16)
    def playing_on(left: tuple[Money, ...]) -> float:
        return worth(left, banker, caution).value

    def deals(match: Match, offer: int) -> bool:
        left = match.game.amounts_left
        # Playing on is worth at least never dealing, which saves solving for most offers.
        return offer >= caution.worth_of(left) and offer >= playing_on(left)

    return deals


def _answering(deals: Callable[[Match, int], bool]) -> Callable[[str, int], Bot]:
    """A bot that answers offers in this way, and leaves the rest to the television player."""

    def seeded(seed: str, seat: int) -> Bot:
        computer = Computer(seed=seed)

        def bot(match: Match) -> Move:
            turn = match.turn
            assert turn is not None
            if turn.step == "answer" and turn.deal is not None:
                return turn.move("deal" if deals(match, turn.deal) else "no_deal")
            return computer(match)

        return bot

    return seeded


def _own_bot(name: str) -> Callable[[str, int], Bot]:
    source, _, function = name.rpartition(":")
    if not source:
        why = msg("There is no strategy {name}: try {choices}.")
        raise DondError(why.given(name=quoted(name), choices=any_of(CHOICES)))
    here = Path.cwd()
    # A shuffle comes round again in another seat, so a bot that remembers needs a copy for each.
    copy = cache(lambda seat: OwnBot(source, function, here))
    copy(1)  # Every game has this seat, and a fault should be told before play begins.
    return lambda _, seat: copy(seat)
