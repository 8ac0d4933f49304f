"""The contract's routes, when all goes well."""

import json
import random
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urljoin

import pytest

from dond.record import move_from_json
from tests.helpers import NAMES, random_move
from tests.serving import ok, refusal
from tests.web.client import heard, new_token, pick, settled, watch

SWEETS = {"name": "Jar", "unit": "sweets", "amounts": [100, 200, 500, 900], "rounds": [1, 1]}


def stable(view):
    return view["seq"], view["finished"], view["scores"], view["turn"]


def test_a_room_from_opening_to_its_first_turn(server):
    room = server.room(names=(), start=False)
    assert stable(room.view) == (0, False, [], None)
    seated = [ok(room.post("seats", {"name": name})) for name in (" Zoë ", "李 🎉")]
    assert [each["seat"] for each in seated] == [0, 1]
    assert len({room.organiser, *(each["token"] for each in seated)}) == 3
    assert stable(room.view) == (0, False, [0, 0], None)
    view = room.organise("start")
    assert (view["seq"], view["turn"]["seat"], view["turn"]["moves"]) == (0, 1, ["pick"])
    assert settled(view) == settled(room.view)
    record = ok(room.get("record"))
    assert (record["players"], record["moves"]) == (["Zoë", "李 🎉"], [])
    assert record["options"] == {"counters": 5, "laps": 1}


@pytest.mark.parametrize(("mode", "people"), [("show", 3), ("duel", 2), ("cards", 3), ("kitty", 3)])
def test_a_whole_match_agrees_with_its_record_at_every_move(server, mode, people):
    room, chance = server.room(mode, NAMES[:people]), random.Random(mode)
    match, view = room.match, room.view
    with watch(room) as socket:
        assert settled(heard(socket)) == settled(view)
        while not view["finished"]:
            move = random_move(match, chance).given()
            before, body = view, {"seq": view["seq"], "move": move}
            view = ok(room.post("moves", body, room.tokens[move["seat"]]))
            assert heard(socket) == view
            reveals = [
                {key: frame[key] for key in ("type", "case", "prize")}
                for frame in view["frames"][1:]
            ]
            assert view["frames"][0]["type"] == move["type"]
            for each in move, *reveals:
                match = match.play(move_from_json(each))
            assert view["seq"] == len(match.moves)
            assert view["rev"] > before["rev"]
            assert (view["scores"], view["finished"]) == (list(match.scores), match.finished)
            if match.turn:
                assert view["turn"]["seat"] == match.turn.seat
                assert view["turn"]["moves"] == list(match.turn.moves)
    assert view["turn"] is None
    assert room.match == match
    assert len(ok(room.get("record"))["shuffles"]) == match.length


def test_a_room_takes_a_built_in_board_or_a_whole_one_and_options(server):
    assert server.room("cards").match.board.name == "uk"
    assert server.room("cards", board="quick").match.board.name == "quick"
    record = ok(server.room(board=SWEETS, options={"laps": 2}).get("record"))
    assert (record["board"], record["options"]) == (SWEETS, {"counters": 5, "laps": 2})


def test_a_board_is_never_a_path(server, tmp_path):
    path = tmp_path / "board.json"
    answers = []
    for _ in "before it exists", "after":
        answers.append(server.http.post("api/rooms", json={"mode": "duel", "board": str(path)}))
        path.write_text(json.dumps(SWEETS))
    assert refusal(answers[1]) == (422, "malformed")
    assert answers[0].text == answers[1].text


def test_seq_rises_with_moves_and_take_backs_alone_and_rev_with_everything(server):
    room = server.room()
    views = [room.view, room.move("pick", case=1)]
    ok(room.post("latecomers", {"name": "Xi", "token": new_token()}))
    views += [room.view, room.organise("take-back", {"seq": 1})]
    assert refusal(room.post("moves", pick(0), room.tokens[1])) == (409, "stale")
    views += [room.organise("end"), room.organise("rematch"), room.move("pick", case=1)]
    assert [view["seq"] for view in views] == [0, 1, 1, 2, 2, 2, 3]
    revs = [view["rev"] for view in views]
    assert revs == sorted(set(revs))


def test_a_double_tap_counts_once(server):
    room, joining = server.room(names=["Ann"], start=False), {"name": "Bo", "token": new_token()}
    with ThreadPoolExecutor(2) as taps:
        seats = list(taps.map(lambda _: ok(room.post("seats", joining))["seat"], range(2)))
        room.organise("start")
        moves = list(taps.map(lambda _: room.post("moves", pick(), joining["token"]), range(2)))
    assert seats == [1, 1]
    assert sorted(each.status_code for each in moves) == [200, 409]
    assert len(room.match.moves) == 1


def test_a_code_may_be_typed_in_lower_case_with_a_space(server):
    code = server.room().code
    typed = f"{code[:2]} {code[2:]}".lower()
    assert ok(server.http.get(f"api/rooms/{typed}"))["code"] == code
    assert server.http.get(typed).headers["location"] == f"./#/{code}"
    assert server.http.get(f"tv/{typed}").headers["location"] == f"../#/tv/{code}"


@pytest.mark.parametrize("path", ["kxrt/", "TV/kxrt", "Tv/KxRt/"])
def test_an_address_works_in_any_case_and_with_a_last_slash(server, path):
    asked = server.http.get(path)
    page = "#/tv/KXRT" if "v/" in path.lower() else "#/KXRT"
    assert (
        urljoin(f"http://host/dond/{path}", asked.headers["location"]) == f"http://host/dond/{page}"
    )


def test_health(server):
    assert ok(server.http.get("api/health")) == {"ok": True}


def test_a_wrong_path_or_method_has_the_contracts_form(server):
    for path in "api/nothing", "no/thing":
        assert refusal(server.http.get(path)) == (404, "no_route")
    for path, allowed in ("api/rooms", "POST"), ("openapi.json", "GET"):
        assert refusal(answer := server.http.put(path)) == (405, "no_route")
        assert allowed in answer.headers["allow"]
    assert server.http.head("api/health").status_code == 200
