"""Solo games. Every strategy meets the same luck, and the same moods of the Banker."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dond.analysis.bankers import TELEVISION, find_banker
from dond.analysis.payoffs import Floats
from dond.analysis.television import last_round, television
from dond.bots import Bot, Computer
from dond.bots.characters import CHARACTERS
from dond.rules.board import Board
from dond.rules.match import Match
from dond.rules.moves import Move
from dond.simulate.playing import play_out
from dond.simulate.strategies import Rule, Strategy

BATCH = 8_192


class Games(NamedTuple):
    """How one strategy fared in some games. With no deal, the round and the mean are 0."""

    won: Floats
    dealt_in_round: Floats
    mean_at_offer: Floats
    in_case: Floats


def is_character(banker: str) -> bool:
    """The name `television` is taken by its formula, which has no moods."""
    return banker != TELEVISION and banker in CHARACTERS


def shuffles(board: Board, games: int, seed: int) -> Iterator[NDArray[np.intp]]:
    """In batches, with a row of prizes for each game."""
    chance = np.random.default_rng(seed)
    for done in range(0, games, BATCH):
        orders = np.tile(np.arange(len(board.amounts)), (min(BATCH, games - done), 1))
        yield chance.permuted(orders, axis=1, out=orders)


def play(
    strategies: Sequence[Strategy], board: Board, banker: str, games: int, seed: int
) -> Iterator[list[Games]]:
    """Some games at a time, as each strategy played them."""
    rules = [None if is_character(banker) else each.rule for each in strategies]
    step = BATCH if all(rules) else 16  # The engine is slow, and someone is waiting.
    for batch, orders in enumerate(shuffles(board, games, seed)):
        for first in range(0, len(orders), step):
            some = orders[first : first + step]
            seeds = [] if all(rules) else [f"{seed}/{batch}/{first + n}" for n in range(len(some))]
            yield [
                vectorised(rule, board, banker, some)
                if rule
                else through_engine(strategy, board, banker, some, seeds)
                for strategy, rule in zip(strategies, rules, strict=True)
            ]


def through_engine(
    strategy: Strategy, board: Board, banker: str, orders: NDArray[np.intp], seeds: Sequence[str]
) -> Games:
    start, banking = Match.begin("show", ["Banker", "Bot"], board), _banking(board, banker)

    def one(order: list[int], seed: str) -> tuple[float, ...]:
        bots = {0: banking(seed), 1: strategy.bot(seed, 1)}
        game = play_out(start, bots, {1: strategy.name}, lambda _: order).game
        in_case = board.amounts[order[0]]
        if game.deal is None:
            return in_case, 0, 0, in_case
        taken = next(offer for offer in reversed(game.offers) if offer.kind == "offer")
        return game.deal, taken.round, sum(game.amounts(taken.left)) / len(taken.left), in_case

    return Games(*np.array(list(map(one, orders.tolist(), seeds)), float).T)


def _banking(board: Board, banker: str) -> Callable[[str], Bot]:
    if is_character(banker):
        return lambda seed: Computer(banker, seed)
    plain = None if banker == TELEVISION else find_banker(board, banker)

    def by_formula(match: Match) -> Move:
        game, turn = match.game, match.turn
        assert turn is not None
        if plain is None:
            offer = television(board).offer(game.amounts_left, last_round(game))
        else:
            offer = plain.offer(game.amounts_left)
        return turn.move("offer", min(round(offer), board.top))

    return lambda _: by_formula


def vectorised(rule: Rule, board: Board, model: str, orders: NDArray[np.intp]) -> Games:
    """The contestant ends with the first prize, and the others come out from the last."""
    banker, amounts = find_banker(board, model), np.array(board.amounts, float)
    memory = television(board).fit.memory if model == TELEVISION else 0
    prizes = np.ascontiguousarray(orders.T)
    held = amounts[prizes]
    games = Games(held[0].copy(), np.zeros(len(orders)), np.zeros(len(orders)), held[0])
    playing = np.ones(len(orders), bool)
    generosity = np.ones(len(orders))
    for round, size in enumerate(board.offer_sizes, 1):
        share, power = banker.terms[size]
        mean = ((amounts - banker.floor) ** power)[prizes[:size]].sum(0) / size
        base = banker.floor + share * mean ** (1 / power)
        offers = base * generosity**memory
        if banker.clamped:
            offers = offers.clip(held[:size].min(0), held[:size].max(0))
        offers = np.minimum(offers.round(), board.top)
        average = held[:size].sum(0) / size
        deals = np.flatnonzero(playing & rule(round, offers, average))
        games.won[deals], games.mean_at_offer[deals] = offers[deals], average[deals]
        games.dealt_in_round[deals], playing[deals] = round, False
        generosity = np.divide(offers, base, out=np.ones(len(orders)), where=base > 0)
        generosity = generosity.clip(1 / math.e, math.e)
    return games
