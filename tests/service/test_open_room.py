"""A room in memory: write, then tell, and move when a move is due."""

import asyncio
import json

import pytest

from dond.rooms import log
from dond.rooms.automatic import THINKING
from dond.rooms.refusals import Refusal
from dond.service.exchange import Request
from dond.service.service import watching
from dond.words.language import ENGLISH
from tests.serving import ok, refusal
from tests.web.client import new_token, pick, settled


def request(room, route, body, token, **more):
    path = f"/api/rooms/{room.code}/{route}"
    return Request("POST", path, token=token, body=json.dumps(body).encode(), **more)


def test_a_change_is_stored_before_anyone_hears_of_it(server):
    room, stored = server.room(), []

    def screen(_):
        stored.append(log.fold(room.code, server.store.logs[room.code]).seq)

    async def move():
        with watching(await server.service.rooms.find(room.code), screen, ENGLISH):
            await server.service.answer(request(room, "moves", pick(), room.tokens[1]))

    server.run(move())
    assert stored == [0, 1]


def test_changes_that_arrive_together_are_decided_in_order_and_a_refusal_spoils_none(server):
    room = server.room()
    one, two = (request(room, "settings", {"title": t}, room.organiser) for t in ("One", "Two"))
    move = request(room, "moves", pick(), room.tokens[1])

    async def together():
        return await asyncio.gather(*map(server.service.answer, [one, move, move, two]))

    assert [answer.status for answer in server.run(together())] == [200, 200, 409, 200]
    view = room.view
    assert (view["seq"], view["settings"]["title"]) == (1, "Two")
    server.restart()
    assert settled(room.view) == settled(view)


def test_a_computer_that_cannot_save_says_so_and_tries_again(server):
    room = server.room()
    heard = server.watch(room)
    room.organise("hand", {"name": "Bo", "character": "television"})
    server.store.full = True
    server.wait(1)
    assert (heard[-1]["trouble"], heard[-1]["seq"]) == ("The disk is full.", 0)
    assert refusal(room.post("end", None, room.organiser)) == (503, "storage")
    server.store.full = False
    server.wait(6)
    assert (heard[-1]["trouble"], heard[-1]["seq"] > 0) == (None, True)


def test_a_computer_moves_though_a_pause_came_and_went_just_as_it_was_due(server):
    room = server.room()
    room.organise("hand", {"name": "Bo", "character": "television"})

    async def later(seconds, route, body):
        await asyncio.sleep(seconds)
        await server.service.answer(request(room, route, body, room.organiser))

    async def round_the_alarm():  # The last three wait together for the first to be stored.
        await asyncio.gather(
            later(THINKING - 0.0005, "settings", {"fast": True}),
            later(THINKING - 0.0002, "pause", {"paused": True}),
            later(THINKING + 0.0002, "pause", {"paused": False}),
        )

    server.run(round_the_alarm())
    server.wait(1)
    assert room.view["seq"] > 0


def test_a_caller_who_gives_up_leaves_the_room_sound(server):
    room = server.room()
    moving = server.service.answer(request(room, "moves", pick(), room.tokens[1]))
    with pytest.raises(TimeoutError):
        server.run(asyncio.wait_for(moving, 0.0005))
    server.wait(1)
    assert room.move("open", case=2)["seq"] == 3


def test_the_timer_runs_on_through_other_changes_stops_for_a_pause_and_then_moves(server):
    room = server.room(settings={"timer": 60})
    server.watch(room)
    server.wait(20)
    ok(room.post("latecomers", {"name": "Xi", "token": new_token()}))
    assert room.view["clock"] == pytest.approx(40_000, abs=50)
    assert room.organise("pause", {"paused": True})["clock"] is None
    server.wait(600)
    assert room.organise("pause", {"paused": False})["seq"] == 0
    server.wait(60.1)
    assert [move.type for move in room.match.moves] == ["pick"]


