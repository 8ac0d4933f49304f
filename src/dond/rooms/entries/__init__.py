"""What has happened in a room. An entry is a fact, so applying one judges nothing.

Entries are stored. A kind keeps its name and its meaning for good, and a new field needs a default.
"""

from typing import Any, ClassVar, Self, TypeAlias

from dond.rooms.room import Room

Stored: TypeAlias = dict[str, Any]

KINDS: dict[str, type["Entry"]] = {}


class Entry:
    kind: ClassVar[str]

    def __init_subclass__(cls, kind: str) -> None:
        cls.kind, KINDS[kind] = kind, cls

    def apply(self, room: Room) -> Room:
        raise NotImplementedError

    def stored(self) -> Stored:
        """As JSON can hold it. An entry whose fields are not plain has its own, and `read`."""
        return vars(self)

    @classmethod
    def read(cls, stored: Stored, room: Room) -> Self:
        """`room` is as it was just before this entry."""
        return cls(**stored)
