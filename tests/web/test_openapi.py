"""/openapi.json describes every route, and what the routes really send."""

import random
import re
from pathlib import Path

import pytest

from dond.service.routes import ROUTES
from dond.service.routing import ROOM
from tests.helpers import NAMES, random_move
from tests.serving import ok

KINDS = {
    "object": dict,
    "array": list,
    "string": str,
    "integer": int,
    "number": float,
    "boolean": bool,
    "null": type(None),
}
CONTRACT = {
    ("post", "/api/rooms"),
    ("get", "/api/health"),
    *(("post", f"{ROOM}/{name}") for name in ("seats", "start", "moves")),
    *(("get", f"{ROOM}{name}") for name in ("", "/record", "/live")),
}


@pytest.fixture(scope="module")
def api(server):
    return ok(server.http.get("openapi.json"))


def operations(api):
    return {(verb, path): each for path, at in api["paths"].items() for verb, each in at.items()}


def faults(value, schema, api, at=""):
    """JSON Schema, as much as is used, except that a field which is not described is a fault."""
    if "$ref" in schema:
        schema = api["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
    if "anyOf" in schema:
        return min((faults(value, each, api, at) for each in schema["anyOf"]), key=len)
    if type(value) is not KINDS[schema["type"]] or value not in schema.get("enum", [value]):
        return [f"{at} is {value!r}"]
    parts, wrong = [], []
    if isinstance(value, list):
        shapes = schema.get("prefixItems") or [schema["items"]] * len(value)
        parts = list(zip(range(len(value)), value, shapes, strict=True))
    elif isinstance(value, dict):
        wrong = [f"{at}.{key} is missing" for key in schema.get("required", ()) if key not in value]
        other = schema.get("additionalProperties", False)
        parts = [(k, each, schema.get("properties", {}).get(k, other)) for k, each in value.items()]
    for key, each, shape in parts:
        if shape is False:
            wrong.append(f"{at}.{key} is not described")
        elif shape is not True:
            wrong += faults(each, shape, api, f"{at}.{key}")
    return wrong


def check(api, path, response):
    answers = api["paths"][path][response.request.method.lower()]["responses"]
    schema = answers[str(response.status_code)]["content"]["application/json"]["schema"]
    assert faults(response.json(), schema, api) == []


def test_every_route_is_described_and_the_contracts_are_marked(api):
    servers_own = ("get", "invite"), ("post", "phones"), ("post", "passes"), ("get", "live")
    served = {(route.method.lower(), route.path) for route in ROUTES}
    served |= {(verb, f"{ROOM}/{name}") for verb, name in servers_own}
    described = operations(api)
    assert set(described) == served
    assert {key for key, each in described.items() if each["tags"] == ["contract"]} == CONTRACT
    assert all(each["summary"] for each in described.values())
    assert len({each["operationId"] for each in described.values()}) == len(described)


@pytest.mark.parametrize(
    ("route", "statuses"),
    [
        (("get", "/api/catalogue"), []),
        (("get", "/api/health"), [503]),
        (("get", ROOM), [404, 429, 503]),
        (("post", "/api/boards/print"), [403, 413, 422]),
        (("post", f"{ROOM}/start"), [401, 403, 404, 409, 413, 429, 503]),
    ],
)
def test_a_route_lists_only_the_errors_that_it_can_give(api, route, statuses):
    assert list(map(int, operations(api)[route]["responses"])) == [200, *statuses]


def test_the_manual_has_every_contract_route_and_no_code_that_the_server_lacks():
    root = Path(__file__).parents[2]
    manual = (root / "docs/http.md").read_text("utf-8")
    source = "".join(path.read_text("utf-8") for path in (root / "src/dond").rglob("*.py"))
    cells = "".join(re.findall(r"^\| \d[\d, ]+\|([^|]+)", manual, re.MULTILINE))
    codes = re.findall(r"`(\w+)`", cells)
    assert "stale" in codes
    assert [code for code in codes if f'"{code}"' not in source] == []
    assert [path for _, path in CONTRACT if f"{path}`" not in manual] == []


def test_the_check_finds_a_wrong_a_missing_and_an_undescribed_field(server, api):
    view = server.room().view | {"seq": True, "deck": []}
    del view["scores"]
    found = faults(view, {"$ref": "#/components/schemas/View"}, api)
    assert found == [".scores is missing", ".seq is True", ".deck is not described"]


@pytest.mark.parametrize(("mode", "people"), [("show", 2), ("duel", 2), ("cards", 3), ("kitty", 3)])
def test_real_views_are_as_described(server, api, mode, people):
    room, chance = server.room(mode, NAMES[:people], start=False), random.Random(1)
    check(api, ROOM, room.get())
    check(api, f"{ROOM}/start", room.post("start", None, room.organiser))
    while not (match := room.match).games_finished:
        body = {"seq": len(match.moves), "move": random_move(match, chance).given()}
        answer = room.post("moves", body, room.tokens[match.turn.seat])
        ok(answer)
        check(api, f"{ROOM}/moves", answer)
    check(api, f"{ROOM}/end", room.post("end", None, room.organiser))
    for name in "record", "me", "sheet", "invite":
        check(api, f"{ROOM}/{name}", room.get(name, room.tokens[0]))


def test_other_answers_are_as_described(server, api):
    room = server.room(names=(), start=False)
    check(api, "/api/rooms", server.http.post("api/rooms", json={"mode": "duel"}))
    check(api, "/api/catalogue", server.http.get("api/catalogue"))
    for name in "Ann", "Ann", "":
        check(api, f"{ROOM}/seats", room.post("seats", {"name": name}))
