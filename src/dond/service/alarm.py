"""Waits until a room's next move is due, and has it chosen."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from dond.rooms.entries import Entry
from dond.rooms.refusals import Refusal
from dond.rooms.schedule import Due
from dond.rules.message import Message, msg
from dond.rules.moves import Move
from dond.service.thinker import Thinker

logger = logging.getLogger("dond")


class Alarm:
    def __init__(
        self,
        code: str,
        thinker: Thinker,
        make: Callable[[Move | Entry, Due, Message | None], Awaitable[object]],
        failed: Callable[[Message | str], None],
    ) -> None:
        self._code, self._thinker, self._make, self._failed = code, thinker, make, failed
        self._due: Due | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._moving: asyncio.Task[None] | None = None

    @property
    def is_moving(self) -> bool:
        return self._moving is not None

    def set(self, due: Due | None) -> None:
        """A move that is being chosen is dropped, unless it is still the one that is due."""
        if self._moving and due and self._due and due.position == self._due.position:
            return
        for pending in self._timer, self._moving:
            if pending:
                pending.cancel()
        self._due, self._moving = due, None
        self._timer = due and asyncio.get_running_loop().call_at(due.at, self._ring, due)

    def close(self) -> None:
        self.set(None)
        del self._make, self._failed  # They hold the room, which can now leave memory at once.

    def _ring(self, due: Due) -> None:
        self._moving = asyncio.create_task(self._move(due))

    async def _move(self, due: Due) -> None:
        try:
            move, note = await self._choose(due)
            await self._make(move, due, note)  # That sets the next alarm, and so cancels this.
        except Exception as error:
            logger.error("Room %s: an automatic move failed: %r", self._code, error)
            trouble = msg("A computer player has failed. The organiser can move for it.")
            self._moving = None
            self._failed(error.message if isinstance(error, Refusal) else trouble)
        else:  # The room had moved on by then, and has come back.
            self._moving = None
            self.set(self._due)

    async def _choose(self, due: Due) -> tuple[Move | Entry, Message | None]:
        if due.move.hasty is None:
            return due.move.choose(), None
        try:
            return await self._thinker.think(due.move.choose, "move", self._code), None
        except Refusal:
            return due.move.hasty(), msg("The computer had no time to think, so that was a guess.")
