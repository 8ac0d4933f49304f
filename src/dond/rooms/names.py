"""The names that a room gives: to computers, to pupils, and to whoever outgrows a role."""

from collections.abc import Iterable
from itertools import chain, count, product
from random import Random

from dond.rooms.refusals import Refusal
from dond.rooms.room import Room
from dond.rules.message import msg
from dond.rules.names import looks_taken, typed_name
from dond.rules.text import quoted
from dond.words.people import COMPUTER_NAMES

_MOODS = """
    Bold Brave Bright Calm Clever Cosy Daring Eager Gentle Happy Jolly Keen Kind Lucky Merry
    Mighty Nimble Plucky Quick Sunny Swift Wise Witty Zesty
"""
_ANIMALS = """
    Badger Bison Dolphin Falcon Fox Gecko Heron Koala Lemur Lion Llama Lynx Moose Newt Otter
    Owl Panda Penguin Puffin Robin Seal Tiger Wombat Zebra
"""


def free_name(room: Room, typed: object) -> str:
    name = typed_name(typed)
    if looks_taken(name, room.names):
        taken = msg("Someone here is called {name}. Choose another name.", name=quoted(name))
        raise Refusal("name_taken", taken)
    return name


def computer_name(room: Room) -> str:
    return _first_free(room, COMPUTER_NAMES, "Computer")


def person_name(room: Room) -> str:
    return _first_free(room, ["Player"], "Player")


def nickname(room: Room, chance: Random) -> str:
    taken = {name.casefold() for name in room.names}
    names = map(" ".join, product(_MOODS.split(), _ANIMALS.split()))
    return chance.choice([name for name in names if name.casefold() not in taken])


def _first_free(room: Room, names: Iterable[str], numbered: str) -> str:
    taken, more = room.names, (f"{numbered} {number}" for number in count(1))
    return next(name for name in chain(names, more) if not looks_taken(name, taken))
