"""Calling the offers. In the first game Ann banks and Bo plays, holding the lowest prize."""

import json
from pathlib import Path

import pytest

from dond import DondError
from dond.rooms import calls, log
from dond.rooms.automatic import follow
from dond.rooms.commands import Caller, matches, seats, votes
from dond.rooms.pace import pace
from dond.rooms.schedule import Moment, Played
from dond.views.frames import frame
from dond.views.me import holdings
from dond.views.room import render
from dond.views.sheet import score_sheet
from dond.words.language import ENGLISH
from tests.rooms.driving import (
    CHANCE,
    ask,
    next_game,
    play,
    refused,
    started,
    take_back,
    until,
)


def offered(amount=100_000, mode="cards", people=3, **settings):
    room = started(mode, people, "quick", {"counters": 2}, **{"phones": True, **settings})
    room = ask(room, seats.come_late, "Zoe", by="Zoe")
    return play(until(room, "offer"), "offer", amount)


def call(room, **answers):
    for name, deal in answers.items():
        room = ask(room, votes.vote, room.seq, deal, by=name)
    return room


def shown(room):
    return frame(Played(room, pace(room)), None, ENGLISH)


def answered(room, kind="no_deal"):
    return shown(play(room, kind)).get("calls")


def tally(room):
    return [tuple(each.values()) for each in score_sheet(room, ENGLISH)["calls"]]


def test_only_those_with_no_part_and_a_phone_of_their_own_may_call():
    room = offered()
    assert [name for name in (*room.names, "boss") if calls.caller(room, name)] == ["Cy", "Zoe"]
    assert refused(room, votes.vote, room.seq, True, by="Bo") == "vote_closed"
    assert calls.caller(next_game(room), "Ann") == "Ann"
    shared = offered(people=4)
    for name in shared.names[2:4]:
        shared = ask(shared, seats.hand, name)
    assert calls.caller(shared, "boss") is None
    with pytest.raises(DondError, match="not one of the answers"):
        call(room, Cy="swap")


def test_a_room_with_no_phones_has_no_calls():
    room = offered(phones=False)
    assert holdings(room, "Cy", ENGLISH)["caller"] is None
    assert refused(room, votes.vote, room.seq, True, by="Cy") == "vote_closed"


def test_a_call_is_secret_until_the_bargaining_is_over():
    room = offered()
    deal, stay = call(room, Cy=True), call(room, Zoe=False)

    def told(room):
        view = render(Moment.of(room, 0), ENGLISH)
        return view, score_sheet(room, ENGLISH), holdings(room, "Bo", ENGLISH), shown(room)

    assert told(deal) == told(stay)
    assert told(play(deal, "counter", 200_000)) == told(play(stay, "counter", 200_000))
    assert holdings(deal, "Cy", ENGLISH)["caller"] == {"ballot": room.seq, "vote": True}
    text = "On the phones: 1 for deal, and 1 for no deal."
    assert answered(call(deal, Zoe=False)) == {"text": text, "deal": 1, "no_deal": 1}
    assert answered(room) is None


def test_neither_the_game_nor_its_timer_waits_for_a_call():
    room = offered(timer=10)
    moment = Moment.of(room, 0).attended(0, frozenset(["Bo"]))
    steps = follow(room, votes.vote(room, Caller("Cy", CHANCE), room.seq, True), CHANCE)
    assert moment.after(steps, 4).due.at == moment.due.at == 10
    assert steps[-1].room.turn == room.turn
    assert refused(play(room, "no_deal"), votes.vote, room.seq, True, by="Cy") == "vote_closed"


def test_a_changed_offer_is_called_again_and_the_last_call_counts():
    first = call(offered(50), Cy=False, Zoe=False)
    room = play(play(first, "counter", 900_000), "offer", 500_000)
    assert holdings(room, "Cy", ENGLISH)["caller"]["vote"] is None
    assert refused(room, votes.vote, first.seq, True, by="Cy") == "vote_closed"
    room = call(call(room, Cy=False), Cy=True)
    assert answered(room)["deal"] == answered(room)["no_deal"] == 1
    # The case holds 100: more than Zoe turned down, and less than Cy took.
    assert tally(next_game(room)) == [("Cy", 1, 1), ("Zoe", 1, 1)]


def test_calls_go_with_an_offer_that_is_taken_back_and_stay_when_its_answer_is():
    room = call(offered(), Cy=True)
    assert answered(take_back(play(room, "no_deal")))["deal"] == 1
    again = play(take_back(room), "offer", 100_000)
    assert answered(again) is None
    assert refused(again, votes.vote, room.seq, True, by="Cy") == "vote_closed"


def test_the_result_names_who_called_best_and_no_score_changes():
    room = call(offered(), Cy=True, Zoe=False)
    room = call(until(play(room, "no_deal"), "answer"), Cy=True, Zoe=True)
    assert tally(room) == []  # It would tell what the case holds.
    over = next_game(ask(room, seats.hand, "Cy", "bold"))
    best = "Best at calling the offers, with 2 of 2 right: Cy."
    assert shown(over)["ending"]["callers"] == best
    assert tally(over) == [("Cy", 2, 2), ("Zoe", 1, 2)]
    quiet = next_game(offered())
    assert over.match.scores == quiet.match.scores
    assert "callers" not in shown(quiet)["ending"]
    assert tally(ask(ask(over, matches.end), matches.rematch)) == []


def test_a_stored_call_opens():
    lines = json.loads((Path(__file__).parents[1] / "data/release-2/log-calls.json").read_bytes())
    room = log.fold("KXRT", lines)
    assert holdings(room, "Cy", ENGLISH)["caller"] == {"ballot": room.seq, "vote": True}
    assert answered(room)["deal"] == 1
