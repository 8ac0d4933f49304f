"""The form of errors, and their order: 404, 401, 403, 409, 422."""

import pytest

from dond.server.invites import routes_for
from dond.server.network import Network
from dond.service.routes import ROUTES
from dond.service.routing import ROOM
from tests.serving import bearer, ok, refusal
from tests.web.client import pick, settled

IN_A_ROOM = [
    each for each in (*ROUTES, *routes_for(Network(None, 0))) if each.path.startswith(ROOM)
]
OPEN_TO_ANYONE = {
    "rules",
    "picture",
    "",
    "seats",
    "record",
    "latecomers",
    "claims",
    "quote",
    "sheet",
    "earlier",
    "earlier-record",
    "invite",
    "leaderboard",
    "audience",
}
OPEN_TO_GUESTS = {
    "own-games",
    "moves",
    "me",
    "hurry",
    "play-out",
    "standing-guess",
    "hint",
    "votes",
}


@pytest.fixture
def idle(server):
    """A started duel, in which nothing is ever accepted."""
    room = server.room()
    before = room.view
    yield room
    assert settled(room.view) == settled(before)


@pytest.mark.parametrize("route", IN_A_ROOM, ids=lambda route: route.name)
def test_the_room_and_then_the_token_are_checked_before_the_body(server, route):
    server.service.routes[route.method, route.path] = route
    room, stranger = server.room(), server.room(names=(), start=False).organiser

    def ask(code, token):
        url = route.path.format(code=code)
        return refusal(server.http.request(route.method, url, content="{", headers=bearer(token)))

    name = route.method if route.method == "DELETE" else route.path[len(ROOM) + 1 :]
    assert ask("AAAA", None) == (404, "no_room")
    if (route.method, name) == ("GET", "pictures"):
        return
    if name not in OPEN_TO_ANYONE:
        assert ask(room.code, None) == ask(room.code, stranger) == (401, "no_token")
    if name not in OPEN_TO_ANYONE | OPEN_TO_GUESTS:
        assert ask(room.code, room.tokens[0]) == (403, "not_organiser")


def test_a_move_with_every_fault_is_refused_for_each_in_turn(idle):
    ann, bo = idle.tokens
    assert refusal(idle.post("moves", pick(9, case="x"), "wrong")) == (401, "no_token")
    assert refusal(idle.post("moves", pick(9, case="x"), ann)) == (403, "not_your_seat")
    assert refusal(idle.post("moves", pick(9, case="x"), bo)) == (409, "stale")
    assert refusal(idle.post("moves", pick(0, case="x"), bo)) == (422, "malformed")
    assert refusal(idle.post("moves", pick(0, case=27), bo)) == (422, "illegal")
    assert refusal(idle.post("moves", pick(0, seat=0), ann)) == (422, "illegal")


def test_nobody_reveals_and_the_organiser_moves_only_by_their_own_route(idle):
    reveal = {"seq": 0, "move": {"type": "reveal", "case": 1, "prize": 25}}
    assert refusal(idle.post("moves", reveal, idle.tokens[1])) == (403, "not_your_seat")
    assert refusal(idle.post("moves-for", reveal, idle.organiser)) == (403, "not_your_seat")
    assert refusal(idle.post("moves", pick(), idle.organiser)) == (403, "not_your_seat")


def test_not_now_comes_before_malformed(server):
    room = server.room(names=["Ann"], start=False)
    assert refusal(room.post("start", None, room.organiser)) == (409, "too_few")
    assert refusal(room.get("record")) == (409, "not_started")
    assert refusal(room.post("moves", [], room.tokens[0])) == (409, "not_started")
    assert refusal(room.post("seats", {"name": " aNN "})) == (409, "name_taken")
    assert refusal(room.post("seats", {"name": "Ann", "token": 1})) == (409, "name_taken")
    ok(room.post("seats", {"name": "Bo"}))
    assert refusal(room.post("seats", [])) == (409, "full")
    room.organise("start")
    assert refusal(room.post("seats", [])) == (409, "started")
    assert refusal(room.post("start", None, room.organiser)) == (409, "started")
    room.organise("pause", {"paused": True})
    assert refusal(room.post("moves", [], room.tokens[0])) == (409, "paused")
    room.organise("end")
    assert refusal(room.post("moves", [], room.tokens[0])) == (409, "over")


@pytest.mark.parametrize(
    "body",
    [
        *(pick(seq) for seq in (False, 0.0, "0", None)),
        *(pick(case=case) for case in (True, 1.0, "1", None, [1])),
        *(pick(seat=seat) for seat in (True, 1.0, "1", None)),
        *(pick(type=type) for type in ("juggle", 1, None, ["pick"])),
        {"seq": 0},
        {"move": pick()["move"]},
        {"seq": 0, "move": "pick"},
        [],
        None,
    ],
    ids=str,
)
def test_a_move_is_read_strictly(idle, body):
    assert refusal(idle.post("moves", body, idle.tokens[1]))[0] == 422


@pytest.mark.parametrize(
    "body",
    [
        {},
        {"mode": "poker"},
        {"mode": ["duel"]},
        {"mode": "duel", "options": {"laps": True}},
        {"mode": "duel", "options": {"laps": 1.0}},
        {"mode": "duel", "options": {"kitty_750": "holder"}},
        {"mode": "duel", "options": []},
        {
            "mode": "duel",
            "board": {"name": "B", "unit": "x", "amounts": [True, 2, 3], "rounds": [1]},
        },
        {"mode": "duel", "settings": {"fast": 1}},
        {"mode": "kitty", "board": "uk"},
    ],
    ids=str,
)
def test_a_new_room_is_read_strictly(server, body):
    assert refusal(server.http.post("api/rooms", json=body)) == (422, "malformed")


def test_a_fault_is_named_by_its_field(server):
    answer = server.http.post("api/rooms", json={"mode": "duel", "board": 5})
    assert answer.json()["error"]["message"].startswith("board: ")


@pytest.mark.parametrize("name", ["", "  ", "x" * 31, "a\nb", 7, None])
def test_a_bad_name_is_refused(server, name):
    room = server.room(names=(), start=False)
    assert refusal(room.post("seats", {"name": name})) == (422, "malformed")


@pytest.mark.parametrize("content", [b"{", b"\xff\xff\xff", b"mode=duel", b'{"mode": "\\ud800"}'])
def test_a_body_that_cannot_be_read_is_malformed(server, content):
    assert refusal(server.http.post("api/rooms", content=content)) == (422, "malformed")
