"""The WebSocket, and the frames that screens play."""

import json

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests.serving import bearer, ok, refusal
from tests.web.client import heard, pick, settled, watch


def test_every_socket_hears_the_view_on_connecting_and_each_change_but_no_refusal(server):
    room = server.room(names=["Ann"], start=False)
    with watch(room) as first, watch(room) as second:
        views = [room.view]
        bo = ok(room.post("seats", {"name": "Bo"}))["token"]
        views += [room.view, room.organise("start")]
        assert refusal(room.post("moves", pick(case=0), bo)) == (422, "illegal")
        views.append(ok(room.post("moves", pick(), bo)))
        for socket in first, second:
            assert [settled(heard(socket)) for _ in views] == list(map(settled, views))


def test_a_new_socket_and_a_take_back_jump_to_the_present(server):
    room = server.room()
    room.move("pick", case=1)
    with watch(room) as socket:
        room.organise("take-back", {"seq": 1})
        for seq in 1, 2:
            view = heard(socket)
            assert (view["seq"], view["cue"], view["frames"]) == (seq, "jump", [])


def test_a_games_last_frames_show_that_game_though_the_view_is_the_next(server):
    room = server.room(board="quick")
    room.until("swap")
    view = room.move("keep")
    keep, own, other = frames = view["frames"]
    assert [frame["type"] for frame in frames] == ["keep", "reveal", "reveal"]
    assert [len(frame["scene"]["opened"]) for frame in frames] == [8, 9, 10]
    assert [frame["scene"]["game"] for frame in frames] == [0, 0, 0]
    assert (keep["prize"], keep["scene"]["scores"]) == (None, ["$0", "$0"])
    assert (keep["ending"], own["ending"], other["ending"]["prize"]) == (None, None, own["prize"])
    assert view["scene"]["game"] == 1


def test_a_hurry_reaches_every_screen_and_changes_nothing(server):
    room = server.room()
    with watch(room) as socket:
        before = heard(socket)
        ok(room.post("hurry", None, room.tokens[1]))
        view = heard(socket)
    assert (view["cue"], settled(view)) == ("hurry", settled(before))


def test_a_socket_may_say_that_it_is_the_organisers(server):
    room = server.room(start=False)
    with watch(room) as guest:
        with watch(room) as organiser:
            organiser.send(f"ping {room.organiser}")
            told = [heard(guest), heard(guest)]
        told.append(heard(guest))
    assert [view["lobby"]["unattended"] for view in told] == [True, False, True]


def test_a_socket_answers_a_ping_and_cannot_move(server):
    room = server.room()
    with watch(room) as socket:
        heard(socket)
        socket.send(json.dumps(pick()))
        socket.send("ping")
        assert socket.recv(timeout=20) == "pong"
    assert room.view["seq"] == 0


def test_a_socket_to_no_room_is_refused_in_the_contracts_form_with_nothing_logged(server):
    logged = server.log.read_text()
    url = f"ws{server.url[4:]}api/rooms/AAAA/live"
    with pytest.raises(InvalidStatus) as refused, connect(url, proxy=None):
        pass
    answer = refused.value.response
    assert (answer.status_code, json.loads(answer.body)["error"]["code"]) == (404, "no_room")
    ok(server.http.get("api/health"))
    assert server.log.read_text() == logged


def test_deleting_a_room_closes_its_sockets(server):
    room = server.room()
    with watch(room) as socket:
        heard(socket)
        ok(server.http.delete(f"api/rooms/{room.code}", headers=bearer(room.organiser)))
        with pytest.raises(ConnectionClosed):
            heard(socket)
    assert refusal(room.get()) == (404, "no_room")
