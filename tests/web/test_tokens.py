"""Only the device that holds a seat moves for it."""

import subprocess
import sys
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait

from dond.rooms.codes import hashed
from dond.server import spare_key
from tests.serving import bearer, ok, refusal
from tests.web import database
from tests.web.client import claim, new_token, pick


def holds(room, token):
    me = ok(room.get("me", token))
    return me["organiser"], [each["seat"] for each in me["seats"]]


def claiming(room, secret):
    return room.post("claims", {"secret": secret, "token": new_token()})


def test_knowing_a_name_or_the_stored_hash_gives_nothing(server):
    room, token = server.room("cards", start=False), new_token()
    for route in "seats", "latecomers":
        assert refusal(room.post(route, {"name": "Bo", "token": token})) == (409, "name_taken")
    room.organise("start")
    assert refusal(room.post("seats", {"name": "Bo", "token": token})) == (409, "started")
    assert refusal(claiming(room, "Bo")) == (403, "no_pass")
    for guess in token, "Bo", hashed(room.tokens[1]):
        assert refusal(room.post("moves", pick(), guess)) == (401, "no_token")


def test_a_latecomer_watches_and_cannot_act(server):
    room, token = server.room(), new_token()
    ok(room.post("latecomers", {"name": "Xi", "token": token}))
    me = ok(room.get("me", token))
    assert (me["organiser"], me["seats"], me["latecomer"]) == (False, [], "Xi")
    assert refusal(room.post("moves", pick(), token)) == (403, "not_your_seat")
    assert refusal(room.post("hurry", None, token)) == (403, "not_playing")


def test_a_guest_cannot_leave_a_guess_or_play_out_for_another(server):
    room = server.room("kitty", ["Ann", "Bo", "Cy"])
    for route, body in ("standing-guess", {"seat": 2, "amount": 1}), ("play-out", {"seq": 0}):
        assert refusal(room.post(route, body, room.tokens[0])) == (403, "not_your_seat")


def test_a_pass_moves_a_seat_once_and_the_old_token_stops_working(loopback):
    room = loopback.room()
    issued = room.organise("passes", {"name": "Bo"})
    secret = issued["secret"]
    assert issued["url"] == f"{loopback.url}#/{room.code}/{secret}"
    assert holds(room, room.tokens[1]) == (False, [1])
    assert refusal(claiming(loopback.room(), secret)) == (403, "no_pass")
    token = claim(room, f"{secret[:5]} {secret[5:]}".lower())
    assert refusal(claiming(room, secret)) == (403, "no_pass")
    assert refusal(room.post("moves", pick(), room.tokens[1])) == (401, "no_token")
    assert holds(room, token) == (False, [1])
    assert ok(room.post("moves", pick(), token))["seq"] == 1


def test_a_pass_with_no_name_adds_an_organiser_once(loopback):
    room = loopback.room()
    secret = room.organise("passes")["secret"]
    assert holds(room, claim(room, secret)) == holds(room, room.organiser) == (True, [])
    assert refusal(claiming(room, secret)) == (403, "no_pass")


def test_a_seat_that_is_handed_on_leaves_its_token_nothing(server):
    room = server.room()
    room.organise("hand", {"name": "Bo"})
    view = room.organise("hand", {"name": "Ann", "character": "television"})
    assert [seat["kind"] for seat in view["seats"]] == ["computer", "shared"]
    assert [refusal(room.get("me", token)) for token in room.tokens] == [(401, "no_token")] * 2
    assert ok(room.post("moves", pick(), room.organiser))["seq"] == 1


def test_dond_organiser_takes_a_room_over_with_the_lost_devices_seats(server):
    room = server.room()
    room.organise("hand", {"name": "Ann"})
    command = [sys.executable, "-m", "dond", "organiser", room.code.lower(), "--data"]
    printed = subprocess.check_output([*command, server.folder], text=True)
    link, _, key = printed.split()[1].rpartition("/")
    assert link == f"{server.url}#/{room.code}"
    assert not any(key.encode() in path.read_bytes() for path in server.folder.iterdir())
    assert refusal(claiming(server.room(), key)) == (403, "no_pass")
    assert holds(room, claim(room, key)) == (True, [0])
    assert refusal(room.get("me", room.organiser)) == (401, "no_token")
    assert holds(room, room.tokens[1]) == (False, [1])
    assert refusal(claiming(room, key)) == (403, "no_pass")


def test_a_spare_key_works_once_though_two_devices_try_it_together(server):
    room = server.room()
    key = spare_key.cut(server.folder, room.code)
    with ThreadPoolExecutor(2) as devices, database.opened(server.folder) as lock:
        lock.execute("BEGIN IMMEDIATE")  # The first waits to be stored while the second arrives.
        tries = [devices.submit(claiming, room, key) for _ in range(2)]
        wait(tries, timeout=1, return_when=FIRST_COMPLETED)
        lock.rollback()
    assert sorted(each.result().status_code for each in tries) == [200, 403]


def test_a_spare_key_outlasts_a_failure_to_save_but_not_its_room(loopback):
    room = loopback.room()
    key = spare_key.cut(loopback.folder, room.code)
    with database.unwritable(loopback.folder):
        assert refusal(claiming(room, key)) == (503, "storage")
    token = claim(room, key)
    spare_key.cut(loopback.folder, room.code)
    ok(loopback.http.delete(f"api/rooms/{room.code}", headers=bearer(token)))
    assert spare_key.read(loopback.folder, room.code) is None
