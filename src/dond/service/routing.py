"""Routes: what each takes, who may call it, and all that it can answer."""

import inspect
import re
from collections.abc import Awaitable, Callable, Iterable
from typing import Any, NamedTuple, TypeAlias

from dond.rooms.commands import TURNED_AWAY, Command, Who
from dond.rooms.refusals import Code
from dond.service.call import Call
from dond.views.schema import View

Handler: TypeAlias = Callable[[Call], Awaitable[object]]

ROOM = "/api/rooms/{code}"
LARGEST_BODY = 64_000
THINKING: tuple[Code, ...] = ("busy", "too_long", "coach")

_IN_A_ROOM = re.compile("/api/rooms/([^/]+)(.*)", re.DOTALL)


class Route(NamedTuple):
    method: str
    path: str
    handler: Handler
    name: str
    summary: str
    who: Who
    body: object  # A type, or None.
    answer: object
    refusals: frozenset[Code]
    stable: bool  # In the contract. The others belong to the page.
    largest: int  # Of its body, in bytes.


class Routes(list[Route]):
    def route(
        self,
        method: str,
        path: str,
        runs: Command[...] | Who = "anyone",
        *,
        body: object = None,
        answer: object = View,
        refusals: Iterable[Code] = (),
        stable: bool = False,
        largest: int = LARGEST_BODY,
    ) -> Callable[[Handler], Handler]:
        """`runs` is the handler's command, or for a question who may ask it."""

        def add(handler: Handler) -> Handler:
            who = runs.who if isinstance(runs, Command) else runs
            codes = {*refusals, *TURNED_AWAY[who]}
            described: Callable[..., object] = handler
            if isinstance(runs, Command):
                codes.update(runs.refusals, runs.storing)
                described = handler if handler.__doc__ else runs.decide
            if body:
                codes.add("malformed")
            if path.startswith(ROOM):
                codes |= {"no_room", "damaged"}
            name, summary = described.__name__, " ".join((inspect.getdoc(described) or "").split())
            described_as = name, summary, who, body, answer, frozenset(codes), stable, largest
            self.append(Route(method, path, handler, *described_as))
            return handler

        return add

    def command(
        self, name: str, command: Command[...], body: Any = None, *, stable: bool = False
    ) -> None:
        """A command whose arguments are the body's fields, answered with the view."""

        @self.route("POST", f"{ROOM}/{name}", command, body=body, stable=stable)
        async def handler(call: Call) -> object:
            return await call.run(command, **(call.body(body) if body else {}))


def split_path(path: str) -> tuple[str, str]:
    """The path as a route has it, and the room's code in it."""
    found = _IN_A_ROOM.fullmatch(path)
    return (ROOM + found[2], found[1]) if found else (path, "")
