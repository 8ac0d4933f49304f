"""The page sends a request until it is answered. However many copies arrive, it acts once.

Each copy has the same `once`, as in `SERIES.7`. The page makes up a secret series, and sends its
requests one after another, so only the latest of each series has to be remembered.
"""

import asyncio
import re
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from typing import NamedTuple, TypeAlias

from dond.rooms.refusals import Code, Refusal, code_of
from dond.rules.errors import DondError
from dond.rules.message import Message, msg
from dond.service.exchange import Answer, Request

AT_WORK = Answer(b"{}", status=202)  # It has arrived. Ask again for the answer.
GRACE = 6.0  # Seconds that slow work goes on with nobody asking after it.
MEMORY, OVERHEAD = 30_000_000, 2_000  # Bytes: in all, and for a series besides its answer.

_ONCE = re.compile(r"([0-9a-f]{32,64})\.([0-9]{1,9})")

Respond: TypeAlias = Callable[[Request], Awaitable[Answer]]


class Refused(NamedTuple):
    """Kept in place of the error, whose traceback would keep the request's body too."""

    code: Code
    message: Message | str


class Asked:
    """One request, which outlives the connection that brought it."""

    def __init__(self, number: int, request: Request, respond: Respond) -> None:
        self.number, self.size, self.copies, self.abandoned = number, OVERHEAD, 1, False
        self.outcome = asyncio.create_task(self._work(request, respond))

    async def _work(self, request: Request, respond: Respond) -> Answer | Refused:
        async def gone() -> None:
            await (request.gone() if request.gone else asyncio.Event().wait())
            counted = 0
            while counted < self.copies:
                counted = self.copies
                await asyncio.sleep(GRACE)
            self.abandoned = True

        try:
            return await respond(request._replace(gone=gone))
        except DondError as error:
            return Refused(code_of(error), error.message)


class Repeats:
    def __init__(self) -> None:
        self._latest: OrderedDict[str, Asked] = OrderedDict()  # The longest silent is first.
        self._size = 0

    async def answer(self, request: Request, respond: Respond) -> Answer:
        if not (once := _ONCE.fullmatch(request.once)):
            raise Refusal("malformed", msg("The Dond-Once header is not as the page writes it."))
        series, number = once[1], int(once[2])
        asked = self._latest.get(series)
        if asked and number < asked.number:
            raise Refusal("stale", msg("A later request has overtaken this one."))
        if asked and number == asked.number and not asked.abandoned:
            asked.copies += 1
            self._latest.move_to_end(series)
            if not asked.outcome.done():
                return AT_WORK
        else:
            asked = Asked(number, request, respond)
            self._keep(series, asked, OVERHEAD)
        outcome = await asyncio.shield(asked.outcome)
        if isinstance(outcome, Refused):
            raise Refusal(outcome.code, outcome.message)
        if self._latest.get(series) is asked:
            self._keep(series, asked, OVERHEAD + len(outcome.content))
        return outcome

    def _keep(self, series: str, asked: Asked, size: int) -> None:
        if before := self._latest.pop(series, None):
            self._size -= before.size
        self._latest[series], asked.size = asked, size
        self._size += size
        while self._size > MEMORY:
            self._size -= self._latest.popitem(last=False)[1].size
