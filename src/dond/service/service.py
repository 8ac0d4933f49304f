"""The way in, for any shell."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial

from pydantic_core import to_json

from dond.rooms.codes import hashed
from dond.rooms.commands import Caller, admit
from dond.rooms.refusals import Refusal
from dond.rules.errors import DondError
from dond.rules.message import msg
from dond.service.call import Call
from dond.service.exchange import Answer, Request, refused
from dond.service.open_room import Changed, OpenRoom, Surroundings
from dond.service.open_rooms import OpenRooms
from dond.service.repeats import Repeats
from dond.service.routes import ROUTES
from dond.service.routing import Route, split_path
from dond.service.screens import Screen
from dond.words.language import Language

NO_ROUTE = msg("There is no such path or method.")


class Service:
    def __init__(self, surroundings: Surroundings, more_routes: Iterable[Route] = ()) -> None:
        """`more_routes` is what only this shell can do."""
        self.surroundings, self.rooms = surroundings, OpenRooms(surroundings)
        self.routes = {(each.method, each.path): each for each in (*ROUTES, *more_routes)}
        self._repeats = Repeats()

    async def answer(self, request: Request) -> Answer:
        try:
            return await self.respond(*self.find_route(request.method, request.path), request)
        except DondError as error:
            return refused(error, request.language)

    def find_route(self, method: str, path: str) -> tuple[Route, str]:
        """With the room's code, if the path has one."""
        path, code = split_path(path)
        if (method, path) not in self.routes:
            raise Refusal("no_route", NO_ROUTE)
        return self.routes[method, path], code

    async def respond(self, route: Route, code: str, request: Request) -> Answer:
        """Raises the first refusal that applies: the room, then the token, then the body."""
        if request.once and (route.method != "GET" or "busy" in route.refusals):  # Acts or thinks.
            return await self._repeats.answer(request, partial(self._respond, route, code))
        return await self._respond(route, code, request)

    async def _respond(self, route: Route, code: str, request: Request) -> Answer:
        device = request.token and hashed(request.token)
        caller = Caller(device, self.surroundings.chance, request.language)
        call = Call(request, caller, self.rooms, self.surroundings)
        if code:
            call.open_room = await self.rooms.find(code)
            admit(call.room, caller.device, route.who)
        answer = await route.handler(call)
        if isinstance(answer, Changed):
            return Answer(answer.views[call.language])
        return answer if isinstance(answer, Answer) else Answer(to_json(answer))


@contextmanager
def watching(
    open_room: OpenRoom, screen: Screen, language: Language
) -> Iterator[Callable[[str], None]]:
    """The screen gets the view at once, and on each change. It may then say its token."""

    def identify(token: str) -> None:
        open_room.screens.identify(screen, hashed(token))
        open_room.count_heads()

    open_room.screens.add(screen, language)
    try:
        open_room.count_heads()
        screen(open_room.present()[language].decode())
        yield identify
    finally:
        open_room.screens.remove(screen, language)
        open_room.count_heads()
