"""The quiz, Q1 to Q5, as its screens meet it."""

import csv
import io
import json
from pathlib import Path

import pytest

from dond.rooms import log
from dond.rooms.results import totals
from dond.service.routes import ROUTES
from dond.service.routing import ROOM
from tests.serving import ok, refusal

TEAMS = ("Red", "Blue", "Green")
PHONE = "p" * 24


def questions(count, right="Oak"):
    choices = ["Oak", "Ash", "Elm", "Yew"]
    return [{"text": f"Tree {n}?", "choices": choices, "right": [right]} for n in range(count)]


class Class:
    def __init__(self, server, asked, teams=TEAMS, phones=()):
        plan = {"options": {"laps": 1}, "settings": {"everyone": True}}
        self.server, self.room = server, server.room("show", (), start=False, **plan)
        self.do, self.asked = self.room.organise, []
        quiz = {"format": "dond-quiz", "version": 1, "title": "Trees", "questions": asked}
        self.do("quiz", {"quiz": quiz})
        for name in teams:
            self.do("teams", {"name": name})
        for token in phones:
            ok(self.room.post("audience", {"name": token[0].upper(), "token": token}))

    @property
    def quiz(self):
        return self.room.view["quiz"]

    @property
    def facts(self):
        return self.server.run(self.server.service.rooms.find(self.room.code)).room

    @property
    def scores(self):
        return {row["Name"]: row for row in self.sheet()}

    def sheet(self, match=0):
        text = self.room.get(f"answers?match={match}", self.room.organiser).content
        return list(csv.DictReader(io.StringIO(text.decode("utf-8-sig"))))

    def plan(self, **changes):
        now = {key: self.quiz[key] for key in ("first", "count", "bonus", "fit")}
        return self.do("quiz-plan", now | changes)

    def start(self):
        self.do("start")
        self.choose()
        return self

    def choose(self):
        view = self.room.view
        move = {"type": view["turn"]["step"], "seat": 1, "case": view["turn"]["cases"][0]}
        return self.do("moves-for", {"seq": view["seq"], "move": move})

    def mark(self, *right):
        question = self.quiz["question"]
        self.asked.append(question["text"])
        ballot = {"ballot": question["ballot"]}
        if question["open"]:
            self.do("close-vote", ballot)
        for name in right:
            self.do("marks", {**ballot, "name": name, "right": True})
        self.do("leave-question", ballot)

    def play(self, right=TEAMS, dealing=(), until=lambda view: False):
        while not ((view := self.room.view)["finished"] or until(view)):
            if view["quiz"]["question"]:
                self.mark(*right)
            elif ballot := self.facts.audience.open_ballot:
                for name in dealing if ballot.kind == "offer" and ballot.round == 1 else ():
                    self.do("votes-for", {"ballot": ballot.number, "name": name, "answer": True})
                self.room.post("close-vote", {"ballot": ballot.number}, self.room.organiser)
            elif view["turn"]["step"] == "open":
                self.choose()
            else:
                self.server.wait(30)
        return self


def test_q1_every_team_answers_every_question_those_that_have_dealt_too(server):
    game = Class(server, questions(6), teams=["Red"], phones=[PHONE]).start()
    game.play(["Red"], until=lambda view: view["turn"]["step"] == "answer")
    ok(game.room.post("votes", {"ballot": game.room.view["seq"], "deal": True}, PHONE))
    game.play(until=lambda view: view["quiz"]["question"])
    question = game.quiz["question"]
    vote = {"ballot": question["ballot"], "answer": question["choices"].index("Oak")}
    assert refusal(game.room.post("votes", vote | {"answer": 4}, PHONE))[1] == "malformed"
    ok(game.room.post("votes", vote, PHONE))
    game.do("close-vote", {"ballot": question["ballot"]})
    assert game.quiz["question"]["told"] == "Right: P"
    assert ok(game.room.get("me", PHONE))["answer"]["right"] is True


def test_q3_a_team_that_loses_its_phone_carries_on_with_its_score(server):
    game = Class(server, questions(4), teams=["Red"], phones=[PHONE]).start()
    question = game.quiz["question"]
    vote = {"ballot": question["ballot"], "answer": question["choices"].index("Oak")}
    ok(game.room.post("votes", vote, PHONE))
    game.mark()
    before = game.scores["P"]
    game.do("remove", {"name": "P"})
    ok(game.room.post("audience", {"name": "P", "token": "q" * 24}))
    assert game.scores["P"] == before
    assert game.room.view["everyone"]["chooser"]["name"] == "P"


