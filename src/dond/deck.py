"""The shuffle, and the fingerprint that commits the dealer to it before the pick (G2)."""

from __future__ import annotations

import hashlib
import random
from dataclasses import dataclass
from functools import cached_property

from dond.rules.errors import DondError
from dond.rules.game import Game
from dond.rules.moves import Move
from dond.rules.turn import Turn


@dataclass(frozen=True, repr=False)
class Deck:
    """The only secret in a game. It does nothing but answer reveals."""

    order: tuple[int, ...]  # The prize in each case, from case 1.
    salt: str

    @staticmethod
    def shuffled(game: Game, seed: int | str | None = None) -> Deck:
        chance = random.SystemRandom() if seed is None else random.Random(f"{seed}/{game.number}")
        order = list(range(len(game.setup.board.amounts)))
        chance.shuffle(order)
        return Deck(tuple(order), chance.randbytes(16).hex())

    @cached_property
    def fingerprint(self) -> str:
        text = f"{self.salt}:{','.join(map(str, self.order))}"
        return hashlib.sha256(text.encode()).hexdigest()

    def reveal(self, turn: Turn) -> Move:
        return turn.move("reveal", self.order[turn.cases[0] - 1])

    def to_json(self) -> dict[str, object]:
        return {"order": list(self.order), "salt": self.salt, "fingerprint": self.fingerprint}

    @staticmethod
    def from_json(data: object, game: Game) -> Deck:
        """The deck, if it has its fingerprint and agrees with every reveal of the game."""
        what = f"The shuffle of game {game.number + 1}"
        if not isinstance(data, dict):
            raise DondError(f"{what} must have an order, a salt and a fingerprint.")
        order, salt = data.get("order"), data.get("salt")
        if (
            not isinstance(order, list)
            or any(type(prize) is not int for prize in order)
            or sorted(order) != list(range(len(game.setup.board.amounts)))
        ):
            raise DondError(f"{what} must have an order that holds each prize once.")
        if not isinstance(salt, str) or not salt.isascii():
            raise DondError(f"{what} must have a salt of ASCII text.")
        deck = Deck(tuple(order), salt)
        if deck.fingerprint != data.get("fingerprint"):
            raise DondError(f"{what} does not match its fingerprint.")
        for case, prize, _ in game.opened:
            if deck.order[case - 1] != prize:
                raise DondError(f"{what} does not have the prize that case {case} revealed.")
        return deck
