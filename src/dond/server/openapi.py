"""The OpenAPI description, built from the same table as the routes."""

from collections.abc import Collection, Iterable
from http import HTTPStatus
from importlib import metadata
from typing import Any

from pydantic import TypeAdapter

from dond.rooms.refusals import Code
from dond.server import guard
from dond.service.exchange import Failure
from dond.service.reading import adapter
from dond.service.routing import ROOM, Route
from dond.service.statuses import STATUS

_CODE = {"name": "code", "in": "path", "required": True, "schema": {"type": "string"}}
_LANG = {
    "name": "lang",
    "in": "query",
    "description": "The language of sentences and sums. English, if dond lacks it.",
    "schema": {"type": "string"},
}
_SOCKET: set[Code] = {"other_site", "no_room", "too_many_tries", "too_many_sockets", "damaged"}


def describe(routes: Collection[Route]) -> dict[str, Any]:
    shapes = {Failure, *(shape for each in routes for shape in (each.body, each.answer))}
    wanted = sorted(shapes - {None, bytes, str}, key=str)
    found, definitions = TypeAdapter.json_schemas(
        [(shape, "validation", adapter(shape)) for shape in wanted],
        ref_template="#/components/schemas/{model}",
    )
    content = {shape: {"application/json": {"schema": found[shape, _]}} for shape, _ in found}
    content[bytes] = {
        "application/octet-stream": {"schema": {"type": "string", "format": "binary"}}
    }
    content[str] = {"text/csv": {"schema": {"type": "string"}}}
    paths: dict[str, dict[str, object]] = {}
    for each in routes:
        paths.setdefault(each.path, {})[each.method.lower()] = _operation(each, content)
    paths[f"{ROOM}/live"] = {
        "get": {
            "summary": "A WebSocket that sends the view on connecting and on each change.",
            "operationId": "live",
            "tags": ["contract"],
            "parameters": [_CODE, _LANG],
            "responses": {"101": {"description": "Connected"}, **_errors(_SOCKET, content)},
        }
    }
    return {
        "openapi": "3.1.0",
        "info": {"title": "dond", "version": metadata.version("dond")},
        "servers": [{"url": "."}],
        "tags": [
            {"name": "contract", "description": "These keep working in every later release."},
            {"name": "page", "description": "The page's own, which change with it."},
        ],
        "paths": paths,
        "components": {
            "schemas": definitions["$defs"],
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }


def _errors(codes: Iterable[Code], content: dict[Any, Any]) -> dict[str, object]:
    by_status: dict[int, list[str]] = {}
    for code in sorted(codes, key=lambda code: (STATUS[code], code)):
        by_status.setdefault(STATUS[code], []).append(f"`{code}`")
    return {
        str(status): {
            "description": f"{HTTPStatus(status).phrase}: {', '.join(listed)}",
            "content": content[Failure],
        }
        for status, listed in by_status.items()
    }


def _operation(each: Route, content: dict[Any, Any]) -> dict[str, object]:
    errors = _errors(each.refusals | guard.refusals(each), content)
    operation: dict[str, object] = {
        "summary": each.summary,
        "operationId": each.name,
        "tags": ["contract" if each.stable else "page"],
        "parameters": [_CODE, _LANG] if "{code}" in each.path else [_LANG],
        "security": [] if each.who == "anyone" else [{"token": []}],
        "responses": {"200": {"description": "Done", "content": content[each.answer]}, **errors},
    }
    if each.body:
        operation["requestBody"] = {"required": True, "content": content[each.body]}
    return operation
