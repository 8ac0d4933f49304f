"""The OpenAPI description, built from the same table as the routes."""

import inspect
from functools import cache
from importlib import metadata
from typing import Any

from pydantic import TypeAdapter
from typing_extensions import TypedDict

from dond.server.endpoints import ENDPOINTS, ROOM, Endpoint, adapter

_ERRORS = {
    "401": "No valid token",
    "403": "Not this token's to do",
    "404": "No such room",
    "409": "Not now",
    "413": "Too large",
    "422": "Malformed or illegal",
    "429": "Past a limit",
    "503": "The database cannot be used, or the room is damaged",
}
_CODE = {"name": "code", "in": "path", "required": True, "schema": {"type": "string"}}


class Fault(TypedDict):
    code: str
    message: str


class Failure(TypedDict):
    error: Fault


@cache
def describe() -> dict[str, Any]:
    shapes = {Failure, *(shape for each in ENDPOINTS for shape in (each.body, each.answer))}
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
    for each in ENDPOINTS:
        paths.setdefault(each.path, {})[each.method.lower()] = _operation(each, content)
    paths[f"{ROOM}/live"] = {
        "get": {
            "summary": "A WebSocket that sends the view on connecting and on each change.",
            "operationId": "live",
            "tags": ["contract"],
            "parameters": [_CODE],
            "responses": {
                "101": {"description": "Connected"},
                "4XX": {"description": "Refused", "content": content[Failure]},
            },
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


def _operation(each: Endpoint, content: dict[Any, Any]) -> dict[str, object]:
    errors = {
        status: {"description": text, "content": content[Failure]}
        for status, text in _ERRORS.items()
    }
    operation: dict[str, object] = {
        "summary": inspect.getdoc(each.handler),
        "operationId": each.handler.__name__,
        "tags": ["contract" if each.stable else "page"],
        "parameters": [_CODE] if "{code}" in each.path else [],
        "security": [] if each.who == "anyone" else [{"token": []}],
        "responses": {"200": {"description": "Done", "content": content[each.answer]}, **errors},
    }
    if each.body:
        operation["requestBody"] = {"required": True, "content": content[each.body]}
    return operation
