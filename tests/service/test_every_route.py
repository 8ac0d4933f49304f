"""Every route in /openapi.json takes `?lang=`, for its sentences and sums and nothing else."""

import json
import re

import pytest

from dond.server import invites, openapi
from dond.server.network import Network
from dond.service.routing import ROOM, split_path
from tests import pseudo, tour
from tests.schemas import operations
from tests.service.inside import Inside
from tests.serving import ok

CODE = "pl"  # It writes sums unlike English, and dond lacks it.
MARKED = re.compile("⟦.*⟧", re.DOTALL)
# Two English words in a row, one with a capital, or a sum as English writes it.
ENGLISH = re.compile(r"\b[a-z]+ [a-z]+\b|\b[A-Z][a-z]+\b|[$£]\d|\d,\d{3}")
NOT_WORDS = {"token", "key", "picture", "record", "challenge", "messages", "encodings"}
COMPUTERS = re.compile("Ada|Basil")


@pytest.fixture(scope="module", autouse=True)
def languages(tmp_path_factory):
    with pseudo.catalogues_in(pseudo.write_locales(tmp_path_factory.mktemp("locales"), CODE)):
        yield


def toured(code):
    """The routes that there are, and each route that the tour asked, with its answer."""
    server, heard = Inside(invites.routes_for(Network("127.0.0.1", 2226))), []

    def ask(request):
        request.url = request.url.copy_add_param("lang", code)

    def hear(answer):
        route = f"{answer.request.method} {split_path(answer.request.url.path)[0]}"
        text = answer.read().decode("utf-8-sig")
        is_json = "json" in answer.headers["content-type"]
        heard.append((route, json.loads(text) if is_json else re.split("[,\n]", text)))

    server.http.event_hooks = {"request": [ask], "response": [hear]}
    tour.at_home(server)
    for make in tour.ROOMS:
        room = make(server)
        with server.watching(room, code) as views:
            heard.append((f"GET {ROOM}/live", views[0]))
    ok(
        server.http.post(
            "api/imports", json={"code": "BCDF", "lines": server.store.logs[room.code]}
        )
    )
    routes = operations(openapi.describe(server.service.routes.values()))
    server.stop()
    server.loop.close()
    return routes, heard


def faults(ours, theirs, path):
    if isinstance(ours, dict) and isinstance(theirs, dict) and ours.keys() == theirs.keys():
        for key in ours.keys() - NOT_WORDS:
            yield from faults(ours[key], theirs[key], f"{path} {key}")
    elif isinstance(ours, list) and isinstance(theirs, list) and len(ours) == len(theirs):
        for pair in zip(ours, theirs, strict=True):
            yield from faults(*pair, path)
    elif isinstance(ours, str) and isinstance(theirs, str):
        if ENGLISH.search(COMPUTERS.sub("", theirs)):
            yield f"{path}: English in {theirs!r}"
        if ours != theirs and not (MARKED.search(theirs) or re.search(r"\d", ours)):
            yield f"{path}: {ours!r} became {theirs!r}"
    elif ours != theirs:
        yield f"{path}: {ours!r} became {theirs!r}"


def test_each_route_answers_in_the_language_with_the_same_keys_codes_and_numbers():
    (routes, english), (_, marked) = toured("en"), toured(CODE)
    assert {route for route, _ in marked} == routes.keys()
    found = {
        fault
        for (route, ours), (_, theirs) in zip(english, marked, strict=True)
        if not route.endswith(("record", "/words"))  # Data, and the catalogue itself.
        for fault in faults(ours, theirs, route)
    }
    assert not found, "\n".join(sorted(found))
