"""What a room's screens may say of values."""

from dond.rooms.room import Room
from dond.rules.message import Amount, Thing
from dond.words.discreet import discreet
from dond.words.language import Language
from dond.words.things import brief


def for_the_hall(room: Room, language: Language) -> Language:
    return discreet(language) if room.hides_values else language


def cell(name: Thing | Amount, language: Language) -> str:
    """Standing alone, as in a table. A hidden sum leaves it empty."""
    return language.say(brief(name)) if isinstance(name, Thing) else language.figure(name)
