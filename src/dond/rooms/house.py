"""All of a server's rooms. Idle ones leave memory, and come back from the store on demand."""

import asyncio
import logging
import secrets
from collections.abc import Mapping, Sequence
from itertools import count

from dond.rooms import codes
from dond.rooms.host import Host, Render
from dond.rooms.log import Entry, entry, fold
from dond.rooms.refusals import Refusal
from dond.rooms.room import Room
from dond.rooms.store import Store
from dond.rules.text import quoted

MOST_ROOMS = 100_000

logger = logging.getLogger("dond")


class House:
    def __init__(self, store: Store, render: Render) -> None:
        self.store, self._render = store, render
        self.hosts: dict[str, Host] = {}
        self._loading: dict[str, asyncio.Task[Host]] = {}
        self._opening: set[str] = set()

    async def open_room(
        self, plan: Mapping[str, object], organiser: str, then: Sequence[Entry] = ()
    ) -> Host:
        if self.store.rooms >= MOST_ROOMS:
            raise Refusal("too_many_rooms", f"This server is full: it has {MOST_ROOMS:,} rooms.")
        # Codes get longer only when the short ones are crowded.
        tries = (codes.new_code(4 + attempt // 2) for attempt in count())
        code = next(c for c in tries if c not in self._opening and not self.store.has(c))
        entries = [entry("open", **plan, organiser=organiser, seed=secrets.token_hex(8)), *then]
        room = fold(code, entries)
        self._opening.add(code)
        try:
            size = await self.store.append(code, 0, entries)
        finally:
            self._opening.discard(code)
        return self._host(room, size)

    async def find(self, typed: str) -> Host:
        code = typed if typed in self.hosts else codes.tidy(typed)
        host = self.hosts.get(code)
        if host is None:
            if code not in self._loading:
                self._loading[code] = asyncio.create_task(self._load(code))
            host = await asyncio.shield(self._loading[code])
        host.used = asyncio.get_running_loop().time()
        return host

    async def delete(self, host: Host) -> None:
        await host.delete()
        self.hosts.pop(host.room.code, None)

    def let_idle_rooms_go(self, idle: float) -> None:
        for code in [code for code, host in self.hosts.items() if host.idle_for > idle]:
            self.hosts.pop(code).close()

    def send_everyone_home(self) -> None:
        for host in self.hosts.values():
            host.close()

    def close(self) -> None:
        self.store.close()

    def _host(self, room: Room, size: int) -> Host:
        if room.code not in self.hosts:
            self.hosts[room.code] = Host(room, size, self.store, self._render)
        return self.hosts[room.code]

    async def _load(self, code: str) -> Host:
        try:
            return self._host(*await asyncio.to_thread(self._read, code))
        finally:
            del self._loading[code]

    def _read(self, code: str) -> tuple[Room, int]:
        try:
            if entries := self.store.entries(code):
                return fold(code, entries), self.store.size(code)
        except Exception as error:  # Whatever is wrong with this room, the others go on.
            logger.error("Room %s cannot be read: %r", code, error)
            raise Refusal(
                "damaged", f"Room {code} is damaged, and has been left as it was."
            ) from None
        raise Refusal("no_room", f"There is no room with the code {quoted(code)}.")
