"""One room's trouble, or one client's, is nobody else's. What is not in use is let go."""

from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.hosting.servers import (
    HEAVY,
    altered,
    complaints,
    half_a_request,
    raw,
    unread_socket,
)
from tests.serving import eventually, ok, refusal
from tests.web import database
from tests.web.client import heard, settled, watch

pytestmark = pytest.mark.slow

IMPATIENT = """
import sys, weakref
from dond.bots import Computer
from dond.service.open_room import OpenRoom
from dond.server import limits, running

limits.IDLE, limits.SILENCE, running.TIDY_EVERY = 0.1, 1.5, 1
Computer.__call__ = lambda *_: 1 / 0
made = OpenRoom.__init__
def watched(open_room, room, *rest):
    made(open_room, room, *rest)
    weakref.finalize(open_room, print, f"- - {room.code} has left memory", file=sys.stderr)
OpenRoom.__init__ = watched
"""


@pytest.fixture(scope="module")
def impatient(tmp_path_factory):
    """It soon lets go of rooms and connections, and its computer players are broken."""
    with altered(tmp_path_factory.mktemp("impatient") / "data", IMPATIENT) as server:
        server.http.headers["Connection"] = "close"  # Or it might be cut just as it is reused.
        yield server
        assert "Traceback" not in server.log.read_text()


def leaves_memory(room, since=0):
    return eventually(lambda: f"{room.code} has left memory" in complaints(room.server)[since:])


def plays_through(server):
    return server.room("show", board="quick").until(None)["finished"]


def holds(server, client):
    """Whether the server's process still has its end of this connection."""
    port = f":{client.getsockname()[1]:04X}"
    with Path(f"/proc/{server.process.pid}/net/tcp").open() as table:
        return any(row[2].endswith(port) and row[9] != "0" for row in map(str.split, table))


def test_an_idle_room_is_freed_and_comes_back_with_its_tokens(impatient):
    room = impatient.room(board="quick")
    with watch(room):
        before, since = room.until("answer"), len(complaints(impatient))
    leaves_memory(room, since)
    assert settled(room.view) == settled(before)
    assert room.move("no_deal")["seq"] == before["seq"] + 1


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE entries SET entry = '{\"kind' WHERE room = ? AND rev = 2",
        'UPDATE entries SET entry = \'{"kind": "start"}\' WHERE room = ? AND rev = 1',
        "DELETE FROM entries WHERE room = ? AND rev = 1",
    ],
    ids=["torn", "impossible", "gap"],
)
def test_a_damaged_room_is_refused_and_kept_while_others_go_on(impatient, damage):
    def log():
        with database.opened(impatient.folder) as opened:
            return opened.execute("SELECT * FROM entries WHERE room = ?", [room.code]).fetchall()

    room = impatient.room(start=False)
    with watch(room):
        room.organise("start")
        since = len(complaints(impatient))
    leaves_memory(room, since)
    with database.opened(impatient.folder) as opened:
        opened.execute(damage, [room.code])
    before = log()
    assert refusal(room.get()) == refusal(room.post("end", {}, room.organiser)) == (503, "damaged")
    assert f"ERROR Room {room.code} cannot be read" in impatient.log.read_text()
    assert plays_through(impatient)
    assert log() == before


def test_a_bot_that_raises_stops_only_its_seat_and_the_organiser_moves_for_it(impatient):
    room = impatient.room(names=["Ann"], start=False)
    with watch(room) as socket:
        room.organise("computers")
        room.organise("start")
        while not (view := heard(socket))["trouble"]:
            pass
        assert view["trouble"] == "A computer player has failed. The organiser can move for it."
        said = f"ERROR Room {room.code}: an automatic move failed: ZeroDivisionError"
        assert said in impatient.log.read_text()
        assert plays_through(impatient)
        move = {"type": "pick", "seat": 1, "case": 1}
        assert room.organise("moves-for", {"seq": 0, "move": move})["seq"] == 1


@pytest.mark.needs("Linux")
def test_a_client_that_stops_reading_is_cut_off_and_holds_nobody_up(impatient):
    room = impatient.room("show", board=HEAVY)
    with unread_socket(room) as stalled, watch(room) as reading:
        heard(reading)
        assert holds(impatient, stalled)
        for _ in range(400):
            ok(room.post("hurry", token=room.organiser))
            assert heard(reading)["cue"] == "hurry"
        eventually(lambda: not holds(impatient, stalled))
        assert room.move("pick", case=1) == heard(reading)
    assert plays_through(impatient)


def test_silent_connections_are_closed_but_not_a_quiet_socket(impatient):
    room = impatient.room()
    with ExitStack() as stack:
        socket = stack.enter_context(watch(room))
        heard(socket)
        silent = raw(impatient), raw(impatient, b"GET / HT"), half_a_request(impatient)
        for connection in map(stack.enter_context, silent):
            assert connection.recv(1) == b""
        assert room.move("pick", case=1) == heard(socket)
