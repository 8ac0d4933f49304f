"""The rooms that are in memory. Idle ones leave it, and come back from the store on demand."""

import asyncio
import logging
from collections.abc import Callable, Mapping, Sequence
from itertools import count

from dond.rooms import codes, log
from dond.rooms.log import Step
from dond.rooms.refusals import Refusal
from dond.rooms.room import Room
from dond.rooms.schedule import Moment
from dond.rules.message import msg
from dond.rules.text import quoted
from dond.service.open_room import OpenRoom, Surroundings
from dond.service.screens import Views
from dond.words.language import ENGLISH

MOST_ROOMS = 100_000
READ_AT_A_TIME = 4_000  # Characters of a log. Between them, other rooms have their turn.

logger = logging.getLogger("dond")


class OpenRooms:
    def __init__(self, surroundings: Surroundings) -> None:
        self._surroundings, self._store = surroundings, surroundings.store
        self._by_code: dict[str, OpenRoom] = {}
        self._loading: dict[str, asyncio.Task[OpenRoom]] = {}
        self._reserved: set[str] = set()

    def in_memory(self, typed: str) -> OpenRoom | None:
        return self._by_code.get(typed) or self._by_code.get(codes.tidy(typed))

    async def find(self, typed: str) -> OpenRoom:
        if (found := self.in_memory(typed)) is None:
            code = codes.tidy(typed)
            if code not in self._loading:
                self._loading[code] = asyncio.create_task(self._load(code))
            found = await asyncio.shield(self._loading[code])
        found.used = asyncio.get_running_loop().time()
        return found

    async def create(self, first_steps: Callable[[str], list[Step]]) -> OpenRoom:
        """`first_steps` is given the new room's code."""
        code = await self._reserve_code()
        try:
            steps = first_steps(code)
            lines = [log.to_line(step.entry) for step in steps]
            await self._store.append(code, 0, lines)
        finally:
            self._reserved.discard(code)
        return self._keep(steps[-1].room, sum(map(len, lines)))

    async def bring_in(self, code: str, lines: list[str], pictures: Mapping[str, str]) -> str:
        """Keeps a log from elsewhere, overwrites nothing, and gives the code that it now has."""
        if list(await self._store.read(code))[: len(lines)] == lines:
            return code
        code = await self._reserve_code(code)
        try:
            try:
                moment = Moment.of(await _fold(code, lines), 0)
                Views(moment.at(0, "jump"))[ENGLISH]
            except Exception:
                damaged = msg("That game is damaged, or is from a newer dond.")
                raise Refusal("malformed", damaged) from None
            await self._store.append(code, 0, lines)
            if pictures:
                await self._store.keep_pictures(code, pictures)
        finally:
            self._reserved.discard(code)
        return code

    async def delete(self, open_room: OpenRoom) -> None:
        await open_room.delete()
        self._by_code.pop(open_room.room.code, None)
        self._store.destroy_spare_key(open_room.room.code)  # Another room may get this code.

    def let_idle_ones_go(self, idle: float) -> None:
        for code in [code for code, each in self._by_code.items() if each.idle_for > idle]:
            self._by_code.pop(code).close()

    def close(self) -> None:
        for each in self._by_code.values():
            each.close()

    async def _reserve_code(self, wanted: str = "") -> str:
        if self._store.rooms >= MOST_ROOMS:
            raise Refusal("too_many_rooms", msg("This server is full: it can hold no more rooms."))
        for attempt in count():  # Codes get longer only when the short ones are crowded.
            code = wanted or codes.new_code(4 + attempt // 2, self._surroundings.chance)
            wanted = ""
            taken = await self._store.has(code)
            if not (taken or code in self._reserved or code in self._by_code):
                break
        self._reserved.add(code)
        return code

    def _keep(self, room: Room, size: int) -> OpenRoom:
        if room.code not in self._by_code:
            self._by_code[room.code] = OpenRoom(room, size, self._surroundings)
        return self._by_code[room.code]

    async def _load(self, code: str) -> OpenRoom:
        try:
            if lines := await self._store.read(code):
                return self._keep(await _fold(code, lines), sum(map(len, lines)))
        except Exception as error:  # Whatever is wrong with this room, the others go on.
            logger.error("Room %s cannot be read: %r", code, error)
            damaged = msg("Room {code} is damaged, and has been left as it was.", code=code)
            raise Refusal("damaged", damaged) from None
        finally:
            del self._loading[code]
        raise Refusal("no_room", msg("There is no room with the code {code}.", code=quoted(code)))


async def _fold(code: str, lines: Sequence[str]) -> Room:
    unrested = 0
    for room in log.replay(code, lines):
        unrested += len(lines[room.rev])
        if unrested > READ_AT_A_TIME:
            unrested = 0
            await asyncio.sleep(0)
    return room
