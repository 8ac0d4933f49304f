"""A crash loses nothing, and a move that cannot be saved is not made."""

from tests.serving import ok, refusal
from tests.web import database
from tests.web.client import heard, pick, settled, watch


def test_kill_9_keeps_every_room_token_and_shuffle_and_computers_carry_on(own_server):
    waiting = own_server.room(names=["Ann"], start=False)
    over = own_server.room("show", board="quick")
    over.until(None)
    playing = own_server.room("kitty", ["Ann", "Bo", "Cy"])
    playing.until("answer")
    playing.organise("take-back", {"seq": playing.view["seq"]})
    playing.organise("hand", {"name": "Cy"})
    rooms = waiting, over, playing
    before = [(settled(room.view), room.get("record").text) for room in rooms]
    computers = own_server.room(names=(), start=False, settings={"fast": True})
    for route in "computers", "computers", "start":
        computers.organise(route)

    own_server.kill()
    stored = len(database.entries(computers, "move"))
    own_server.start()

    assert [(settled(room.view), room.get("record").text) for room in rooms] == before
    assert ok(waiting.get("me", waiting.tokens[0]))["seats"][0]["seat"] == 0
    assert over.organise("rematch")["phase"] == "playing"
    assert refusal(playing.get("me", playing.tokens[2])) == (401, "no_token")
    playing.tokens[2] = playing.organiser
    playing.until("guess")
    reveal = playing.move("pass")["frames"][-1]
    [shuffle] = database.entries(playing, "shuffle")
    assert reveal["prize"] == shuffle["deck"]["order"][reveal["case"] - 1]
    with watch(computers) as socket:
        seqs = [heard(socket)["seq"] for _ in range(2)]
    assert stored <= seqs[0] < seqs[1]
    assert own_server.log.read_text() == ""


def test_what_cannot_be_saved_is_refused_with_the_reason_and_changes_nothing(loopback):
    room, lobby = loopback.room(), loopback.room(names=(), start=False)
    with watch(room) as socket:
        before = heard(socket)
        with database.unwritable(loopback.folder):
            for answer in (
                room.post("moves", pick(), room.tokens[1]),
                lobby.post("seats", {"name": "Ann"}),
                loopback.http.post("api/rooms", json={"mode": "duel"}),
            ):
                assert refusal(answer) == (503, "storage")
                assert "the disk is full" in answer.text
            assert settled(room.view) == settled(before)
            assert lobby.view["seats"] == []
        view = ok(room.post("moves", pick(case=2), room.tokens[1]))
        assert heard(socket) == view
    assert [each["move"]["case"] for each in database.entries(room, "move")] == [2]
