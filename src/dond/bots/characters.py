"""How computer players differ."""

from typing import NamedTuple

from dond.rules.errors import DondError
from dond.rules.text import listed, quoted


class Character(NamedTuple):
    name: str
    summary: str
    generosity: float  # As Banker: its offers, over the television Banker's.
    nerve: float  # As contestant: the power of the mean that it holds out for. 1 fears nothing.
    odds: float  # As holder: what a paid guess must bring, over its fee.
    solves: bool = False


CHARACTERS = {
    character.name: character
    for character in (
        Character("television", "as on the show", 1, 0.6, 1.5),
        Character("cautious", "deals early, offers little", 0.8, 0.35, 4),
        Character("bold", "holds out, offers freely", 1.2, 1.1, 0.6),
        Character("sharp", "plays to win the match", 1, 1, 1, solves=True),
    )
}


def find_character(name: object) -> Character:
    if not isinstance(name, str) or name not in CHARACTERS:
        choices = listed(CHARACTERS, "or")
        raise DondError(f"There is no computer player called {quoted(name)}: choose {choices}.")
    return CHARACTERS[name]
