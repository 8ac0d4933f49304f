"""Every route can succeed, and whatever it is sent, its answer is one that /openapi.json describes.

For a long run: DOND_EXAMPLES=200 pytest tests/hosting/test_schemathesis.py
"""

import json
from collections import Counter
from itertools import product
from pathlib import Path
from random import Random

import pytest
import requests
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.specs.openapi import checks

from dond.rooms.challenges import Challenge, Solo
from tests.everyone import Party
from tests.hosting.spoiling import EXAMPLES
from tests.schemas import operations
from tests.serving import bearer, ok, plain_move

pytestmark = pytest.mark.slow

CHECKS = [
    schemathesis.checks.not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]
JSON, FILE = "application/json", "application/octet-stream"
FILES = [b"1\n5\n10\n", (Path(__file__).parents[1] / "data/examples/duel.json").read_bytes()]
EXPORT = json.loads((Path(__file__).parents[1] / "data/release-2/export.json").read_bytes())
TINY = {"name": "Tiny", "unit": "GBP", "amounts": [100, 500, 2000, 9000], "rounds": [1, 1]}
QUIZ = {"format": "dond-quiz", "version": 1, "title": "Trees"} | {
    "questions": [{"text": "Which?", "choices": ["Oak", "Ash"], "right": ["Ash"]}]
}


def seated(server, mode, start=True, **settings):
    """The organiser holds every seat, so one token will do for every route."""
    room = server.room(mode, (), False, board=None if mode == "cards" else TINY, settings=settings)
    room.tokens = [room.organiser] * 2
    for name in "Ann", "Bo":
        ok(room.post("seats", {"name": name, "token": room.organiser}))
    if start:
        room.organise("start")
    return room


def empty(server):
    return server.room("show", (), start=False)


def lobby(server):
    room = seated(server, "cards", start=False)
    room.secret = room.organise("passes", {})["secret"]
    return room


def offering(server):
    room = seated(server, "duel", hints=True)
    room.until("offer")
    return room


def voting(server):
    room = seated(server, "show", audience=True)
    ok(room.post("audience", {"name": "Di", "token": room.organiser}))
    room.until("answer")
    return room


def teams_voting(server):
    party = Party(server, (), ("Cy", "Ann"), board=TINY, settings={"fast": True})
    party.to_a_ballot(lambda _: party.room.organise("hurry"))
    return party.room


def teams_gathering(server):
    return Party(server, (), start=False).room


def dealt(server):
    room = seated(server, "show")
    room.move("deal", amount=room.until("answer")["turn"]["deal"])
    return room


def held(server):
    room = seated(server, "duel", dealer="boxes")
    room.until("reveal")
    return room


def over(server):
    room = seated(server, "show")
    room.organise("end")
    return room


def drawing(server):
    room = seated(server, "show", start=False, console=True)
    room.organise("fill-hat", {"text": "1-9"})
    room.organise("draw", {"draws": 0})
    return room


def quiz_lobby(server):
    room = server.room("show", (), False, options={"laps": 1}, settings={"everyone": True})
    room.organise("quiz", {"quiz": QUIZ})
    room.organise("teams", {"name": "Ann"})
    room.organise("teams", {"name": "Bo"})
    return room


def answer_shown(server):
    room = quiz_lobby(server)
    room.organise("start")
    room.organise("moves-for", {"seq": 0, "move": {"type": "pick", "seat": 1, "case": 1}})
    room.organise("close-vote", {"ballot": 1})
    return room


STATES = (
    *(empty, lobby, offering, voting, dealt, held, over, drawing),
    *(teams_gathering, teams_voting, quiz_lobby, answer_shown),
)


def sound_values(room, view):
    """By the name of a field. A route that needs a new field needs a line here."""
    turn = view["turn"] or {"seat": 0, "moves": ["keep"], "prizes": []}
    dealers = turn["seat"] is None
    return {
        "amount": [None],
        "answer": [True],
        "background": [""],
        "ballot": [view["seq"]],
        "board": ["quick"],
        "bonus": [None],
        "challenge": [Challenge(Solo.of_day("2026-12-25"), 100).code],
        "character": ["bold"],
        "code": ["BCDF"],
        "count": [1],
        "day": ["2026-12-25"],
        "deal": [True],
        "draws": [view["draws"]],
        "first": [0],
        "fit": [True],
        "gone": [[0, 1]],
        "lines": list(EXPORT["rooms"].values()),
        "logo": [""],
        "mode": ["show"],
        "move": [{"type": "reveal"} if dealers else {"seat": turn["seat"], **plain_move(turn)}],
        "name": ["Cy", "Ann"],
        "names": [["Bo", "Ann"]],
        "offer": ["100"],
        "paused": [True],
        "prize": turn["prizes"][:1] or [0],
        "prizes": [[]],
        "quiz": [QUIZ],
        "right": [True],
        "rounds": [""],
        "rows": [[{"label": "", "amount": amount} for amount in "123"]],
        "seat": [turn["seat"] or 0],
        "secret": [getattr(room, "secret", "none")],
        "seq": [view["seq"]],
        "sums": [[{"amount": 100, "unit": "USD"}]],
        "text": ["10"],
        "token": ["t" * 22],
        "type": turn["moves"],
        "unit": ["GBP"],
    }


