"""The gamble and the last box through the API."""

import json

from tests.serving import ok, to_the_gamble


def test_a_twisted_game_outlives_a_restart_and_no_view_tells_the_box_beforehand(server):
    options = {"gamble": True, "last_box": "five"}
    room = server.room("show", board="quick", options=options, settings={"hints": True})
    heard = server.watch(room)
    to_the_gamble(room)
    assert room.move("offer_gamble")["scores"] == [0, 100_000]
    asked = room.move("gamble")
    told = json.dumps([heard, ok(room.get("record"))])
    server.restart()
    assert room.view["turn"] == asked["turn"]
    assert ok(room.get("hint", room.tokens[1]))["sentences"]
    view = room.move("buy")
    record = ok(room.get("record"))
    assert record["shuffles"][0]["salt"] not in told
    assert '"outcome"' not in told
    shown = view["frames"][-1]["outcome"]
    assert shown in asked["turn"]["outcomes"]
    assert shown["name"] == record["moves"][-1]["outcome"]
    assert view["scene"]["scores"][1] == shown["text"]
    assert room.match.finished
