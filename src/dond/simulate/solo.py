"""Solo games against a Banker with no noise. Every strategy meets the same shuffles."""

import math
from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import NDArray

from dond.analysis.bankers import TELEVISION, find_banker
from dond.analysis.payoffs import Floats
from dond.analysis.television import last_round, television
from dond.deck import Deck
from dond.rules.board import Board
from dond.rules.match import Match
from dond.rules.moves import Move
from dond.simulate.strategies import Rule, Strategy
from dond.simulate.tournament import play_out
from dond.table import Table

BATCH = 8_192


def shuffles(board: Board, games: int, seed: int) -> Iterator[NDArray[np.intp]]:
    """In batches, with a row of prizes for each game."""
    chance = np.random.default_rng(seed)
    for done in range(0, games, BATCH):
        orders = np.tile(np.arange(len(board.amounts)), (min(BATCH, games - done), 1))
        yield chance.permuted(orders, axis=1, out=orders)


def winnings(
    strategy: Strategy, board: Board, model: str, games: int, seed: int, done: Callable[[int], None]
) -> Floats:
    results = []
    for batch, orders in enumerate(shuffles(board, games, seed)):
        if strategy.rule:
            results.append(vectorised(strategy.rule, board, model, orders))
            done(len(orders))
            continue
        results.append(np.empty(len(orders)))
        for at, order in enumerate(orders.tolist()):
            results[-1][at] = through_engine(strategy, board, model, order, f"{seed}/{batch}/{at}")
            done(1)
    return np.concatenate(results)


def through_engine(
    strategy: Strategy, board: Board, model: str, order: list[int], seed: str
) -> int:
    plain = None if model == TELEVISION else find_banker(board, model)

    def banker(match: Match) -> Move:
        game, turn = match.game, match.turn
        assert turn is not None
        if plain is None:
            offer = television(board).offer(game.amounts_left, last_round(game))
        else:
            offer = plain.offer(game.amounts_left)
        return turn.move("offer", min(round(offer), board.top))

    table = Table(Match.begin("show", ["Banker", "Bot"], board), {0: banker, 1: strategy.bot(seed)})
    table.decks[0] = Deck(tuple(order), "")
    play_out(table, {1: strategy.name}, until=lambda match: match.game.deal is not None)
    return table.match.scores[1]


def vectorised(rule: Rule, board: Board, model: str, orders: NDArray[np.intp]) -> Floats:
    """The contestant keeps the first case, and opens the others from the last."""
    banker, amounts = find_banker(board, model), np.array(board.amounts, float)
    memory = television(board).fit.memory if model == TELEVISION else 0
    prizes = np.ascontiguousarray(orders.T)
    held = amounts[prizes]
    won: Floats = held[0].copy()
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
        deals = playing & rule(round, offers, held[:size].sum(0) / size)
        np.copyto(won, offers, where=deals)
        playing &= ~deals
        generosity = np.divide(offers, base, out=np.ones(len(orders)), where=base > 0)
        generosity = generosity.clip(1 / math.e, math.e)
    return won
