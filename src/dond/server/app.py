"""The application: the API, the socket and the page."""

import logging
from functools import cache

from pydantic_core import to_json
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response
from starlette.routing import Route, Router, WebSocketRoute
from starlette.types import Receive, Scope, Send

from dond.rooms.refusals import Refusal
from dond.rules.message import msg
from dond.rules.text import printable
from dond.server import assets, openapi
from dond.server.api import Api, as_response
from dond.server.guard import Guard
from dond.server.live import Live
from dond.service.exchange import Answer, refused
from dond.service.routing import ROOM
from dond.service.service import NO_ROUTE, Service
from dond.words.language import find_language

logger = logging.getLogger("dond")


class App:
    """Starlette's router, with errors in the contract's form in place of its middleware."""

    def __init__(self, service: Service, guard: Guard) -> None:
        described = cache(lambda: Answer(to_json(openapi.describe(service.routes.values()))))

        async def description(request: Request) -> Response:
            return as_response(described())

        api = Api(service, guard)
        routes = [
            # Only these are large, and hold nothing of anybody's.
            *(Route(path, GZipMiddleware(api)) for path in ("/api/words", "/api/catalogue")),
            Route("/api/{path:path}", api),
            WebSocketRoute(f"{ROOM}/live", Live(service.rooms, guard)),
            Route("/openapi.json", description),
            *assets.ROUTES,
        ]
        self._router = Router(routes, redirect_slashes=False)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        scope["app"] = self  # With one, the router raises for a path that it lacks.
        try:
            await self._router.app(scope, receive, send)
        except HTTPException as error:
            response = _failure(scope, Refusal("no_route", NO_ROUTE))
            response.status_code = error.status_code
            response.headers.update(error.headers or {})
            await response(scope, receive, send)
        except Exception:
            fault = Refusal("fault", msg("Something went wrong on the server."))
            logger.error("%s failed: %s", printable(scope["path"][:200]), fault)
            if scope["type"] == "http":
                await _failure(scope, fault)(scope, receive, send)
            raise  # For the log.


def _failure(scope: Scope, refusal: Refusal) -> Response:
    language = find_language(HTTPConnection(scope).query_params.get("lang"))
    return as_response(refused(refusal, language))
