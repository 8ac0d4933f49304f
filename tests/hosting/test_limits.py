"""Past a limit comes a refusal in the contract's form. Real use never meets one."""

import http.client
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from dond import boards, files, record
from dond.rooms import audience, draw, growth, pictures
from dond.rooms.commands import seats
from dond.server import limits, workers
from dond.service import open_rooms, routing
from dond.service.routes import imports
from tests.hosting.servers import (
    HEAVY,
    MANUAL,
    altered,
    complaints,
    raw,
    unread_socket,
)
from tests.serving import bearer, eventually, ok, refusal
from tests.web import database
from tests.web.client import heard, new_token, watch

pytestmark = pytest.mark.slow

LOWERED = """
from dond.rooms import growth
from dond.server import limits, workers
from dond.service import open_rooms

limits.NEW_ROOMS, limits.WRONG_CODES, limits.SOCKETS = (10, 0.01), (3, 0.01), 3
growth.LARGEST_LOG, growth.MOST_MATCHES = 200_000, 3
open_rooms.MOST_ROOMS, workers.MOST_WAITING = 30, 1
"""
DUEL = {"mode": "duel"}


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    with altered(tmp_path_factory.mktemp("small") / "data", LOWERED) as server:
        yield server
        assert "Traceback" not in server.log.read_text()


def coming_from(server, address):
    return httpx.Client(base_url=server.url, headers={"X-Forwarded-For": address}, trust_env=False)


def answer_on(connection):
    answer = http.client.HTTPResponse(connection)
    answer.begin()
    return httpx.Response(answer.status, content=answer.read())


def refused_socket(room):
    with pytest.raises(InvalidStatus) as refused:
        watch(room).__enter__()
    answer = refused.value.response
    return refusal(httpx.Response(answer.status_code, content=bytes(answer.body)))


def head(path, *headers, method="POST"):
    return "\r\n".join([f"{method} {path} HTTP/1.1", "Host: localhost", *headers, "", ""]).encode()


def test_the_manual_states_the_limits_that_the_code_has():
    rows = MANUAL.read_text("utf-8").partition("## Limits")[2].splitlines()
    stated = [row.split(" | ")[1] for row in rows if row.startswith("|")][2:]
    files_read = (
        record.LARGEST,
        boards.LARGEST_WORKBOOK,
        boards.LARGEST_TEXT,
        imports.routes[0].largest,
    )
    in_mb = *files_read, boards.LARGEST_TEXT, limits.UPLOADS
    assert stated == [
        *(f"{size / 1000:g} kB" for size in (limits.HEAD, routing.LARGEST_BODY)),
        *(f"{size / 10**6:g} MB" for size in in_mb),
        f"{workers.MOST_WAITING}",
        *(f"{seconds} seconds" for seconds in workers.BUDGETS.values()),
        f"{files.DEEPEST} levels",
        f"{open_rooms.MOST_ROOMS:,}",
        *("{:,}, then {} a second".format(*at) for at in (limits.NEW_ROOMS, limits.WRONG_CODES)),
        f"{draw.MOST_IN_THE_HAT:,}",
        f"{growth.LARGEST_LOG / 10**6:g} MB",
        f"{pictures.LARGEST_PICTURES / 10**6:g} MB",
        f"{pictures.LARGEST_PICTURE / 1000:g} kB",
        f"{growth.MOST_MATCHES:,}",
        f"{audience.MOST_MEMBERS}",
        f"{seats.MOST_LATECOMERS}",
        f"{limits.SOCKETS:,}",
        f"{limits.SOCKETS_IN_A_ROOM}",
        f"{limits.SOCKET_MESSAGE:,} bytes",
        f"{limits.UNREAD // 10**6} MB",
        *(f"{seconds:g} seconds" for seconds in (limits.SILENCE, limits.IDLE)),
    ]


@pytest.mark.parametrize("sent", [bytes, lambda body: iter([body])], ids=["whole", "chunked"])
def test_a_body_may_be_as_large_as_the_limit_and_no_larger(calm, sent):
    body = json.dumps(DUEL).encode().ljust(routing.LARGEST_BODY)
    assert ok(calm.http.post("api/rooms", content=sent(body)))["code"]
    assert refusal(calm.http.post("api/rooms", content=sent(body + b" "))) == (413, "too_large")


