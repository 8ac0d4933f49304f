"""A match as numbers: what an agent sees, and what each action means.

Trained agents depend on every position here, so nothing is taken from the rules' lists of names.
"""

from collections.abc import Collection, Iterable

import numpy as np
from numpy.typing import NDArray

from dond.rules.game import Game
from dond.rules.match import Match
from dond.rules.moves import Move
from dond.rules.turn import Turn

STEPS = (
    "pick", "open", "flip", "guess", "offer", "answer", "haggle", "would_offer", "offer_swap",
    "swap",
)  # fmt: skip
PLAIN_MOVES = ("no_deal", "deal", "keep", "swap", "offer_swap", "pass", "flip", "skip")
PERCENTS = range(0, 201, 5)  # An offer or a counter, of the mean of what is left.

FIRST_AMOUNT = len(PLAIN_MOVES)
FIRST_CASE = FIRST_AMOUNT + len(PERCENTS)


def action_count(game: Game) -> int:
    """Each case can be chosen, and each prize guessed free or paid."""
    return FIRST_CASE + 3 * len(game.setup.board.amounts)


def legal_moves(game: Game, turn: Turn) -> dict[int, Move]:
    """By action. No turn has both an offer and a counter, or both a pick and an open."""
    amounts, moves = game.setup.board.amounts, {}
    for kind in turn.moves:
        if kind in ("offer", "counter"):
            total, cases = sum(game.amounts_left), len(game.left)
            for action, percent in enumerate(PERCENTS, FIRST_AMOUNT):
                if turn.low <= (amount := total * percent // (100 * cases)) <= turn.high:
                    moves[action] = turn.move(kind, amount)
        elif kind in ("pick", "open"):
            moves |= {FIRST_CASE + case - 1: turn.move(kind, case) for case in turn.cases}
        elif kind == "guess":
            for paid in turn.paid:
                first = FIRST_CASE + len(amounts) * (2 if paid else 1)
                moves |= {first + at: turn.move(kind, amounts[at], paid=paid) for at in game.left}
        else:
            moves[PLAIN_MOVES.index(kind)] = turn.move(kind)
    return moves


def observation(match: Match, seat: int, mean: float) -> NDArray[np.float32]:
    return np.array([each for values, _ in _parts(match, seat, mean) for each in values], "f4")


def highest_observation(match: Match, mean: float) -> NDArray[np.float32]:
    return np.array([most for values, most in _parts(match, 0, mean) for _ in values], "f4")


def _parts(match: Match, seat: int, mean: float) -> list[tuple[list[float], float]]:
    """An observation's runs of values, each with the most that they can be."""
    game, turn, board, setup = match.game, match.turn, match.board, match.setup
    seats, prizes = range(len(match.players)), range(len(board.amounts))
    cases = range(1, len(prizes) + 1)
    offers = [each.amount for each in game.offers if each.kind != "counter"]
    counters = sum((each.kind, each.round) == ("counter", game.round) for each in game.offers)
    on_table, fee = (turn.deal or 0, turn.fee) if turn else (0, 0)
    stakes = setup.mode.stakes(game)
    held = [case for case in cases if stakes and stakes.holders[case - 1] == seat]
    # In no mode does the bank pay out as much as twice the whole board in a game.
    all_money = len(seats) * setup.mode.starting_cash + 2 * setup.games * sum(board.amounts)

    def money(*amounts: int, most: int = board.top) -> tuple[list[float], float]:
        return [amount / mean for amount in amounts], most / mean

    return [
        _flags(STEPS, [turn.step] if turn else []),
        ([game.number + 1], setup.games),
        ([game.round], len(board.rounds) + 1),  # K11 adds one.
        ([game.to_open], max(board.rounds)),
        ([counters], max(1, setup.options.counters)),
        ([game.deal is not None], 1),
        money(game.deal or 0, on_table, offers[-1] if offers else 0, fee),
        money(game.kitty, *game.scores, most=all_money),
        _flags(seats, [seat]),
        _flags(seats, [turn.seat] if turn else []),
        _flags(seats, [game.banker]),
        _flags(seats, [game.contestant]),
        _flags(prizes, game.left),
        _flags(cases, game.closed),
        _flags(cases, [game.own]),
        _flags(cases, turn.cases if turn else []),
        _flags(cases, held),
    ]


def _flags(items: Iterable[object], marked: Collection[object]) -> tuple[list[float], float]:
    return [item in marked for item in items], 1
