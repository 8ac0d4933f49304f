"""HTTP into the service, and back."""

from contextlib import ExitStack
from functools import partial
from urllib.parse import parse_qsl

from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from dond.files import too_large
from dond.rooms.refusals import Refusal
from dond.rules.errors import DondError
from dond.rules.message import msg
from dond.server.guard import Guard
from dond.service.exchange import Answer, Request, refused
from dond.service.routing import LARGEST_BODY, Route, split_path
from dond.service.service import Service


class Api:
    """Every request under /api comes this way."""

    def __init__(self, service: Service, guard: Guard) -> None:
        self._service, self._guard = service, guard

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = headers_of(scope)
        request = request_of(scope, headers, receive)
        try:
            response = as_response(await self._answer(request, headers, receive))
        except DondError as error:
            self._guard.note(request, error)
            response = as_response(refused(error, request.language))
            if response.status_code == 404 and (allowed := self._other_methods(request)):
                response.status_code, response.headers["Allow"] = 405, ", ".join(allowed)
        await response(scope, receive, send)

    async def _answer(self, request: Request, headers: dict[str, str], receive: Receive) -> Answer:
        route, code = self._service.find_route(request.method, request.path)
        if route.method != "GET":
            self._guard.check_origin(headers.get("origin"), headers.get("host", ""))
        declared = headers.get("content-length")
        size = None if declared is None else int(declared.lstrip("0")[:18] or 0)
        with self._allowances(route, request, size):
            if route.method != "GET":
                request = request._replace(body=await _read(receive, size or 0, route.largest))
            if code:
                self._guard.check_tries(request, code)
            return await self._service.respond(route, code, request)

    def _allowances(self, route: Route, request: Request, size: int | None) -> ExitStack:
        with ExitStack() as taken:
            if "too_many_rooms" in route.refusals:
                taken.enter_context(self._guard.new_room(request))
            if route.largest > LARGEST_BODY:
                most = route.largest if size is None else min(size, route.largest)
                taken.enter_context(self._guard.upload(most))
            return taken.pop_all()

    def _other_methods(self, request: Request) -> list[str]:
        path, _ = split_path(request.path)
        methods = [method for method, at in self._service.routes if at == path]
        return [] if request.method in methods else methods + ["HEAD"] * ("GET" in methods)


def headers_of(scope: Scope) -> dict[str, str]:
    return {name.decode("latin-1"): text.decode("latin-1") for name, text in scope["headers"]}


def request_of(scope: Scope, headers: dict[str, str], receive: Receive) -> Request:
    """With no body yet."""
    method, query, client = scope.get("method", "GET"), scope["query_string"], scope["client"]
    scheme, _, token = headers.get("authorization", "").partition(" ")
    return Request(
        "GET" if method == "HEAD" else method,
        scope["path"],
        dict(parse_qsl(query.decode("latin-1"), keep_blank_values=True)) if query else {},
        token.strip() if scheme.lower() == "bearer" else "",
        address=client[0] if client else "",
        origin=f"{scope['scheme']}://{headers.get('host', '')[:260]}",
        gone=partial(_disconnection, receive),
        once=headers.get("dond-once", ""),  # Not in the query, which a proxy would log.
    )


def as_response(answer: Answer) -> Response:
    headers = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
    return Response(answer.content, answer.status, headers, answer.media_type)


async def _read(receive: Receive, declared: int, largest: int) -> bytes:
    content = bytearray()
    while max(declared, len(content)) <= largest:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise Refusal("malformed", msg("The request was cut short."))
        content += message.get("body", b"")
        if not message.get("more_body") and len(content) <= largest:
            return bytes(content)
    raise Refusal("too_large", too_large(largest))


async def _disconnection(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
