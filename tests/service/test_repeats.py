"""A request that the page sends again acts once."""

import asyncio
import json

import pytest

from dond.rooms.codes import hashed
from dond.service import repeats
from dond.service.exchange import Request

PAGE, OTHER_PAGE = "a" * 48, "b" * 48
POSITION = {"board": "quick", "gone": [0, 1, 2], "offer": "1"}


def post(path, body, number, token="", series=PAGE):
    once = f"{series}.{number}"
    return Request("POST", f"/api/{path}", {}, token, json.dumps(body).encode(), once=once)


def order(room, name, number, body=None, series=PAGE):
    return post(f"rooms/{room.code}/{name}", body or {}, number, room.organiser, series)


def send(server, request):
    return server.run(server.service.answer(request))


def code_in(answer):
    return json.loads(answer.content)["error"]["code"]


def acts_once(server, request):
    first = send(server, request)
    stored = {code: list(log) for code, log in server.store.logs.items()}
    assert first.status == 200, first
    assert send(server, request) == first
    assert server.store.logs == stored


def test_a_repeat_gets_the_first_answer_and_changes_nothing(server):
    acts_once(server, post("rooms", {"mode": "duel"}, 0))
    room = server.room("cards", start=False)
    for number, name in enumerate(["computers", "start", "end", "rematch"], 1):
        acts_once(server, order(room, name, number))
    acts_once(
        server, order(room, "ring", 5)._replace(method="DELETE", path=f"/api/rooms/{room.code}")
    )


def test_a_claim_is_not_told_that_its_own_pass_has_been_used(server):
    room = server.room()
    server.store.spare_keys[room.code] = hashed("BCDFGHJKMN")
    claim = {"secret": "BCDFGHJKMN", "token": "t" * 32}
    acts_once(server, post(f"rooms/{room.code}/claims", claim, 0))


def test_copies_that_arrive_together_act_once(server):
    room = server.room("cards", start=False)

    async def together():
        copies = [server.service.answer(order(room, "computers", 0)) for _ in range(3)]
        return [answer.status for answer in await asyncio.gather(*copies)]

    assert server.run(together()) == [200, 202, 202]
    assert len(room.view["seats"]) == 3


@pytest.mark.parametrize("arrived", [True, False])
def test_a_late_copy_does_not_undo_a_later_command(server, arrived):
    room = server.room()
    pause = order(room, "pause", 0, {"paused": True})
    if arrived:
        send(server, pause)
    send(server, order(room, "pause", 1, {"paused": False}))
    assert code_in(send(server, pause)) == "stale"
    assert not room.view["paused"]


def test_what_was_refused_does_not_act_when_it_comes_again(server):
    room = server.room(names=["Ann"], start=False)
    refused = send(server, order(room, "start", 0))
    assert code_in(refused) == "too_few"
    room.organise("computers", {})
    assert send(server, order(room, "start", 0)) == refused


def test_pages_do_not_get_each_others_answers(server):
    for series in PAGE, OTHER_PAGE:
        send(server, post("rooms", {"mode": "duel"}, 0, series=series))
    assert server.store.rooms == 2


def test_a_question_is_answered_afresh(server):
    room = server.room()
    look = Request("GET", f"/api/rooms/{room.code}", once=f"{PAGE}.0")
    send(server, look)
    room.organise("pause", {"paused": True})
    assert json.loads(send(server, look).content)["paused"]


def hung_up(request):
    return request._replace(gone=lambda: asyncio.sleep(1))


def test_slow_work_outlives_its_connection_while_the_page_asks_after_it(server):
    server.thinker.seconds = 25
    advice = hung_up(post("coach/advice", POSITION, 0))
    first = server.loop.create_task(server.service.answer(advice))
    server.wait(2)
    while (answer := send(server, advice)).status == 202:
        server.wait(2)
    assert (answer.status, answer) == (200, first.result())
    assert (server.thinker.asked, server.thinker.dropped) == (["study"], 0)


def test_slow_work_ends_when_nobody_asks_and_begins_again_if_somebody_does(server):
    server.thinker.seconds = 25
    advice = post("coach/advice", POSITION, 0)
    send(server, hung_up(advice))
    assert (server.loop.now, server.thinker.dropped) == (1 + repeats.GRACE, 1)
    assert send(server, advice).status == 200


def test_the_longest_silent_is_forgotten_and_one_page_cannot_push_out_another(server, monkeypatch):
    monkeypatch.setattr(repeats, "MEMORY", 2.5 * repeats.OVERHEAD)

    def open_room(series, number=0):
        return send(server, post("rooms", {"mode": "duel"}, number, series=series))

    first = open_room(PAGE)
    others = [open_room(OTHER_PAGE, number) for number in range(10)]
    assert open_room(PAGE) == first
    open_room("c" * 48)
    assert open_room(PAGE) == first
    assert open_room(OTHER_PAGE, 9) != others[9]


@pytest.mark.parametrize("once", ["1", "abc.1", f"{PAGE}.", f"{PAGE}.-1", f"{PAGE * 9}.1"])
def test_a_series_that_could_be_guessed_or_is_misshapen_is_refused(server, once):
    answer = send(server, post("rooms", {"mode": "duel"}, 0)._replace(once=once))
    assert (code_in(answer), server.store.rooms) == ("malformed", 0)
