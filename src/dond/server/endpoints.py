"""What every route shares: finding the room, knowing the caller, and reading the body.

The contract orders its errors 404, 401, 403, 409, 422. FastAPI would check a body first, so routes
read theirs through `Call`, after the checks that come before it.
"""

from collections.abc import Awaitable, Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar, cast

from fastapi import Request, Response
from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json

from dond.files import parse_json
from dond.rooms.codes import hashed
from dond.rooms.host import Changed, Host
from dond.rooms.log import Entry
from dond.rooms.refusals import Refusal
from dond.rooms.room import Room
from dond.rules.errors import DondError
from dond.rules.text import printable
from dond.server import limits
from dond.server.site import Site
from dond.views.schema import View

Body = TypeVar("Body")
Who: TypeAlias = Literal["anyone", "guest", "organiser"]
Handler: TypeAlias = Callable[["Call"], Awaitable[object]]

ROOM = "/api/rooms/{code}"


class Endpoint(NamedTuple):
    method: str
    path: str
    handler: Handler
    who: Who
    body: object  # A type, or None.
    answer: object
    stable: bool  # In the contract. The others belong to the page.
    largest: int

    async def respond(self, request: Request) -> Response:
        site: Site = request.app.state.site
        if self.largest <= limits.BODY:
            return await self._respond(request, site)
        declared = int(request.headers.get("content-length", self.largest))
        with site.upload(min(declared, self.largest)):
            return await self._respond(request, site)

    async def _respond(self, request: Request, site: Site) -> Response:
        if self.method != "GET":
            site.check_origin(request)
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        device = hashed(token.strip()) if scheme.lower() == "bearer" else ""
        call = Call(request, site, self.who, device, await _read(request, self.largest))
        if "code" in request.path_params:
            call.host = await site.find(request, device)
            call.admit(call.host.room)
        answer = await self.handler(call)
        if isinstance(answer, Response):
            return answer
        if isinstance(answer, Changed):
            return json_response(answer.view or call.host.view())
        return json_response(to_json(answer))


ENDPOINTS: list[Endpoint] = []


def endpoint(
    method: str,
    path: str,
    who: Who = "anyone",
    *,
    body: object = None,
    answer: object = View,
    stable: bool = False,
    largest: int = limits.BODY,
) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        ENDPOINTS.append(Endpoint(method, path, handler, who, body, answer, stable, largest))
        return handler

    return register


def json_response(content: str | bytes, status: int = 200) -> Response:
    return Response(content, status, {"Cache-Control": "no-store"}, "application/json")


@dataclass
class Call:
    request: Request
    site: Site
    who: Who
    device: str  # The hash of the caller's token.
    content: bytes
    host: Host = None  # type: ignore[assignment]  # Only routes under a room have one.

    def admit(self, room: Room) -> None:
        if self.who != "anyone" and not room.knows(self.device):
            raise Refusal("no_token", "This needs a valid token for the room.")
        if self.who == "organiser" and self.device not in room.organisers:
            raise Refusal("not_organiser", "Only the organiser can do that.")

    @cached_property
    def _json(self) -> object:
        try:
            return parse_json(self.content) if self.content.strip() else {}
        except DondError as error:
            raise Refusal("malformed", str(error).replace("The file", "The body")) from None

    def peek(self, *path: str) -> object:
        """A field of the body as it came, or None: for checks that come before its form is."""
        try:
            value = self._json
        except Refusal:
            return None
        for key in path:
            value = value.get(key) if isinstance(value, dict) else None
        return value

    def body(self, shape: type[Body]) -> Body:
        try:
            body: Body = adapter(cast(Hashable, shape)).validate_python(self._json, strict=True)
        except ValidationError as error:
            fault = max(error.errors(), key=lambda each: len(each["loc"]))
            # Pydantic also names the branch of a union that it tried, which is no field.
            fields = (str(part) for part in fault["loc"] if part != "str")
            where = ".".join(filter(str.islower, fields))
            message = printable(f"{where or 'The body'}: {fault['msg']}.")
            raise Refusal("malformed", message) from None
        return body

    async def change(self, decide: Callable[[Room], Sequence[Entry]]) -> Changed:
        def admitted(room: Room) -> Sequence[Entry]:
            self.admit(room)  # The token may have been replaced while this waited its turn.
            return decide(room)

        return await self.host.change(admitted)

    async def enter(self, *entries: Entry) -> Changed:
        return await self.change(lambda _: entries)


@cache
def adapter(shape: Any) -> TypeAdapter[Any]:
    """Made on first use, which keeps start-up short."""
    return TypeAdapter(shape)


async def _read(request: Request, largest: int) -> bytes:
    content = bytearray()
    declared = request.headers.get("content-length", "0")
    if declared.isdigit() and int(declared[:18]) <= largest:
        async for chunk in request.stream():
            content += chunk
            if len(content) > largest:
                break
        else:
            return bytes(content)
    size = f"{largest // 10**6} MB" if largest >= 10**6 else f"{largest // 1000} kB"
    raise Refusal("too_large", f"That is over {size}, which is too large.")
