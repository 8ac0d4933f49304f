"""What happened because of a move."""

from typing import NamedTuple, TypeAlias

from dond.rules.game import Game, Payment
from dond.rules.moves import Move
from dond.rules.turn import Turn


class Moved(NamedTuple):
    move: Move
    turn: Turn  # The turn that it answered.
    before: Game
    after: Game


class GameBegan(NamedTuple):
    game: Game


class GameEnded(NamedTuple):
    game: Game


class MatchEnded(NamedTuple):
    winners: tuple[int, ...]
    scores: tuple[int, ...]


Event: TypeAlias = Moved | Payment | GameBegan | GameEnded | MatchEnded