def test_q1_the_answer_is_shown_when_every_phone_has_chosen_and_waits_for_the_teacher(server):
    phones = [PHONE, "q" * 24]
    game = Class(server, questions(2), teams=(), phones=phones).start()
    server.watch(game.room, token=PHONE)
    vote = {"ballot": game.quiz["question"]["ballot"], "answer": 0}
    for token in phones:
        server.wait(300)
        assert game.quiz["question"]["open"]
        ok(game.room.post("votes", vote, token))
    server.wait(300)
    assert game.quiz["question"]["answer"] == "Oak"
    assert refusal(game.room.post("votes", vote, PHONE))[1] == "vote_closed"
    move = {"seq": game.room.view["seq"], "move": {"type": "open", "seat": 1, "case": 2}}
    assert refusal(game.room.post("moves-for", move, game.room.organiser))[1] == "voting"


def test_q2_the_next_team_in_turn_that_was_right_chooses_the_case(server):
    game = Class(server, questions(24)).start()  # Red has picked.
    for right in [("Red", "Green"), ("Blue", "Green"), ("Blue",), TEAMS, TEAMS]:
        game.mark(*right)
        game.choose()
    chose = [each.name for each in game.facts.audience.turns]
    assert chose == ["Red", "Green", "Blue", "Blue", "Green", "Red"]


def test_q2_if_none_was_right_the_case_is_chosen_at_random(server):
    game = Class(server, questions(10)).start()
    game.mark()
    server.wait(30)
    assert len(game.room.view["scene"]["opened"]) == 1
    assert game.facts.audience.turns[-1] is None
    assert game.quiz["question"]["heading"] == "Question 2 of 10"


@pytest.mark.parametrize(("bonus", "full_set"), [(None, 4_000), (0, 0), (2_550, 102)])
def test_q3_a_score_is_the_winnings_and_a_bonus_for_each_right_answer(server, bonus, full_set):
    game = Class(server, questions(4))
    game.plan(bonus=bonus)
    played = game.start().play(right=["Red", "Green"], dealing=["Red"]).room.match.games[0]
    amounts = played.setup.board.amounts
    offer, held = played.offers[0].amount / 100, amounts[played.own_prize] / 100
    assert amounts[-1] == 4_000_00
    scores = {name: float(row["Score"]) for name, row in game.scores.items()}
    assert scores == {"Red": offer + full_set, "Blue": held, "Green": held + full_set}


def test_q3_a_mark_is_mended_after_the_end_and_the_totals_follow(server):
    game = Class(server, questions(4)).start().play(right=["Red"])
    before = float(game.scores["Blue"]["Score"])
    third = ok(game.room.get("mark-sheet", game.room.organiser))["questions"][2]
    for name, right in [("Blue", True), ("Green", True), ("Red", False)]:
        game.do("marks", {"ballot": third["ballot"], "name": name, "right": right})
    server.restart()
    assert float(game.scores["Blue"]["Score"]) == before + 1_000
    assert [game.scores["Red"][f"Tree {n}?"] for n in range(4)] == ["1", "1", "0", "1"]
    assert [each["text"] for each in game.quiz["missed"]] == ["Tree 0?", "Tree 1?", "Tree 3?"]


@pytest.mark.parametrize("count", [1, 2, 3, 11])
def test_q4_a_game_has_two_more_prizes_than_questions(server, count):
    game = Class(server, questions(count)).start().play()
    assert len(game.room.match.board.amounts) == count + 2
    assert game.asked == [f"Tree {n}?" for n in range(count)]


def test_q4_the_teacher_chooses_how_many_and_the_rest_are_kept_for_the_next_game(server):
    game = Class(server, questions(5))
    assert "2 questions are kept" in game.plan(count=3)["quiz"]["summary"]
    for prizes in 4, 5:
        game.choose() if game.room.view["turn"] else game.start()
        game.play()
        assert len(game.do("rematch")["board"]["rungs"]) == prizes
    assert game.asked == [f"Tree {n}?" for n in range(5)]
    assert game.quiz["first"] == 0
    assert list(game.sheet(match=1)[0])[-3:] == ["Tree 3?", "Tree 4?", "Unit"]


def test_q4_more_questions_than_any_board_can_use_are_shared_among_games(server):
    game = Class(server, questions(50))
    assert (game.quiz["count"], game.quiz["most"]) == (25, 48)
    assert len(game.plan(count=48)["board"]["rungs"]) == 50
    assert game.plan(first=49)["quiz"]["count"] == 1


def test_q4_a_question_that_was_never_answered_is_kept_when_a_game_is_ended(server):
    game = Class(server, questions(10)).start()
    game.mark("Red")
    game.choose()
    game.do("end")
    assert [row["Score"] for row in game.sheet()] == ["1000.00", "0.00", "0.00"]
    assert game.do("rematch")["quiz"]["first"] == 1


