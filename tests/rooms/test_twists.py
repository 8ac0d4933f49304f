"""The gamble and the last box in a room."""

import pytest

from dond.rooms import automatic
from dond.rooms.commands import play as playing
from dond.rooms.commands import seats, votes
from dond.rooms.prizes_won import prizes_won
from dond.rooms.results import results
from dond.rules.errors import IllegalMove
from dond.rules.moves import Move
from tests.rooms.driving import (
    ask,
    dealt,
    last_moves,
    play,
    refused,
    started,
    take_back,
    until,
    wait,
)

TWISTS = {"gamble": True, "last_box": "five"}


def played_out(**settings):
    room = dealt(started("show", 2, "quick", TWISTS, **settings))
    room = ask(room, playing.play_out, room.seq)
    while room.playing_out:
        room = wait(room)
    return room


def test_s2_playing_out_stops_for_a_person_to_offer_the_gamble():
    room = played_out(automatic=True)
    assert "offer_gamble" in room.turn.moves
    assert automatic.later(room) is None
    assert not ask(room, playing.play_out, room.seq).playing_out


def test_s2_a_case_that_a_gamble_won_goes_home():
    room = play(play(played_out(automatic=True), "offer_gamble"), "gamble")
    assert prizes_won(room.match) == [0]


def test_the_timer_never_gambles_or_buys():
    room = wait(play(played_out(automatic=True, timer=10), "offer_gamble"))
    assert last_moves(wait(room), 5) == ["pass", "reveal", "reveal", "pass", "unbox"]


def test_s3_a_purchase_can_be_taken_back_only_until_the_box_is_open():
    room = until(started("show", 2, "quick", TWISTS), "last_box")
    held = play(room._replace(settings=room.settings._replace(dealer="held")), "buy")
    assert take_back(held).match == room.match
    assert (
        refused(held, playing.move_for, held.seq, Move("unbox", outcome="double"))
        == "not_your_seat"
    )
    opened = ask(held, playing.reveal, held.seq, outcome="double")
    assert opened.match == play(room, "buy").match
    assert opened.match.game.outcome != "double"  # The deck's, whatever the organiser says.
    assert refused(opened, playing.take_back, opened.seq) == "too_late"


def test_s3_with_real_boxes_the_organiser_says_the_outcome_and_may_correct_it():
    room = until(started("show", 2, "quick", TWISTS), "last_box")
    room = play(room._replace(settings=room.settings._replace(dealer="boxes"), decks={}), "buy")
    with pytest.raises(IllegalMove, match='needs "outcome"'):
        ask(room, playing.reveal, room.seq, 3)
    room = take_back(ask(room, playing.reveal, room.seq, outcome="nothing"))
    assert ask(room, playing.reveal, room.seq, outcome="double").match.scores == (0, 2_00)


def test_those_who_play_along_get_their_last_offer_and_no_share_in_the_twists():
    room = ask(
        started("show", 2, "quick", TWISTS, audience=True), votes.play_along, "Zed", by="Zed"
    )
    room = ask(room, seats.hand, "Ann", "television")
    while room.turn.step != "last_box":
        turn = room.turn
        if ballot := room.audience.open_ballot:
            room = ask(room, votes.close_vote, ballot.number)
        elif turn.seat == 0:
            room = wait(room)
        else:
            room = play(room, "deal") if turn.deal else play(room, turn.step, turn.cases[0])
    assert [each.round for each in room.audience.ballots] == [1, 2, 3, 4, 5]
    assert room.turn.moves == ("buy", "pass")
    [(_, _, [outcome])] = results(play(room, "buy"))
    assert outcome.won == 1_00
