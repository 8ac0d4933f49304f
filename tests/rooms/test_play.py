"""Taking back, pausing and ending."""

from dond.rooms import automatic
from tests.rooms.driving import dealt, enter, lobby, play, refused, started, until, wait


def test_take_backs_undo_one_move_each_and_raise_seq():
    before = until(started(), "offer")
    offered = play(before, "offer", 500)
    once = enter(play(offered, "counter", 900), "take_back")
    twice = enter(once, "take_back")
    assert (once.match, twice.match) == (offered.match, before.match)
    assert (once.seq, twice.seq) == (before.seq + 3, before.seq + 4)


def test_a_take_back_never_crosses_a_reveal_from_the_deck():
    opened = play(play(started(), "pick", 1), "open", 2)
    assert refused(opened, "take_back") == "too_late"
    offered = play(until(opened, "offer"), "offer", 500)
    assert refused(enter(offered, "take_back"), "take_back") == "too_late"
    assert refused(play(offered, "deal"), "take_back") == "too_late"  # It opened their case.
    assert refused(until(offered, None), "take_back") == "too_late"


def test_a_case_can_be_taken_back_until_it_is_revealed_and_the_deck_stays():
    picked = play(started("cards", 3), "pick", 1)
    back = enter(play(picked, "open", 2), "take_back")
    assert (back.match, back.decks) == (picked.match, picked.decks)


def test_a_take_back_undoes_the_computers_answer_with_the_persons_move():
    before = enter(until(started(), "offer"), "hand", name="Bo", character="television")
    answered = wait(play(before, "offer", 1))
    assert len(answered.match.moves) == len(before.match.moves) + 2
    assert enter(answered, "take_back").match == before.match


def test_taking_back_a_deal_takes_back_its_money_and_stops_the_playing_out():
    room = enter(dealt(started("show")), "play_out")
    assert room.match.scores == (0, 100_000)
    back = enter(room, "take_back")
    assert (back.match.scores, back.turn.step, back.playing_out) == ((0, 0), "answer", False)


def test_there_is_nothing_to_take_back_before_the_first_move():
    assert refused(lobby(), "take_back") == refused(started(), "take_back") == "too_late"


def test_a_pause_stops_people_computers_and_the_timer_and_makes_no_move_stale():
    timed = started(timer=30)
    for room in timed, enter(timed, "hand", name="Bo", character="television"):
        paused = enter(room, "pause", paused=True)
        assert refused(paused, "move", move={"type": "pick", "seat": 1, "case": 1}) == "paused"
        assert automatic.later(paused) is None
        resumed = enter(paused, "pause", paused=False)
        assert resumed.seq == room.seq
        assert wait(resumed).turn.step == "open"


def test_ending_early_keeps_the_scores_and_leaves_the_match_unfinished():
    room = enter(dealt(started("show", 3, timer=30)), "pause", paused=True)
    ended = enter(room, "end")
    assert (ended.phase, ended.turn, ended.paused) == ("over", None, False)
    assert (ended.match.scores, ended.match.finished) == ((0, 100_000, 0), False)
    assert automatic.later(ended) is None
    assert refused(ended, "move", move={"type": "skip", "seat": 1}) == "over"
    assert refused(ended, "take_back") == "too_late"
    assert refused(ended, "end") == refused(ended, "pause", paused=True) == "over"


def test_a_lobby_cannot_be_paused_or_ended():
    assert refused(lobby(), "end") == refused(lobby(), "pause", paused=True) == "not_started"
