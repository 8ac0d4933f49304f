"""How computer players differ."""

from typing import NamedTuple

from dond.rules.errors import DondError
from dond.rules.message import Message, any_of, msg
from dond.rules.text import quoted


class Character(NamedTuple):
    name: str
    label: Message
    generosity: float  # As Banker: its offers, over the television Banker's.
    nerve: float  # As contestant: it takes an offer that this share of people would.
    odds: float  # As holder: what a paid guess must bring, over its fee.
    solves: bool = False


CHARACTERS = {
    character.name: character
    for character in (
        Character("television", msg("Television: as on the show"), 1, 0.42, 1.5),
        Character("cautious", msg("Cautious: deals early, offers little"), 0.8, 0.08, 4),
        Character("bold", msg("Bold: holds out, offers freely"), 1.2, 0.7, 0.6),
        Character("sharp", msg("Sharp: plays to win the match"), 1, 0.5, 1, solves=True),
    )
}


def find_character(name: object) -> Character:
    if not isinstance(name, str) or name not in CHARACTERS:
        why = msg("There is no computer player called {name}: choose {choices}.")
        raise DondError(why.given(name=quoted(name), choices=any_of(CHARACTERS)))
    return CHARACTERS[name]
