"""A place to keep rooms' logs. What it cannot do it refuses, with `storage`."""

from collections.abc import Awaitable, Mapping, Sequence
from typing import Protocol


class Store(Protocol):
    @property
    def rooms(self) -> int:
        """How many it has."""

    async def has(self, code: str) -> bool: ...

    async def read(self, code: str) -> Sequence[str]:
        """A room's lines, in order. There are none if there is no such room."""

    def append(self, code: str, rev: int, lines: Sequence[str]) -> Awaitable[None]:
        """Done once all are safe, or keeps none. `rev` is the first one's: 0 for a new room."""

    async def keep_pictures(self, code: str, pictures: Mapping[str, str]) -> None:
        """By their fingerprints, in place of all that the room had."""

    async def picture(self, code: str, fingerprint: str) -> str | None: ...

    async def delete(self, code: str) -> None:
        """With its pictures."""

    async def check(self) -> None:
        """Refuses unless it can be written."""

    def spare_key(self, code: str) -> str | None:
        """The hash of a key that whoever owns the store has cut for this room."""

    def destroy_spare_key(self, code: str) -> None: ...
