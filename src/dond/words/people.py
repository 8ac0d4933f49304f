"""Players in sentences. One who gave no name is spoken of by their role: you, or the Banker."""

from collections.abc import Container
from typing import NamedTuple

from dond.rules.game import Setup
from dond.rules.message import Message, Value, msg
from dond.words.props import hidden_in

# The names that dond gives, as a record stores them. A person may well choose the same.
YOU = "You"
BANKER = "Banker"
EVERYONE = "Everyone"
COMPUTER_NAMES = (
    "Ada", "Basil", "Clio", "Dex", "Esme", "Finn", "Gus", "Hattie", "Ivo", "Juno", "Kit",
)  # fmt: skip


class Voices(NamedTuple):
    """One thing to say about a player. With no message for their role, {name} is the role's."""

    named: Message
    you: Message | None = None
    banker: Message | None = None


def is_the_banker(setup: Setup, seat: int) -> bool:
    return seat == 0 and seat in setup.unnamed and setup.mode.has_own_banker


def is_you(setup: Setup, seat: int) -> bool:
    return seat in setup.unnamed and not is_the_banker(setup, seat)


def called(setup: Setup, seat: int) -> Message | str:
    """As on a score sheet."""
    if seat not in setup.unnamed:
        return setup.players[seat]
    return msg("Banker") if is_the_banker(setup, seat) else msg("You")


def said_of(setup: Setup, seat: int, voices: Voices, /, **values: Value) -> Message:
    """The message that fits this player, and what this game's prizes are hidden in."""
    said, values["name"] = voices.named, setup.players[seat]
    if seat in setup.unnamed:
        said = (voices.banker if is_the_banker(setup, seat) else voices.you) or said
        values["name"] = called(setup, seat)
    return hidden_in(
        setup, Message(said.text, {**said.values, **values}, said.plural, said.context)
    )


def named_by_dond(setup: Setup, computers: Container[int] | None = None) -> frozenset[int]:
    """A record keeps no roles, so these are the unnamed seats of the line-ups that dond makes.

    A save knows which seats are computers. Without that, they are told by their names.
    """
    players, rivals = setup.players, setup.mode.rivals(len(setup.players))
    banker = [0] if setup.mode.has_own_banker and players[0] == BANKER else []
    if computers is None:
        computers = [seat for seat, name in enumerate(players) if name in COMPUTER_NAMES]
    match [seat for seat in range(len(players)) if seat not in banker and seat not in computers]:
        case [person] if players[person] == YOU and person in rivals:
            return frozenset([*banker, person])
    return frozenset(banker)
