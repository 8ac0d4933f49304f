"""The shuffle, and the fingerprint that commits the dealer to it before the pick (G2)."""

from __future__ import annotations

import hashlib
import random
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from dond.rules.errors import DondError
from dond.rules.game import Game
from dond.rules.last_box import OUTCOMES
from dond.rules.message import Message, msg
from dond.rules.moves import Move
from dond.rules.turn import Turn


@dataclass(frozen=True, repr=False)
class Deck:
    """The only secret in a game. It does nothing but make the dealer's moves."""

    order: tuple[int, ...]  # The prize in each case, from case 1.
    salt: str

    @staticmethod
    def shuffled(game: Game, seed: int | str | None = None) -> Deck:
        chance = random.SystemRandom() if seed is None else random.Random(f"{seed}/{game.number}")
        return Deck.drawn(game, chance)

    @staticmethod
    def drawn(game: Game, chance: random.Random) -> Deck:
        order = list(range(len(game.setup.board.amounts)))
        chance.shuffle(order)
        return Deck(tuple(order), chance.randbytes(16).hex())

    @cached_property
    def fingerprint(self) -> str:
        text = f"{self.salt}:{','.join(map(str, self.order))}"
        return hashlib.sha256(text.encode()).hexdigest()

    def reveal(self, turn: Turn) -> Move:
        if turn.step == "unbox":
            return turn.move("unbox", _in_last_box(self.salt, turn.outcomes))
        return turn.move("reveal", self.order[turn.cases[0] - 1])

    def to_json(self) -> dict[str, object]:
        return {"order": list(self.order), "salt": self.salt, "fingerprint": self.fingerprint}

    @staticmethod
    def from_json(data: Any, game: Game) -> Deck:
        """The deck, if it has its fingerprint and agrees with every reveal of the game."""
        if why := _fault(data, game):
            raise DondError(why.given(game=game.number + 1))
        return Deck(tuple(data["order"]), data["salt"])


def _in_last_box(salt: str, outcomes: tuple[str, ...]) -> str:
    """S3, by the formula in docs/records.md."""
    digest = hashlib.sha256(f"{salt}:last_box".encode()).hexdigest()
    return outcomes[int(digest, 16) % len(outcomes)]


def _fault(data: object, game: Game) -> Message | None:
    if not isinstance(data, dict):
        return msg("The shuffle of game {game} must have an order, a salt and a fingerprint.")
    order, salt = data.get("order"), data.get("salt")
    if (
        not isinstance(order, list)
        or any(type(prize) is not int for prize in order)
        or sorted(order) != list(range(len(game.setup.board.amounts)))
    ):
        return msg("The shuffle of game {game} must have an order that holds each prize once.")
    if not isinstance(salt, str) or not salt.isascii():
        return msg("The shuffle of game {game} must have a salt of ASCII text.")
    if Deck(tuple(order), salt).fingerprint != data.get("fingerprint"):
        return msg("The shuffle of game {game} does not match its fingerprint.")
    for case, prize, _ in game.opened:
        if order[case - 1] != prize:
            return msg(
                "The shuffle of game {game} does not have the prize that case {case} revealed.",
                case=case,
            )
    if game.outcome and game.outcome != _in_last_box(salt, OUTCOMES[game.setup.options.last_box]):
        return msg("The shuffle of game {game} does not have the outcome that the last box showed.")
    return None