def dealt_with_a_human_banker(server, **settings):
    """The Banker is to say what they would have offered, and nobody is playing along yet."""
    room = server.room("show", board="quick", settings={"audience": True, **settings})
    server.watch(room)
    view = room.until("answer")
    room.organise("close-vote", {"ballot": view["seq"]})
    room.move("deal", amount=view["turn"]["deal"])
    for case in 5, 6:
        view = room.move("open", case=case)
    assert (view["turn"]["step"], view["turn"]["moves"]) == ("would_offer", ["offer", "pass"])
    return room


def test_with_an_audience_the_timer_names_the_figure_that_the_banker_may_not_pass_on(server):
    room = dealt_with_a_human_banker(server, timer=30)
    server.wait(25)
    ok(room.post("audience", {"name": "Zoë", "token": new_token()}))
    assert room.view["clock"] == pytest.approx(30_000, abs=50)  # The first to join resets it.
    server.wait(31)
    view = room.view
    assert (view["trouble"], view["audience"]["vote"]["open"]) == (None, True)
    assert room.match.moves[-1].type == "offer"


def sharp_to_offer(server):
    room = server.room(board="quick")
    room.until("offer")
    server.wait(60)
    room.organise("hand", {"name": "Ann", "character": "sharp"})
    return room


def test_a_computer_that_has_no_time_to_solve_moves_without(server):
    server.thinker.refusal = Refusal("too_long", "That would take too long.")
    room = sharp_to_offer(server)
    server.wait(1)
    assert (server.thinker.asked, room.view["turn"]["step"]) == (["move"], "answer")
    assert room.view["trouble"] == "The computer had no time to think, so that was a guess."


def test_a_computer_thinks_once_for_a_turn_and_stops_when_the_turn_has_gone(server):
    server.thinker.seconds = 100
    room = sharp_to_offer(server)
    server.wait(1)
    room.organise("settings", {"title": "Fête"})
    server.wait(1)
    assert (server.thinker.asked, server.thinker.dropped) == (["move"], 0)
    room.organise("end")
    server.wait(0)
    assert server.thinker.dropped == 1


def test_the_coach_stops_when_its_asker_has_gone(server):
    server.thinker.seconds = 100
    body = json.dumps({"board": "quick", "gone": [0, 1, 2], "offer": "1"}).encode()
    asked = Request("POST", "/api/coach/advice", body=body, gone=lambda: asyncio.sleep(2))
    assert server.run(server.service.answer(asked)).status != 200
    server.wait(0)
    assert (server.loop.now, server.thinker.dropped) == (2, 1)


def test_screens_hear_a_count_at_most_four_times_a_second(server):
    room = server.room("show", board="quick", settings={"audience": True})
    heard = server.watch(room)
    for number in range(100):
        ok(room.post("audience", {"name": f"Pupil {number}", "token": new_token()}))
        server.wait(0.009)
    server.wait(1)
    assert (len(heard), heard[-1]["audience"]["people"]) == (5, 100)


def test_an_idle_room_leaves_memory_unless_watched_and_comes_back_the_same(server):
    room, rooms = server.room(), server.service.rooms
    before = server.watch(room)[0]
    server.wait(10)
    rooms.let_idle_ones_go(5)
    assert rooms.in_memory(room.code)
    server.everyone_leaves()
    rooms.let_idle_ones_go(5)
    assert not rooms.in_memory(room.code)

    async def two_ask():
        return await asyncio.gather(rooms.find(room.code), rooms.find(room.code.lower()))

    first, second = server.run(two_ask())
    assert first is second
    assert room.view == before


def test_other_rooms_have_their_turn_while_a_long_log_is_read(server):
    long, short, answered = server.room(), server.room(), []
    server.store.logs[long.code] += ['{"kind": "ring"}'] * 1_000
    server.restart()

    async def view(room):
        await server.service.answer(Request("GET", f"/api/rooms/{room.code}"))
        answered.append(room)

    async def both():
        await asyncio.gather(view(long), view(short))

    server.run(both())
    assert answered == [short, long]
