"""Results stand, the timer is fair, and only those who should can hurry the room."""

import csv

import pytest

from dond import record
from tests.serving import ok, plain_move, refusal
from tests.web.client import new_token


def moves(room):
    return [move.type for move in room.match.moves]


def test_an_earlier_match_can_be_saved_and_reviewed_with_its_shuffles(server):
    room = server.room("show", board="quick")
    title = room.until(None)["podium"]["title"]
    saved = room.get("record").text
    assert room.organise("rematch", {"lobby": True})["earlier"] == 1
    server.restart()
    assert ok(room.get("earlier")) == {"results": [title], "current": False}
    assert room.get("earlier-record?match=0").text == saved
    assert ok(room.get("earlier-record?match=0"))["shuffles"]
    assert record.from_text(saved).finished
    assert ok(server.http.post("api/review", content=saved))["decisions"]
    assert refusal(room.get("earlier-record?match=2")) == (409, "not_started")


class Lesson:
    def __init__(self, server):
        self.room = server.room("show", board="quick", settings={"audience": True})

    def join(self, name):
        ok(self.room.post("audience", {"name": name, "token": (token := new_token())}))
        return token

    def vote(self, dealing=(), **hands):
        ballot = self.room.until("answer")["seq"]
        for token in dealing:
            ok(self.room.post("votes", {"ballot": ballot, "deal": True}, token))
        self.room.organise("close-vote", {"ballot": ballot, **({"hands": hands} if hands else {})})
        self.room.move("no_deal")

    def finish(self, step=None):
        while (turn := (view := self.room.view)["turn"]) and turn["step"] != step:
            if view["audience"]["vote"] and view["audience"]["vote"]["open"]:
                self.room.organise("close-vote", {"ballot": view["seq"]})
            self.room.move(**plain_move(turn))

    def results(self):
        rows = csv.reader(self.room.get("results", self.room.organiser).text.splitlines()[1:])
        return [tuple(row[:4]) for row in rows]


def test_a_removed_pupil_keeps_their_finished_games_and_has_no_later_ones(server):
    lesson = Lesson(server)
    lesson.vote([lesson.join("Zoë")])
    lesson.finish()
    lesson.room.organise("rematch")
    lesson.room.organise("remove", {"name": "Zoë"})
    lesson.join("Zoë")  # Another of that name.
    lesson.finish()
    assert lesson.results() == [("1", "Zoë", "1", "1"), ("2", "Zoë", "1", "")]
    assert [each["name"] for each in ok(lesson.room.get("leaderboard"))["standings"]] == ["Zoë"] * 2


def test_hands_that_are_not_counted_in_a_later_round_stay_in(server):
    lesson = Lesson(server)
    lesson.vote(deal=4, no_deal=6)
    lesson.vote(deal=1, no_deal=0)
    assert lesson.room.view["audience"]["vote"]["hands_in"] == 5
    lesson.finish()
    assert [row[2:] for row in lesson.results()] == [("4", "1"), ("1", "2"), ("5", "")]


def test_someone_who_joins_after_the_last_vote_is_not_scored_for_that_game(server):
    lesson = Lesson(server)
    lesson.join("Early")
    for _ in range(4):
        lesson.vote()
    lesson.room.until("answer")
    lesson.join("In time")
    lesson.finish("swap")
    lesson.join("Late")
    lesson.finish()
    assert [row[1] for row in lesson.results()] == ["Early", "In time"]


def test_a_take_back_after_a_time_out_undoes_that_move_alone(server):
    room = server.room(board="quick", settings={"timer": 10})
    server.watch(room)
    room.until("answer")
    server.wait(15)
    assert moves(room)[-2:] == ["offer", "no_deal"]
    room.organise("take-back", {"seq": room.view["seq"]})
    server.restart()
    assert moves(room)[-1] == "offer"


def test_after_a_pause_the_timer_goes_on_from_where_it_stopped(server):
    room = server.room(settings={"timer": 60})
    server.watch(room)
    for left in 45_000, 30_000:
        server.wait(15)
        room.organise("pause", {"paused": True})
        server.wait(600)
        assert room.organise("pause", {"paused": False})["clock"] == pytest.approx(left, abs=50)


def test_the_timer_runs_only_while_a_screen_is_connected(server):
    room = server.room(settings={"timer": 60})
    server.wait(600)
    assert server.watch(room)[0]["clock"] == pytest.approx(60_000, abs=50)
    server.wait(20)
    server.everyone_leaves()
    server.wait(600)
    assert server.watch(room)[0]["clock"] == pytest.approx(40_000, abs=50)
    server.wait(40.1)
    assert moves(room) == ["pick"]


def test_a_reveal_is_the_contestants_to_hurry_and_a_result_the_organisers(server):
    room = server.room(board="quick")
    banker, contestant = room.tokens

    def may_hurry():
        return [room.post("hurry", None, token).is_success for token in (banker, contestant)]

    room.until("swap")
    assert may_hurry() == [False, True]
    room.move("keep")  # They have now changed places, but the stage has yet to show it.
    assert may_hurry() == [False, True]
    server.wait(1)
    assert may_hurry() == [False, False]
    room.organise("hurry")
    assert may_hurry() == [True, False]


def test_a_lobby_says_when_its_organiser_has_gone(server):
    room = server.room(start=False)
    heard = server.watch(room, token=room.tokens[0])
    with server.watching(room, token=room.organiser):
        pass
    assert [view["lobby"]["unattended"] for view in heard] == [True, False, True]


def test_changing_the_game_brings_a_banker_and_takes_him_away(server):
    room = server.room(start=False)

    def seats(mode):
        return [(s["name"], s["kind"]) for s in room.organise("plan", {"mode": mode})["seats"]]

    guests = [("Ann", "phone"), ("Bo", "phone")]
    assert seats("show") == seats("show") == [("Banker", "computer"), *guests]
    assert seats("duel") == guests


def test_a_compere_who_changes_the_game_is_the_banker_no_more(server):
    room = server.room("show", (), start=False)
    room.organise("own-seat")
    assert [seat["name"] for seat in room.organise("plan", {"mode": "duel"})["seats"]] == ["Player"]


@pytest.mark.parametrize(
    "name", ["Ann  Lee", "ann\xa0lee", "Ａｎｎ\u3000Ｌｅｅ", "A\u200dnn Lee\u200b"]
)
def test_a_name_that_looks_like_anothers_is_taken_by_every_way_in(server, name):
    room = server.room("show", ["Ann Lee"], start=False, settings={"audience": True})
    for route in "seats", "latecomers", "audience":
        assert refusal(room.post(route, {"name": name, "token": new_token()})) == (
            409,
            "name_taken",
        )


def test_a_seat_is_taken_under_the_name_as_it_shows(server):
    room, body = server.room(names=(), start=False), {"name": "\u200bBo  Li", "token": new_token()}
    assert [ok(room.post("seats", body))["seat"] for _ in range(2)] == [0, 0]
    assert [seat["name"] for seat in room.view["seats"]] == ["Bo Li"]