@pytest.mark.parametrize(
    "begun",
    [
        head("/api/rooms", f"Content-Length: {10**18}"),
        head("/api/review", f"Content-Length: {record.LARGEST + 1}"),
        head("/api/boards/read", f"Content-Length: {boards.LARGEST_WORKBOOK + 1}"),
        head("/api/rooms/AAAA/pictures", f"Content-Length: {pictures.LARGEST_PICTURES + 1}"),
        head("/api/rooms/AAAA/quiz", f"Content-Length: {boards.LARGEST_TEXT + 1}"),
        head("/api/rooms", "Transfer-Encoding: chunked") + b"fffffff\r\n" + b" " * 65_000,
    ],
    ids=["body", "record", "workbook", "pictures", "quiz", "chunked"],
)
def test_a_body_that_is_too_large_is_refused_before_it_has_all_come(calm, begun):
    with raw(calm, begun) as connection:
        assert refusal(answer_on(connection)) == (413, "too_large")


def test_headers_have_an_end(calm):
    with raw(calm, b"GET / HTTP/1.1\r\nCookie: ".ljust(limits.HEAD + 1, b"a")) as connection:
        assert refusal(answer_on(connection)) == (431, "too_large")
    for _ in range(3):  # The count begins again with each request on a connection.
        assert ok(calm.http.get("api/health", headers={"Cookie": "a" * 40_000}))


def test_nesting(calm):
    def nested(levels):
        body = f'{{"mode": "duel", "more": {"[" * (levels - 1)}{"]" * (levels - 1)}}}'
        return calm.http.post("api/rooms", content=body)

    assert ok(nested(files.DEEPEST))["code"]
    for levels in files.DEEPEST + 1, 30_000:
        assert refusal(answer := nested(levels)) == (422, "malformed")
        assert "nested too deeply" in answer.text


