"""Computer players. A bot is a function from a match to its move, so it sees nothing else."""

import random
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeAlias

from dond.bots import banker, contestant, holder
from dond.bots.characters import find_character
from dond.rules.arguments import A_MATCH, expect
from dond.rules.errors import DondError
from dond.rules.match import Match
from dond.rules.message import in_english
from dond.rules.moves import Move
from dond.rules.turn import Turn

Bot: TypeAlias = Callable[[Match], Move]


@dataclass(frozen=True)
class Computer:
    """A player for any seat of any mode."""

    character: str = "television"
    seed: int | str = field(default_factory=lambda: secrets.token_hex(8))

    def __post_init__(self) -> None:
        find_character(self.character)

    def solves(self, turn: Turn) -> bool:
        """Whether this turn will take it long."""
        decides = turn.step in ("offer", "haggle", "answer", "guess", "gamble", "last_box")
        return decides and find_character(self.character).solves

    def _chance(self, position: str) -> random.Random:
        return random.Random(f"{self.seed}/{position}")

    def __call__(self, match: Match) -> Move:
        expect(match, Match, A_MATCH)
        game, turn = match.game, match.turn
        if turn is None or turn.seat is None:
            raise DondError(in_english("It is no player's turn."))
        character = find_character(self.character)
        # Its mood is fixed by the position, so asking twice, or a restart, changes nothing.
        # The step is part of that, or the draw that picked a case would open its neighbour.
        position = f"{game.number}/{len(game.opened)}/{turn.seat}/{turn.step}"
        chance = self._chance(position)
        if self.solves(turn):
            from dond.bots import sharp  # It needs NumPy, which the rest can do without.

            return sharp.play(game, turn, character, chance)
        match turn.step:
            case "pick" | "open":
                return turn.move(turn.step, chance.choice(turn.cases))
            case "would_offer" if banker.offers_gamble(game, turn, character):
                return turn.move("offer_gamble")
            case "gamble" | "last_box":
                return contestant.take_or_leave(game, turn, character, chance)
            case "offer" | "would_offer":
                return turn.move("offer", banker.offer(game, character, chance))
            case "haggle":
                return banker.haggle(game, turn, chance)
            case "answer":
                return contestant.answer(game, turn, character, chance)
            case "guess":
                return holder.guess(game, turn, character, chance)
        # A flip has no choice in it, and a swap changes nobody's chances.
        return turn.move(chance.choice(turn.moves))
