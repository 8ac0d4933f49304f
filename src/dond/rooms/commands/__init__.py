"""What people ask of a room. A command judges who may and whether now, and gives the entries."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Concatenate, Generic, Literal, NamedTuple, ParamSpec, TypeAlias

from dond.rooms.automatic import follow
from dond.rooms.codes import hashed
from dond.rooms.entries import Entry
from dond.rooms.refusals import Code, Refusal
from dond.rooms.room import Room
from dond.rules.message import msg
from dond.words.language import ENGLISH, Language

Args = ParamSpec("Args")
Who: TypeAlias = Literal["anyone", "guest", "organiser"]
Entries: TypeAlias = Sequence[Entry]

TURNED_AWAY: dict[Who, tuple[Code, ...]] = {
    "anyone": (),
    "guest": ("no_token",),
    "organiser": ("no_token", "not_organiser"),
}
IN_PLAY: tuple[Code, ...] = ("not_started", "over")
FINISHING: tuple[Code, ...] = ("storage",)  # Even a full log takes what finishes a match.


class Caller(NamedTuple):
    device: str  # The hash of their token.
    chance: Random
    language: Language = ENGLISH

    def holding(self, token: str) -> "Caller":
        return self._replace(device=hashed(token))

    def foresee(self, room: Room, entries: Entries) -> Room:
        """As these entries will leave it."""
        return follow(room, entries, self.chance, self.language)[-1].room if entries else room


@dataclass(frozen=True)
class Command(Generic[Args]):
    decide: Callable[Concatenate[Room, Caller, Args], Entries]
    who: Who
    refusals: tuple[Code, ...]  # All that it can give, besides turning the caller away.
    storing: tuple[Code, ...]  # Those that storing its entries can give.

    def __call__(
        self, room: Room, caller: Caller, /, *args: Args.args, **named: Args.kwargs
    ) -> Entries:
        admit(room, caller.device, self.who)
        return self.decide(room, caller, *args, **named)


def command(
    who: Who, *refusals: Code, storing: tuple[Code, ...] = ("storage", "room_used_up")
) -> Callable[[Callable[Concatenate[Room, Caller, Args], Entries]], Command[Args]]:
    return lambda decide: Command(decide, who, refusals, storing)


def admit(room: Room, device: str, who: Who) -> None:
    if who != "anyone" and not room.knows(device):
        raise Refusal("no_token", msg("This needs a valid token for the room."))
    if who == "organiser" and device not in room.organisers:
        raise Refusal("not_organiser", msg("Only the organiser can do that."))