def test_uploads_share_one_budget_and_give_it_back(calm):
    def review():
        return refusal(calm.http.post("api/review?game=x", content="{}"))

    begun = head("/api/boards/read", f"Content-Length: {boards.LARGEST_WORKBOOK}")
    with ExitStack() as stack:
        for _ in range(limits.UPLOADS // boards.LARGEST_WORKBOOK):
            stack.enter_context(raw(calm, begun))
        # One more each time, since an earlier review may have kept the last of them out.
        eventually(lambda: stack.enter_context(raw(calm, begun)) and review() == (429, "busy"))
        assert calm.room().move("pick", case=1)["seq"] == 1
    eventually(lambda: review() == (422, "malformed"))


@pytest.mark.parametrize(
    ("message", "code"),
    [(b"x" * 1001, 1009), ([b"x" * 600] * 2, 1009), (b"\xff", 1007)],
    ids=["large", "in-pieces", "not-text"],
)
def test_a_bad_message_closes_its_socket(calm, message, code):
    with watch(calm.room()) as socket:
        heard(socket)
        socket.send("x" * limits.SOCKET_MESSAGE)
        socket.send("ping")
        assert socket.recv(20) == "pong"
        with pytest.raises(ConnectionClosed) as closed:  # noqa: PT012 (either may see it)
            socket.send(message, text=True)
            socket.recv(20)
    assert closed.value.rcvd.code == code


def test_a_class_of_300_behind_one_address_gets_in_with_typos_and_reloads(calm):
    room = calm.room("show", board="quick", settings={"audience": True})
    tokens = [new_token() for _ in range(300)]
    with ExitStack() as stack:
        school = stack.enter_context(coming_from(calm, "192.0.2.1"))
        url = f"api/rooms/{room.code}"
        for number, token in enumerate(tokens):
            if number % 2:
                assert refusal(school.get(f"{url}A")) == (404, "no_room")
            ok(school.post(f"{url}/audience", json={"name": f"Pupil {number}", "token": token}))
        # Each has a socket, and one from before a reload that has not yet been missed.
        for _ in range(limits.SOCKETS_IN_A_ROOM):
            stack.enter_context(unread_socket(room))
        assert refused_socket(room) == (429, "too_many_sockets")
        assert len(ok(room.get("members", room.organiser))["names"]) == 300
        with watch(calm.room()) as other:
            assert heard(other)["seq"] == 0


def test_sockets_in_all(small):
    first, second = small.room(), small.room()
    with watch(first), watch(first), watch(second):
        assert refused_socket(second) == (429, "too_many_sockets")
    small.room().until("offer")  # By now the server has seen them close.
    with watch(second) as socket:
        assert heard(socket)["seq"] == 0


def test_wrong_codes_hold_up_strangers_at_that_address_and_nobody_else(small):
    room = small.room()
    url, wrong_pass = f"api/rooms/{room.code}", {"secret": "AAAA", "token": new_token()}
    with coming_from(small, "192.0.2.2") as guesser:
        assert refusal(guesser.post(f"{url}/claims", json=wrong_pass)) == (403, "no_pass")
        answers = [refusal(guesser.get("api/rooms/AAAA")) for _ in range(9)]
        assert answers == [(404, "no_room")] * 2 + [(429, "too_many_tries")] * 7
        assert refusal(guesser.get(url)) == (429, "too_many_tries")
        assert ok(guesser.get(url, headers=bearer(room.tokens[0])))["code"] == room.code
    assert room.view["code"] == room.code
    assert [line for line in complaints(small) if "wrong codes" in line] == [
        "WARNING /api/rooms/AAAA was refused to 192.0.2.2: "
        "Too many wrong codes. Try again in a moment."
    ]


def test_an_allowance_comes_back(monkeypatch):
    allowance, now = limits.Allowance(3, 2), 100.0
    monkeypatch.setattr(limits.time, "monotonic", lambda: now)
    for _ in range(3):
        allowance.spend("here")
    allowance.forget_the_quiet()
    assert allowance.is_spent("here")
    now += 0.5
    assert not allowance.is_spent("here")
    allowance.spend("here")
    assert allowance.is_spent("here")


def test_new_rooms_from_one_address_and_in_all(tmp_path):
    with altered(tmp_path / "rooms", LOWERED) as server:

        def opening(address, count):
            with coming_from(server, address) as client:
                return [client.post("api/rooms", json=DUEL) for _ in range(count)]

        for address in "192.0.2.1", "192.0.2.2", "192.0.2.3":
            *opened, refused = opening(address, 11)
            assert len({ok(each)["code"] for each in opened}) == 10
            assert refusal(refused) == (429, "too_many_rooms")
        [full] = opening("192.0.2.4", 1)
        assert refusal(full) == (429, "too_many_rooms")
        assert "This server is full" in full.text

        code, token = ok(opened[0]).values()
        deletion = head(f"/api/rooms/{code}", f"Authorization: Bearer {token}", method="DELETE")
        with database.opened(server.folder) as locked:  # So that both are under way at once.
            locked.execute("BEGIN IMMEDIATE")
            deletions = [raw(server, deletion) for _ in range(2)]
            for _ in range(3):
                ok(server.http.get(f"api/rooms/{code}"))
        for connection in deletions:
            with connection:
                assert ok(answer_on(connection)) == {}
        assert [each.status_code for each in opening("192.0.2.4", 2)] == [200, 429]


def test_the_coach_has_a_queue_with_an_end(small):
    body = {"board": "quick", "gone": [0, 1, 2], "offer": ""}
    with ThreadPoolExecutor(4) as threads:
        answers = list(
            threads.map(lambda _: small.http.post("api/coach/advice", json=body), range(4))
        )
    assert any(each.is_success for each in answers)
    assert {refusal(each) for each in answers if each.is_error} == {(429, "busy")}


def test_a_rooms_log_has_an_end_that_a_restart_keeps_and_its_match_can_be_finished(small):
    room = small.room("show", start=False, board=HEAVY, settings={"audience": True})
    room.organise("plan", {"mode": "show", "board": "quick"})
    room.organise("start")
    ok(room.post("audience", {"name": "Cy", "token": (voter := new_token())}))
    room.until("answer")
    room.organise("pause", {"paused": True})
    vote = {"ballot": room.view["seq"], "deal": True}
    answers = (room.post("votes", vote, voter) for _ in range(1000))
    assert refusal(next(each for each in answers if each.is_error)) == (429, "room_used_up")
    small.restart()
    assert refusal(room.post("votes", vote, voter)) == (429, "room_used_up")

    room.organise("pause", {"paused": False})
    assert refusal(room.post("pause", {"paused": False}, room.organiser)) == (429, "room_used_up")
    room.organise("close-vote", {"ballot": vote["ballot"]})
    assert room.until(None)["finished"]
    assert refusal(room.post("rematch", {}, room.organiser)) == (429, "room_used_up")


def test_a_room_has_only_so_many_matches(small):
    room = small.room()
    for route in "end", "rematch", "end", "rematch", "end":
        room.organise(route)
    assert refusal(room.post("rematch", {}, room.organiser)) == (429, "room_used_up")
