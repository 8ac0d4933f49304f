"""One number that settles a game: where each prize is, and the Banker's mood.

People have passed these on in challenges, so what a number means never changes.
"""

import hashlib
import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from dond.deck import Deck
from dond.rules.errors import DondError
from dond.rules.message import msg
from dond.rules.text import quoted

_DAY = re.compile(r"\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])", re.ASCII)


class Seed(NamedTuple):
    """Its lowest digits choose each case's prize from those left, and the rest is the mood."""

    number: int
    day: str = ""  # If it is some day's game.

    @staticmethod
    def of_day(day: str) -> "Seed":
        if not _DAY.fullmatch(day):
            raise DondError(msg("A day is written as 2026-12-25, not {day}.", day=quoted(day)))
        return Seed(int(digest(f"dond/day/{day}"), 16), day)

    @staticmethod
    def of_game(order: Sequence[int], mood: int) -> "Seed":
        """The seed that deals a game again, however it was shuffled."""
        number = mood
        for at in reversed(range(len(order))):
            number = number * (len(order) - at) + sum(later < order[at] for later in order[at:])
        return Seed(number)

    def deck(self, cases: int) -> Deck:
        number, left, order = self.number, list(range(cases)), []
        while left:
            number, at = divmod(number, len(left))
            order.append(left.pop(at))
        return Deck(tuple(order), digest(f"dond/salt/{self.number:x}")[:32])

    def mood(self, cases: int) -> int:
        return self.number // math.factorial(cases)

    @property
    def name(self) -> str:
        """Tells one game from another, and gives nothing away."""
        return self.day or digest(f"dond/name/{self.number:x}")[:16]


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
