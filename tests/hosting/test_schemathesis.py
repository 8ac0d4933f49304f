"""Whatever is sent to a route, the answer is one that /openapi.json describes, and no 5xx.

For a long run: DOND_EXAMPLES=200 pytest tests/hosting/test_schemathesis.py
"""

from collections import Counter

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.specs.openapi import checks

from dond.boards.builtin import BOARDS
from dond.bots.characters import CHARACTERS
from dond.rules.modes import MODES
from dond.server import routes  # noqa: F401 (it fills ENDPOINTS)
from dond.server.endpoints import ENDPOINTS
from tests.hosting.spoiling import EXAMPLES
from tests.serving import bearer

pytestmark = pytest.mark.slow

CHECKS = [
    schemathesis.checks.not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]


def lobby(server):
    return server.room("cards", start=False)


def offering(server):
    room = server.room(board="quick")
    room.until("offer")
    return room


def voting(server):
    room = server.room("show", board="quick", settings={"audience": True})
    room.until("answer")
    return room


def held(server):
    room = server.room(board="quick", settings={"dealer": "boxes"})
    room.move("pick", case=1)
    room.move("open", case=2)
    return room


def over(server):
    room = server.room("show", board="quick")
    room.organise("end")
    return room


def plausible(body, view, chance):
    """The body with most of its names and numbers made real, to get past the first check."""
    if not isinstance(body, dict):
        return body
    turn = view["turn"] or {"seat": 0, "moves": ["pick"]}
    real = {
        "seq": [view["seq"]],
        "ballot": [view["seq"]],
        "seat": [turn["seat"]],
        "type": turn["moves"],
        "mode": list(MODES),
        "board": list(BOARDS),
        "character": list(CHARACTERS),
        "name": ["Ann", "Cy"],
    }
    body = {key: plausible(value, view, chance) for key, value in body.items()}
    for key in body:
        if key in real and chance.random() < 0.9:
            body[key] = chance.choice(real[key])
    return body


@pytest.fixture(scope="module")
def api(shared):
    return schemathesis.openapi.from_dict(shared.http.get("openapi.json").json())


@pytest.fixture(scope="module")
def room_for(shared):
    """A room in a given state, in which the organiser holds every seat. It is new once changed."""
    rooms = {}

    def room_for(state):
        room, rev = rooms.get(state, (None, None))
        if room is None or room.get().json().get("rev") != rev:
            room = state(shared)
            for name in "Ann", "Bo":
                room.organise("hand", {"name": name})
            rooms[state] = room, room.view["rev"]
        return room

    return room_for


@pytest.mark.parametrize("route", ENDPOINTS, ids=lambda route: route.handler.__name__)
def test_a_route(calm, api, room_for, route):
    operation, statuses = api[route.path][route.method], Counter()
    modes = list(GenerationMode) if route.body not in (None, bytes) else [GenerationMode.POSITIVE]
    # With a code of its own, Schemathesis would see only 404s.
    fixed = {"path_parameters": {"code": "AAAA"}} if "{code}" in route.path else {}

    @settings(max_examples=EXAMPLES, suppress_health_check=list(HealthCheck))
    @given(
        st.one_of(operation.as_strategy(mode, headers={}, **fixed) for mode in modes),
        st.sampled_from([lobby, offering, voting, held, over]),
        st.randoms(use_true_random=True),
    )
    def check(case, state, chance):
        room = room_for(state)
        case.path_parameters = {"code": room.code} if fixed else {}
        if chance.random() < 0.8:
            case.body = plausible(case.body, room.view, chance)
        answer = case.call(calm.url, headers=bearer(room.organiser), timeout=60)
        case.validate_response(answer, checks=CHECKS)
        statuses[answer.status_code] += 1

    check()
    print(route.handler.__name__, dict(statuses))  # With -s, how deep it got.
    assert statuses.keys() - {401, 404}
