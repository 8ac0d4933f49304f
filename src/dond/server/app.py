"""The application: the routes, the page, and errors in the contract's form."""

import logging
import re

from fastapi import FastAPI, Request, Response
from pydantic_core import to_json
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from dond.rooms.refusals import Refusal
from dond.rules.errors import DondError, IllegalMove
from dond.rules.text import printable
from dond.server import assets, openapi, routes
from dond.server.endpoints import ENDPOINTS, ROOM, json_response
from dond.server.live import live
from dond.server.site import Site, caller
from dond.service.statuses import STATUS

__all__ = ["make_app", "routes", "with_shortcut"]

logger = logging.getLogger("dond")


def make_app(site: Site) -> FastAPI:
    app = FastAPI(openapi_url=None, redirect_slashes=False)
    app.state.site = site
    for each in ENDPOINTS:
        app.add_route(each.path, each.respond, [each.method])
    app.router.add_websocket_route(f"{ROOM}/live", live)
    app.add_route("/openapi.json", _description)
    assets.add_to(app)
    for kind in DondError, HTTPException, ClientDisconnect, Exception:
        app.add_exception_handler(kind, _failure)
    return app


def with_shortcut(app: FastAPI) -> ASGIApp:
    """Moves are most of the traffic, and have no use for the middleware or for routing."""
    [moves] = (each for each in ENDPOINTS if each.path == f"{ROOM}/moves")
    path = re.compile(moves.path.format(code="(?P<code>[^/]+)"))

    async def shortcut(scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != moves.method or not (found := path.fullmatch(scope["path"])):
            return await app(scope, receive, send)
        scope["app"], scope["path_params"] = app, found.groupdict()
        request = Request(scope, receive)
        try:
            response = await moves.respond(request)
        except Exception as error:
            await (await _failure(request, error))(scope, receive, send)
            if not isinstance(error, DondError | ClientDisconnect):
                raise  # For the log.
        else:
            await response(scope, receive, send)

    return shortcut


async def _description(request: Request) -> Response:
    return json_response(to_json(openapi.describe()))


async def _failure(connection: HTTPConnection, error: Exception) -> Response:
    match error:
        case Refusal():
            status, code, message = STATUS[error.code], str(error.code), str(error)
        case DondError():
            status, message = 422, str(error)
            code = "illegal" if isinstance(error, IllegalMove) else "malformed"
        case HTTPException():
            status, code, message = error.status_code, "no_route", f"{error.detail}."
        case ClientDisconnect():
            status, code, message = 400, "malformed", "The request was cut short."
        case _:
            status, code, message = 500, "fault", "Something went wrong on the server."
    path, warnings = printable(connection.scope["path"][:200]), connection.app.state.site.warnings
    if status >= 500:
        logger.error("%s failed: %s", path, message)
    elif status == 429 and not warnings.is_spent(code):  # Now and then, or a flood fills the log.
        warnings.spend(code)
        logger.warning("%s was refused to %s: %s", path, printable(caller(connection)), message)
    response = json_response(to_json({"error": {"code": code, "message": message}}), status)
    if isinstance(error, HTTPException):
        response.headers.update(error.headers or {})
    return response