@pytest.mark.parametrize(("count", "asked"), [(3, 3), (12, 8)])
def test_q4_on_a_chosen_board_the_questions_may_run_out_or_be_left_over(server, count, asked):
    game = Class(server, questions(count))
    game.do("plan", {"mode": "show", "board": "quick"})
    game.start().play(right=["Blue"])
    assert len(game.asked) == asked
    assert 100_000 <= float(game.scores["Blue"]["Bonus"]) < 100_000 + asked
    chose = [each.name for each in game.facts.audience.turns[1:]]
    assert chose == (["Blue"] * asked + ["Green", "Red", "Blue", "Green", "Red"])[:8]


def test_q5_every_question_is_asked_even_if_every_team_has_dealt(server):
    game = Class(server, questions(6)).start()
    game.play(dealing=TEAMS, until=lambda view: view["scene"]["deal"]).mark("Red")
    seq, boss = game.room.view["seq"], game.room.organiser
    skip = {"seq": seq, "move": {"type": "skip", "seat": 1}}
    for path, body in [("moves-for", skip), ("play-out", {"seq": seq})]:
        assert "questions still to be asked" in game.room.post(path, body, boss).text
    assert len(game.play().asked) == 6


def all_that_guests_get(server, asked):
    """Up to the showing of the first answer, and again once the game has been ended there."""
    server.chance.seed(1)
    game = Class(server, asked, phones=[PHONE])
    paths = [r.path[len(ROOM) + 1 :] for r in ROUTES if r.method == "GET" and ROOM in r.path]

    def look():
        return [game.room.get(path, token).text for path in paths for token in (None, PHONE)]

    with server.watching(game.room) as heard:
        got = look()
        ballot = game.start().quiz["question"]["ballot"]
        got += [game.room.post("votes", {"ballot": ballot, "answer": 0}, PHONE).text, *look()]
        mark = {"ballot": ballot, "name": "Red", "right": True}
        got += [game.room.post("marks", mark, token).text for token in (PHONE, game.room.organiser)]
        game.do("end")
        got += look()
    game.room.server.http.delete(
        f"api/rooms/{game.room.code}", headers={"Authorization": f"Bearer {game.room.organiser}"}
    )
    return json.dumps([got, heard])


def test_nothing_that_a_guest_can_get_depends_on_an_answer_that_has_not_been_shown(server):
    def quiz(right, secret):
        return [*questions(1, right), {"text": f"{secret}?", "choices": [], "right": [secret]}]

    got = all_that_guests_get(server, quiz("Oak", "Sap"))
    assert got == all_that_guests_get(server, quiz("Yew", "Bark"))
    assert "Tree 0?" in got
    assert "Sap" not in got


def test_the_right_answer_is_shown_in_every_place_and_stays_there_over_a_restart(server):
    game, places = Class(server, questions(20)).start(), set()
    for _ in range(20):
        game.play(until=lambda view: view["quiz"]["question"])
        question = game.quiz["question"]
        places.add(question["choices"].index("Oak"))
        game.mark("Red")
    assert places == {0, 1, 2, 3}
    before = game.facts
    server.restart()
    assert game.facts == before


@pytest.mark.parametrize(
    ("path", "body", "said"),
    [
        ("quiz-plan", {"first": 3, "count": 1, "bonus": None, "fit": True}, "no question 4"),
        ("quiz-plan", {"first": 0, "count": 49, "bonus": None, "fit": True}, "1 to 48"),
        ("quiz-plan", {"first": 0, "count": 1, "bonus": -1, "fit": True}, "bonus"),
        ("quiz-plan", {"first": 0, "count": 1, "bonus": "lots", "fit": True}, "not an amount"),
        ("plan", {"mode": "show", "options": {"laps": 2}}, "one game"),
        ("settings", {"everyone": False}, "one game"),
        ("teams", {"name": "Late"}, "at most 12"),
    ],
)
def test_what_a_quiz_cannot_be_is_refused(server, path, body, said):
    game = Class(server, questions(3), teams=[f"Team {n}" for n in range(12)])
    assert said in game.room.post(path, body, game.room.organiser).text


@pytest.mark.parametrize(("code", "typed"), [("en", "1,500"), ("de", "1.500")])
def test_a_typed_bonus_is_read_in_its_typists_language(server, code, typed):
    game = Class(server, questions(3))
    game.do(f"quiz-plan?lang={code}", {"first": 0, "count": 1, "bonus": typed, "fit": True})
    assert game.quiz["bonus"] == 150_000


def test_a_stored_quiz_opens():
    room = log.fold(
        "KXRT",
        json.loads((Path(__file__).parents[1] / "data/release-2/log-quiz.json").read_bytes()),
    )
    assert {team.name: score for team, score in totals(room, 0).items()} == {
        "Red": 210000,
        "Blue": 10000,
    }
