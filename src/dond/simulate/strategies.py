"""What can be compared: a rule for when to deal, a computer's character, or someone's own bot."""

from __future__ import annotations

import importlib
import math
import runpy
from collections.abc import Callable
from typing import Any, NamedTuple

from dond.analysis.advice import worth
from dond.analysis.bankers import Banker
from dond.analysis.payoffs import Caution
from dond.bots import Bot, Computer
from dond.bots.characters import CHARACTERS
from dond.rules.board import Board
from dond.rules.errors import DondError
from dond.rules.match import Match
from dond.rules.message import any_of, msg
from dond.rules.moves import Move
from dond.rules.text import quoted
from dond.words.money import read_amount

CHOICES = ("never", "round:4", "share:0.8", "amount:50k", "perfect", *CHARACTERS, "bot.py:function")

# Whether to deal, from the round, the offer and the mean: as numbers, or as arrays of them.
Rule = Callable[[int, Any, Any], Any]


class Strategy(NamedTuple):
    name: str
    bot: Callable[[str], Bot]  # From a seed.
    rule: Rule | None = None


def find_strategy(name: str, board: Board, banker: Banker) -> Strategy:
    if name in CHARACTERS:
        return Strategy(name, lambda seed: Computer(name, seed))
    if name == "perfect":
        return Strategy(name, _answering(lambda match, offer: _is_worth_it(match, offer, banker)))
    if rule := _rule(name, board):

        def deals(match: Match, offer: int) -> bool:
            left = match.game.amounts_left
            return bool(rule(match.game.round, offer, sum(left) / len(left)))

        return Strategy(name, _answering(deals), rule)
    own = _own_bot(name)
    return Strategy(name, lambda _: own)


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


def _is_worth_it(match: Match, offer: int, banker: Banker) -> bool:
    left = match.game.amounts_left
    return offer * len(left) >= sum(left) and offer >= worth(left, banker, Caution()).value


def _answering(deals: Callable[[Match, int], bool]) -> Callable[[str], Bot]:
    """A bot that answers offers in this way, and leaves the rest to the television player."""

    def seeded(seed: str) -> Bot:
        computer = Computer(seed=seed)

        def bot(match: Match) -> Move:
            turn = match.turn
            assert turn is not None
            if turn.step in ("pick", "open"):  # In the order that the vectorised games use.
                return turn.move(turn.step, turn.cases[0 if turn.step == "pick" else -1])
            if turn.step == "answer" and turn.deal is not None:
                return turn.move("deal" if deals(match, turn.deal) else "no_deal")
            return turn.move("keep") if turn.step == "swap" else computer(match)

        return bot

    return seeded


def _own_bot(name: str) -> Bot:
    source, _, function = name.rpartition(":")
    if not source:
        why = msg("There is no strategy {name}: try {choices}.")
        raise DondError(why.given(name=quoted(name), choices=any_of(CHOICES)))
    try:
        in_file = source.endswith(".py")
        names = runpy.run_path(source) if in_file else vars(importlib.import_module(source))
    except Exception as error:
        why = msg("{source} cannot be loaded: {kind}: {error}.", source=source)
        raise DondError(why.given(kind=type(error).__name__, error=str(error))) from None
    bot: Bot | None = names.get(function)
    if bot is None or not callable(bot):
        why = msg("{source} has no function called {name}.", source=source, name=quoted(function))
        raise DondError(why)
    return bot
