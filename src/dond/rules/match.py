"""A match is its moves. Playing one gives the next match, or an error that says why not."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain

from dond.rules.board import Board
from dond.rules.errors import IllegalMove
from dond.rules.events import Event, GameBegan, GameEnded, MatchEnded, Moved
from dond.rules.flow import Pick
from dond.rules.game import Game, Setup
from dond.rules.message import msg
from dond.rules.modes import find_mode
from dond.rules.money import Money
from dond.rules.moves import Move, well_formed
from dond.rules.turn import Turn, check


@dataclass(frozen=True, slots=True)
class Match:
    """An immutable match, which knows only what has been revealed."""

    game: Game  # The game being played, or the last one.
    turn: Turn | None = field(compare=False)  # None once the match is finished.
    events: tuple[Event, ...] = field(compare=False)  # What the last move led to.
    # Moves are kept by game, so that a move late in a long match copies no more than an early one.
    _moves: tuple[Move, ...] = ()
    _earlier: tuple[tuple[Game, tuple[Move, ...]], ...] = ()

    @staticmethod
    def begin(
        mode: str,
        players: Sequence[str],
        board: Board,
        options: Mapping[str, object] | None = None,
    ) -> Match:
        return Match.of(find_mode(mode).set_up(players, board, options or {}))

    @staticmethod
    def of(setup: Setup) -> Match:
        """A new match, whose setup has been checked already."""
        game = _begin_game(setup, None)
        return Match(game, _turn(game), (GameBegan(game), *game.payments))

    def play(self, move: Move) -> Match:
        """The match after this move. Raises IllegalMove, and this match never changes."""
        before, turn = self.game, self.turn
        if turn is None or before.step is None:
            raise IllegalMove(msg("The match is over."))
        move = well_formed(move)
        check(turn, move, before.setup.players, before.setup.board.unit)
        game = before.step.play(before, move)
        paid = game.payments[len(before.payments) :]
        events: tuple[Event, ...] = (Moved(move, turn, before, game), *paid)
        moves = (*self._moves, move)
        if game.step is not None:
            return Match(game, game.step.turn(game), events, moves, self._earlier)
        if game.number + 1 == self.length:
            ended = MatchEnded(leaders(game), game.scores)
            return Match(game, None, (*events, GameEnded(game), ended), moves, self._earlier)
        new = _begin_game(game.setup, game)
        between: tuple[Event, ...] = (GameEnded(game), GameBegan(new), *new.payments)
        return Match(new, _turn(new), events + between, (), (*self._earlier, (game, moves)))

    @property
    def setup(self) -> Setup:
        return self.game.setup

    @property
    def mode(self) -> str:
        return self.setup.mode.name

    @property
    def players(self) -> tuple[str, ...]:
        return self.setup.players

    @property
    def board(self) -> Board:
        return self.setup.board

    @property
    def options(self) -> dict[str, object]:
        return self.setup.mode.by_name(self.setup.options)

    @property
    def length(self) -> int:
        """How many games the whole match has."""
        return self.setup.games

    @property
    def games(self) -> tuple[Game, ...]:
        """The games that have begun."""
        return (*(game for game, _ in self._earlier), self.game)

    @property
    def games_finished(self) -> int:
        return self.game.number + self.finished

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(chain(*(moves for _, moves in self._earlier), self._moves))

    @property
    def scores(self) -> tuple[Money, ...]:
        return self.game.scores

    @property
    def finished(self) -> bool:
        return self.turn is None

    @property
    def leaders(self) -> tuple[int, ...]:
        return leaders(self.game)

    @property
    def winners(self) -> tuple[int, ...]:
        return self.leaders if self.finished else ()

    def __repr__(self) -> str:
        where = "finished" if self.finished else f"game {self.game.number + 1} of {self.length}"
        return f"<Match of {self.mode} for {', '.join(self.players)}: {where}>"


def _begin_game(setup: Setup, last: Game | None) -> Game:
    mode, prizes = setup.mode, len(setup.board.amounts)
    number = last.number + 1 if last else 0
    banker, contestant = mode.seating(len(setup.players), number, last)
    game = Game(
        setup,
        number,
        banker,
        contestant,
        scores=last.scores if last else (mode.starting_cash,) * len(setup.players),
        kitty=last.kitty if last else 0,
        step=Pick(),
        closed=tuple(range(1, prizes + 1)),
        left=tuple(range(prizes)),
        to_open=setup.board.rounds[0],
    )
    return mode.before_game(game)


def _turn(game: Game) -> Turn | None:
    return game.step.turn(game) if game.step is not None else None


def leaders(game: Game) -> tuple[int, ...]:
    """G12."""
    rivals = game.setup.mode.rivals(len(game.scores))
    best = max(game.scores[seat] for seat in rivals)
    return tuple(seat for seat in rivals if game.scores[seat] == best)
