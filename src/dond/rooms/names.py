"""The names that a room gives: to computers, to pupils, and to whoever outgrows a role.

A name is given once, in the language of whoever asked, and is then stored like a typed one.
"""

from collections.abc import Sequence
from itertools import chain, count, product
from random import Random

from dond.rooms.refusals import Refusal
from dond.rooms.room import Room
from dond.rules.message import msg
from dond.rules.names import looks_taken, typed_name
from dond.rules.text import LONGEST_NAME, quoted
from dond.words.language import ENGLISH, Language
from dond.words.people import COMPUTER_NAMES

# Translators: Kind words for children's nicknames, such as Brave Fox. Give 20 or more of your own,
# with spaces between. Any of them goes with any of the animals, and with a child of any gender.
_MOODS = msg(
    "Bold Brave Bright Calm Clever Cosy Daring Eager Gentle Happy Jolly Keen Kind Lucky Merry "
    "Mighty Nimble Plucky Quick Sunny Swift Wise Witty Zesty"
)
# Translators: Animals for those nicknames, none of them an insult. Give 20 or more, with spaces
# between. If the kind words change with gender, choose animals that are all of one.
_ANIMALS = msg(
    "Badger Bison Dolphin Falcon Fox Gecko Heron Koala Lemur Lion Llama Lynx Moose Newt Otter "
    "Owl Panda Penguin Puffin Robin Seal Tiger Wombat Zebra"
)
# Translators: A nickname, such as Brave Fox. Put the two words in your language's order.
_NICKNAME = msg("{mood} {animal}")
# Translators: The name of someone who played alone with no name, once others join them.
_PLAYER = msg("Player")


def free_name(room: Room, typed: object) -> str:
    name = typed_name(typed)
    if looks_taken(name, room.names):
        taken = msg("Someone here is called {name}. Choose another name.", name=quoted(name))
        raise Refusal("name_taken", taken)
    return name


def computer_name(room: Room) -> str:
    return _first_free(room, COMPUTER_NAMES)


def person_name(room: Room, language: Language) -> str:
    return _first_free(room, [language.say(_PLAYER)])


def nickname(room: Room, chance: Random, language: Language) -> str:
    """In English once a language has none left."""
    taken, say = {name.casefold() for name in room.names}, language.say
    pairs = product(say(_MOODS).split(), say(_ANIMALS).split())
    names = (say(_NICKNAME.given(mood=mood, animal=animal)) for mood, animal in pairs)
    free = [name for name in names if name.casefold() not in taken and len(name) <= LONGEST_NAME]
    return chance.choice(free) if free else nickname(room, chance, ENGLISH)


def _first_free(room: Room, names: Sequence[str]) -> str:
    taken, more = room.names, (f"{name} {number}" for number in count(2) for name in names)
    return next(name for name in chain(names, more) if not looks_taken(name, taken))
