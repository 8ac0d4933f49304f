"""Taking back, pausing and ending."""

from dond.rooms import automatic
from dond.rooms.commands import matches, seats
from dond.rooms.commands import play as playing
from dond.rules.moves import Move
from tests.rooms.driving import ask, dealt, lobby, play, refused, started, take_back, until, wait


def test_take_backs_undo_one_move_each_and_raise_seq():
    before = until(started(), "offer")
    offered = play(before, "offer", 500)
    once = ask(play(offered, "counter", 900), playing.take_back, None)
    twice = take_back(once)
    assert (once.match, twice.match) == (offered.match, before.match)
    assert (once.seq, twice.seq) == (before.seq + 3, before.seq + 4)


def test_a_take_back_never_crosses_a_reveal_from_the_deck():
    opened = play(play(started(), "pick", 1), "open", 2)
    assert refused(opened, playing.take_back, None) == "too_late"
    offered = play(until(opened, "offer"), "offer", 500)
    assert refused(take_back(offered), playing.take_back, None) == "too_late"
    assert (
        refused(play(offered, "deal"), playing.take_back, None) == "too_late"
    )  # It opened their case.
    assert refused(until(offered, None), playing.take_back, None) == "too_late"


def test_a_case_can_be_taken_back_until_it_is_revealed_and_the_deck_stays():
    picked = play(started("cards", 3), "pick", 1)
    back = ask(play(picked, "open", 2), playing.take_back, None)
    assert (back.match, back.decks) == (picked.match, picked.decks)


def test_a_take_back_undoes_the_computers_answer_with_the_persons_move():
    before = ask(until(started(), "offer"), seats.hand, name="Bo", character="television")
    answered = wait(play(before, "offer", 1))
    assert len(answered.match.moves) == len(before.match.moves) + 2
    assert take_back(answered).match == before.match


def test_taking_back_a_deal_takes_back_its_money_and_stops_the_playing_out():
    room = ask(dealt(started("show")), playing.play_out, None)
    assert room.match.scores == (0, 100_000)
    back = take_back(room)
    assert (back.match.scores, back.turn.step, back.playing_out) == ((0, 0), "answer", False)


def test_there_is_nothing_to_take_back_before_the_first_move():
    assert (
        refused(lobby(), playing.take_back, None)
        == refused(started(), playing.take_back, None)
        == "too_late"
    )


def test_a_pause_stops_people_computers_and_the_timer_and_makes_no_move_stale():
    timed = started(timer=30)
    for room in timed, ask(timed, seats.hand, name="Bo", character="television"):
        paused = ask(room, playing.pause, paused=True)
        assert refused(paused, playing.move_for, None, Move("pick", 1, 1)) == "paused"
        assert automatic.later(paused) is None
        resumed = ask(paused, playing.pause, paused=False)
        assert resumed.seq == room.seq
        assert wait(resumed).turn.step == "open"


def test_ending_early_keeps_the_scores_and_leaves_the_match_unfinished():
    room = ask(dealt(started("show", 3, timer=30)), playing.pause, paused=True)
    ended = ask(room, matches.end)
    assert (ended.phase, ended.turn, ended.paused) == ("over", None, False)
    assert (ended.match.scores, ended.match.finished) == ((0, 100_000, 0), False)
    assert automatic.later(ended) is None
    assert refused(ended, playing.move_for, None, Move("skip", 1)) == "over"
    assert refused(ended, playing.take_back, None) == "too_late"
    assert refused(ended, matches.end) == refused(ended, playing.pause, paused=True) == "over"


def test_a_lobby_cannot_be_paused_or_ended():
    assert (
        refused(lobby(), matches.end)
        == refused(lobby(), playing.pause, paused=True)
        == "not_started"
    )
