"""The page's own routes reach the room, and the view shows what they did."""

import pytest

from tests.serving import ok, refusal
from tests.web.client import new_token, pick


def names(view):
    return [seat["name"] for seat in view["seats"]]


def test_the_organiser_arranges_the_lobby(server):
    room = server.room("show", start=False, board="quick")
    assert names(room.organise("computers")) == ["Banker", "Ann", "Bo"]
    assert names(room.organise("order", {"names": ["Bo", "Banker", "Ann"]}))[0] == "Bo"
    assert names(room.organise("remove", {"name": "Banker"})) == ["Bo", "Ann"]
    view = room.organise("plan", {"mode": "duel", "options": {"laps": 2}})
    assert (view["mode"], view["board"]["name"], view["options"]["laps"]) == ("duel", "quick", 2)
    settings = room.organise("settings", {"title": " Fête ", "fast": True})["settings"]
    assert (settings["title"], settings["fast"], settings["timer"]) == ("Fête", True, 0)


def test_the_organiser_moves_for_someone_and_a_double_take_back_counts_once(server):
    room = server.room("cards")
    assert room.organise("moves-for", pick())["can_take_back"]
    room.move("open", case=2)
    room.organise("take-back", {"seq": 2})
    assert refusal(room.post("take-back", {"seq": 2}, room.organiser)) == (409, "stale")
    assert [move.type for move in room.match.moves] == ["pick"]


@pytest.mark.parametrize(
    ("games", "note"),
    [(1, "Ended after 1 of 4 games. The turns were not even."), (2, "Ended after 2 of 4 games.")],
)
def test_ending_early_puts_the_leader_on_the_podium(server, games, note):
    room = server.room(board="quick", options={"laps": 2})
    for amount in (900, 500)[:games]:
        room.until("offer")
        room.move("offer", amount=amount)
        room.move("deal", amount=amount)
    view = room.organise("end")
    assert (view["finished"], view["turn"], room.match.finished) == (True, None, False)
    assert view["podium"]["note"] == note
    assert view["podium"]["places"][0] == {"seat": 1, "place": 1, "text": "$9"}
    assert ok(room.get("sheet"))["gains"] == [["$0", "$9"], ["$5", "$0"]][:games]


def test_no_turn_is_promised_once_the_match_has_been_ended(server):
    room = server.room()
    roster = room.view["roster"]
    assert ok(room.get("me", room.tokens[0]))["seats"][0]["to_come"]
    assert room.organise("end")["roster"] > roster
    assert ok(room.get("me", room.tokens[0]))["seats"][0]["to_come"] == ""


def test_a_rematch_carries_every_token_along(server):
    room, late = server.room("cards"), new_token()
    ok(room.post("latecomers", {"name": "Xi", "token": late}))
    room.organise("end")
    assert names(room.organise("rematch")) == ["Ann", "Bo", "Xi"]
    assert ok(room.get("me", late))["seats"][0]["seat"] == 2
    assert room.move("pick", case=1)["turn"]["step"] == "open"
    assert len(ok(room.get("sheet"))["earlier"]) == 1
    room.organise("end")
    assert room.organise("rematch", {"lobby": True})["phase"] == "lobby"


def test_a_typed_amount_is_quoted_and_a_deal_is_for_the_amount_that_was_seen(server):
    room = server.room("show", board="quick")
    room.until("offer")
    assert ok(room.post("quote", {"text": "1.5k"}))["amount"] == 150_000
    assert ok(room.post("quote", {"text": "1.5m"}))["amount"] is None
    room.move("offer", amount=150_000)
    assert refusal(room.send("deal", amount=160_000)) == (422, "illegal")
    seq = room.move("deal", amount=150_000)["seq"]
    assert ok(room.post("play-out", {"seq": seq}, room.tokens[1]))["playing_out"]


def test_a_standing_guess_has_a_frame_of_its_own(server):
    room = server.room("kitty", ["Ann", "Bo", "Cy"])
    ok(room.post("standing-guess", {"seat": 2, "amount": 500}, room.tokens[2]))
    assert ok(room.get("me", room.tokens[2]))["seats"][0]["standing"] == "$5"
    room.move("pick", case=1)
    frames = room.move("open", case=2)["frames"]
    assert [frame["type"] for frame in frames] == ["open", "guess", "reveal"]
