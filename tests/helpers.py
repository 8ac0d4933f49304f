"""Matches for tests: played at random, or by a script."""

import random

import pytest

from dond.boards import load_board
from dond.rules.errors import IllegalMove
from dond.rules.match import Match
from dond.rules.modes import MODES

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", *(f"Guest {seat}" for seat in range(6, 50)))

# With even odds, hardly a game in a hundred would reach its last round.
_WEIGHTS = {"deal": 0.1, "skip": 0.1, "counter": 0.5}


def begin(mode, people, board=None, options=None):
    """A new match. `board` is a Board, a built-in name, or None for the mode's own."""
    if board is None or isinstance(board, str):
        board = load_board(board or MODES[mode].board)
    return Match.begin(mode, NAMES[:people], board, options)


def random_move(match, chance):
    """A legal move, the dealer's too, chosen from `match.turn` alone with a `random.Random`."""
    turn = match.turn
    [kind] = chance.choices(turn.moves, [_WEIGHTS.get(kind, 1) for kind in turn.moves])
    if kind in ("pick", "open"):
        return turn.move(kind, chance.choice(turn.cases))
    if kind == "reveal":
        return turn.move(kind, chance.choice(turn.prizes))
    if kind == "unbox":
        return turn.move(kind, chance.choice(turn.outcomes))
    if kind in ("offer", "counter"):
        between = chance.randint(turn.low, turn.high)
        return turn.move(kind, chance.choices((turn.low, between, turn.high), (1, 8, 1))[0])
    if kind == "guess":
        return turn.move(kind, chance.choice(turn.amounts), paid=chance.choice(turn.paid))
    return turn.move(kind)


def random_match(mode, people, seed, board=None, options=None):
    """A finished match of random legal moves."""
    match, chance = begin(mode, people, board, options), random.Random(seed)
    while not match.finished:
        match = match.play(random_move(match, chance))
    return match


class Script:
    """A match that a test plays by hand where it matters, and dully everywhere else.

    Case n holds the nth lowest prize, unless `hide` moves it. Dull play picks case 1, opens the
    lowest case but `last`, offers nothing, refuses it, passes where it can, and keeps its case.
    """

    def __init__(self, mode, people, board=None, **options):
        self.match = begin(mode, people, board, options)
        self.order = list(range(len(self.match.board.amounts)))
        self.last = len(self.order)

    @property
    def turn(self):
        return self.match.turn

    @property
    def game(self):
        return self.match.game

    @property
    def scores(self):
        return self.match.scores

    def hide(self, case, amount):
        """Put this amount in this case, from now on, by exchanging two cases' prizes."""
        here, there = case - 1, self.order.index(self.match.board.amounts.index(amount))
        self.order[here], self.order[there] = self.order[there], self.order[here]
        return self

    def leave(self, case):
        """Have dull play leave this case closed to the end."""
        self.last = case
        return self

    def play(self, kind, value=None, *, paid=False):
        """A move by whoever's turn it is."""
        if kind == "reveal" and value is None:
            value = self.order[self.turn.cases[0] - 1]
        self.match = self.match.play(self.turn.move(kind, value, paid=paid))
        return self

    def refuses(self, kind, value=None, *, paid=False, saying=None):
        with pytest.raises(IllegalMove, match=saying):
            self.match.play(self.turn.move(kind, value, paid=paid))
        return self

    def dull_move(self):
        turn = self.turn
        for kind in ("pass", "no_deal", "keep", "flip", "reveal"):
            if kind in turn.moves:
                return self.play(kind)
        if turn.step == "unbox":
            return self.play("unbox", turn.outcomes[0])
        if turn.step == "offer":
            return self.play("offer", 0)
        return self.play(turn.step, next(case for case in turn.cases if case != self.last))

    def until(self, step, round=None):
        """Play dully until this game waits at this step, in this round if one is given."""
        number = self.game.number
        while not (self.turn.step == step and round in (None, self.game.round)):
            self.dull_move()
            assert self.match.games_finished == number, f"The game ended before any {step}."
        return self

    def open(self, case):
        """Open a case and see it revealed."""
        return self.play("open", case).until("reveal").play("reveal")

    def deal(self, amount, round=None):
        """Play on to an offer of this amount, and take it."""
        return self.until("offer", round).play("offer", amount).play("deal")

    def end_game(self):
        number = self.game.number
        while self.match.games_finished == number:
            self.dull_move()
        return self

    def end_match(self):
        while not self.match.finished:
            self.dull_move()
        return self

    def moves_since(self, kind):
        """The moves after the latest of this type."""
        moves = self.match.moves
        latest = max(place for place, move in enumerate(moves) if move.type == kind)
        return list(moves[latest + 1 :])


def seatings(match):
    """The Banker and the contestant of each game so far."""
    return [(game.banker, game.contestant) for game in match.games]
