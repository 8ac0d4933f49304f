import csv

import pytest

from dond import DondError
from dond.rooms import automatic
from dond.rooms.audience import Hands
from dond.rooms.commands import play as playing
from dond.rooms.commands import seats, votes
from dond.views.audience import audience_view
from dond.views.leaderboard import leaderboard, results_rows
from dond.words.language import ENGLISH
from dond.words.spreadsheet import to_csv
from tests.rooms.driving import ask, lobby, play, refused, started, take_back, until

PUPILS = ("=1+1", "Zoë", "007")


def lesson(pupils=PUPILS):
    """The contestant's case holds $1."""
    room = started("show", 2, "quick", audience=True)
    for name in pupils:
        room = ask(room, votes.play_along, name, by=name)
    return room


def offered(room, amount):
    while room.turn.step in ("pick", "open"):
        room = play(room, room.turn.step, room.turn.cases[0])
    return play(room, "offer", amount)


def vote(room, device, deal):
    return ask(room, votes.vote, room.audience.open_ballot.number, deal, by=device)


def close(room, **hands):
    return ask(
        room, votes.close_vote, room.audience.open_ballot.number, Hands(**hands) if hands else None
    )


def test_the_game_waits_for_the_vote_and_only_a_count_is_shown():
    room = offered(lesson(), 500)
    assert refused(room, playing.move_for, None, room.turn.move("deal")) == "voting"
    dealing, staying = (audience_view(vote(room, "Zoë", deal), ENGLISH) for deal in (True, False))
    assert dealing == staying
    assert dealing["vote"]["text"] == "1 of 3 has chosen"


def test_a_first_deal_is_a_result_and_the_rest_get_the_case():
    room = close(vote(vote(offered(lesson(), 500), "=1+1", True), "Zoë", False))
    room = offered(play(room, "deal"), 900)
    assert refused(room, votes.vote, room.seq, True, by="=1+1") == "dealt"
    room = close(vote(vote(vote(room, "007", True), "007", False), "Zoë", True))
    while room.turn:
        room = close(offered(room, 2_000))
    standings = [(each["name"], each["text"]) for each in leaderboard(room, ENGLISH)["standings"]]
    assert standings == [("Zoë", "$9"), ("=1+1", "$5"), ("007", "$1")]
    rows = list(csv.reader(to_csv(results_rows(room, ENGLISH)).splitlines()))
    assert [row[1:5] for row in rows[1:]] == [
        ["'=1+1", "1", "1", "5.00"],
        ["Zoë", "1", "2", "9.00"],
        ["'007", "1", "", ""],
    ]


def test_the_playing_out_has_every_offer_and_no_skip_until_everyone_has_dealt():
    room = play(close(offered(lesson(["Zoë"]), 500)), "deal")
    with pytest.raises(DondError, match="Others are still in"):
        play(room, "skip")
    for case in 5, 6:
        room = play(room, "open", case)
    assert room.turn.moves == ("offer",)
    room = close(vote(offered(room, 700), "Zoë", True))
    assert "skip" in room.turn.moves


def test_the_last_case_stays_shut_until_the_last_vote_has_closed():
    room = play(close(offered(lesson(), 500)), "deal")
    for _ in range(3):
        room = close(offered(room, 500))
    room = offered(room, 500)
    assert (room.match.game.own_prize, automatic.later(room)) == (None, None)
    assert close(room).match.finished


def test_hands_cannot_outnumber_those_who_were_still_in():
    room = offered(play(close(offered(lesson([]), 500), deal=4, no_deal=6), "no_deal"), 600)
    with pytest.raises(DondError, match="too many hands: only 6 were still in"):
        close(room, deal=5, no_deal=2)
    assert close(room).audience.ballots[-1].split == (0, 6)


def test_a_vote_is_taken_back_with_its_offer():
    room = vote(offered(lesson(), 500), "Zoë", True)
    old = room.audience.open_ballot.number
    room = offered(take_back(room), 600)
    assert room.audience.open_ballot.votes == {}
    assert refused(room, votes.vote, old, True, by="Zoë") == "vote_closed"


def test_someone_removed_has_no_vote_and_no_result():
    room = close(ask(vote(offered(lesson(), 500), "Zoë", True), seats.remove, name="Zoë"))
    assert (room.audience.ballots[-1].split, room.knows("Zoë")) == ((0, 2), False)


def test_someone_who_joins_after_a_game_has_no_result_in_it():
    room = play(close(vote(offered(lesson(["Zoë"]), 500), "Zoë", True)), "deal")
    room = ask(until(room, None), votes.play_along, "Late", by="late")
    assert [each["name"] for each in leaderboard(room, ENGLISH)["standings"]] == ["Zoë"]


def test_three_hundred_get_nicknames_of_their_own_and_no_more_get_in():
    room = started("show", 2, "quick", audience=True, nicknames=True)
    for number in range(300):
        room = ask(room, votes.play_along, "", by=str(number))
    assert refused(room, votes.play_along, "One more", by="more") == "full"


def test_only_the_television_game_with_no_counters_has_an_audience():
    with pytest.raises(DondError, match="only in the television game"):
        lobby("duel", audience=True)
