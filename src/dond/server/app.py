"""The application: the API, the socket and the page."""

import logging
from functools import cache

from pydantic_core import to_json
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route, WebSocketRoute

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


def make_app(service: Service, guard: Guard) -> Starlette:
    described = cache(lambda: Answer(to_json(openapi.describe(service.routes.values()))))

    async def description(request: Request) -> Response:
        return as_response(described())

    routes = [
        Route("/api/{path:path}", Api(service, guard)),
        WebSocketRoute(f"{ROOM}/live", Live(service.rooms, guard)),
        Route("/openapi.json", description),
        *assets.ROUTES,
    ]
    app = Starlette(
        routes=routes, exception_handlers={HTTPException: _failure, Exception: _failure}
    )
    app.router.redirect_slashes = False
    return app


async def _failure(request: Request, error: Exception) -> Response:
    language = find_language(request.query_params.get("lang"))
    if isinstance(error, HTTPException):
        answer = refused(Refusal("no_route", NO_ROUTE), language)
        response = as_response(answer._replace(status=error.status_code))
        response.headers.update(error.headers or {})
        return response
    fault = Refusal("fault", msg("Something went wrong on the server."))
    logger.error("%s failed: %s", printable(request.scope["path"][:200]), fault)
    return as_response(refused(fault, language))