def sound_requests(content, values):
    if JSON in content:
        fields = [name for name in content[JSON]["schema"].get("properties", ()) if name in values]
        bodies = (
            dict(zip(fields, each, strict=True)) for each in product(*map(values.get, fields))
        )
        return [{"body": body, "media_type": JSON} for body in bodies]
    return [{"body": file, "media_type": FILE} for file in FILES] if content else [{}]


def plausible(body, values, chance):
    """The body with most of its fields made sound, to get past the first check."""
    if not isinstance(body, dict):
        return body
    return {
        key: chance.choice(values[key])
        if key in values and chance.random() < 0.7
        else plausible(value, values, chance)
        for key, value in body.items()
    }


class Fuzzer:
    def __init__(self, server):
        described = ok(server.http.get("openapi.json"))
        self.server, self.routes, self.rooms = server, operations(described), {}
        self.api = schemathesis.openapi.from_dict(described)
        self.session = requests.Session()
        self.session.trust_env = False

    def room(self, state):
        """A room in this state, and what is sound in it. It is new once a request has succeeded."""
        if state not in self.rooms:
            room = state(self.server)
            self.rooms[state] = room, sound_values(room, room.view)
        return self.rooms[state]

    def send(self, case, state):
        room, _ = self.room(state)
        if "{code}" in case.path:
            case.path_parameters = {"code": room.code}
        answer = case.call(self.server.url, self.session, bearer(room.organiser), timeout=60)
        case.validate_response(answer, checks=CHECKS)
        if answer.status_code == 200 and case.method != "GET" and "{code}" in case.path:
            del self.rooms[state]
        return answer.status_code

    def check(self, route):
        method, path = route.split()
        operation, statuses = self.api[path][method], Counter()
        content = self.routes[route].get("requestBody", {}).get("content", {})
        modes = list(GenerationMode) if JSON in content else [GenerationMode.POSITIVE]
        # With a code of its own, Schemathesis would see only 404s.
        fixed = {"path_parameters": {"code": "AAAA"}} if "{code}" in path else {}

        @settings(
            max_examples=EXAMPLES if content else max(1, EXAMPLES // 3),
            suppress_health_check=list(HealthCheck),
            phases=[Phase.generate],
        )
        @given(
            st.one_of(operation.as_strategy(mode, headers={}, **fixed) for mode in modes),
            st.sampled_from(STATES),
            st.integers().map(Random),
        )
        def generated(case, state, chance):
            case.body = plausible(case.body, self.room(state)[1], chance)
            statuses[self.send(case, state)] += 1

        generated()
        sound = (
            self.send(operation.Case(**fixed, **request), state)
            for state in STATES
            for request in sound_requests(content, self.room(state)[1])
        )
        while not statuses[200] and (status := next(sound, None)):
            statuses[status] += 1
        print(route, dict(statuses))  # With -s, how deep it got.
        assert statuses[200], f"{route} refused every request. It answered {dict(statuses)}."


def test_every_route(calm, subtests):
    fuzzer = Fuzzer(calm)
    del fuzzer.routes["GET /api/rooms/{code}/live"]  # A WebSocket.
    for route in fuzzer.routes:
        with subtests.test(route):
            fuzzer.check(route)


class Garbling(requests.adapters.HTTPAdapter):
    """Behind this, a route with a body can only refuse."""

    def send(self, request, **options):
        request.prepare_body(b"{", None)
        return super().send(request, **options)


def test_a_route_that_only_refuses_fails(calm):
    fuzzer = Fuzzer(calm)
    fuzzer.session.mount(f"{calm.url}api/rooms", Garbling())
    with pytest.raises(AssertionError, match=r"It answered \{422: \d+\}"):
        fuzzer.check("POST /api/rooms")
