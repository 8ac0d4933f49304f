"""One request, with all that a route needs to answer it."""

import asyncio
import re
from collections.abc import Callable
from dataclasses import dataclass

from dond.rooms.commands import Args, Caller, Command
from dond.rooms.refusals import Refusal
from dond.rooms.room import Room
from dond.rules.message import msg
from dond.service.exchange import Request
from dond.service.open_room import OpenRoom, Promised, Surroundings
from dond.service.open_rooms import OpenRooms
from dond.service.reading import Body, read_body
from dond.service.thinker import Purpose, Thought
from dond.words.language import Language


@dataclass(slots=True)
class Call:
    request: Request
    caller: Caller
    rooms: OpenRooms
    surroundings: Surroundings
    open_room: OpenRoom = None  # type: ignore[assignment]  # Only routes under a room have one.

    @property
    def language(self) -> Language:
        return self.caller.language

    @property
    def room(self) -> Room:
        return self.open_room.room

    def body(self, shape: type[Body]) -> Body:
        return read_body(self.request.body, shape)

    def number(self, name: str) -> int:
        """One in the query, counted from 0."""
        number = self.request.query.get(name, "0")
        if not (number.isascii() and number.isdigit() and len(number) < 5):
            raise Refusal("malformed", msg("{field}: This must be a whole number.", field=name))
        return int(number)

    def numbers(self, name: str) -> frozenset[int]:
        """A list in the query. Whatever else is in it is passed over."""
        return frozenset(map(int, re.findall(r"\b[0-9]{1,4}\b", self.request.query.get(name, ""))))

    def run(self, command: Command[Args], *args: Args.args, **named: Args.kwargs) -> Promised:
        return self.open_room.change(
            lambda room: command(room, self.caller, *args, **named), self.language
        )

    async def think(self, work: Callable[[], Thought], purpose: Purpose = "study") -> Thought:
        """The work ends if its asker goes."""
        thinking = self.surroundings.thinker.think(work, purpose, self.request.address)
        if self.request.gone is None:
            return await thinking
        thought, gone = asyncio.ensure_future(thinking), asyncio.ensure_future(self.request.gone())
        try:
            await asyncio.wait([thought, gone], return_when=asyncio.FIRST_COMPLETED)
            if not thought.done():
                raise Refusal("malformed", msg("The request was cut short."))
            return thought.result()
        finally:
            thought.cancel()
            gone.cancel()
