"""Seats, latecomers, passes and rematches."""

from dond.rooms.codes import hashed
from dond.rooms.commands import matches, seats
from tests.rooms.driving import ask, lobby, names, refused, started, until


def late(room, *people):
    for name in people:
        room = ask(room, seats.come_late, name, by=name)
    return room


def test_a_rematch_seats_latecomers_in_order_while_there_is_room():
    over = ask(until(late(started("kitty", 5), "Xi", "Yo"), "offer"), matches.end)
    assert over.match.players == ("Ann", "Bo", "Cy", "Di", "Ed")
    again = ask(ask(over, matches.rematch, lobby=True), matches.start)
    assert again.match.players == (*over.match.players, "Xi")
    assert (again.seats_of("Ann"), again.seats_of("Xi")) == ([0], [5])
    assert names(again.latecomers) == ["Yo"]
    assert again.roster > over.roster


def test_a_rematch_has_a_new_shuffle_and_keeps_seq_and_the_last_result():
    over = until(started(board="quick"), None)
    again = ask(ask(over, matches.rematch, lobby=True), matches.start)
    assert (again.seq, again.past, again.match.moves) == (over.seq, ((over.match, over.decks),), ())
    assert list(again.decks) == [0]
    assert again.decks[0].salt != over.decks[0].salt


def test_there_is_no_rematch_in_the_middle_of_a_match():
    assert refused(started(), matches.rematch, lobby=True) == "started"


def test_someone_who_comes_late_just_as_the_lobby_reopens_is_seated():
    room = late(lobby("cards"), "Xi")
    assert ask(room, matches.start).match.players == ("Ann", "Bo", "Xi")


def test_a_latecomer_gets_a_seat_that_comes_free_in_the_lobby():
    room = late(lobby(), "Xi")
    assert names(room.seats) == ["Ann", "Bo"]
    assert names(ask(room, seats.remove, name="Ann").seats) == ["Bo", "Xi"]
    assert names(ask(room, matches.change_plan, "cards").seats) == ["Ann", "Bo", "Xi"]


def test_a_latecomers_name_is_nobody_elses():
    room = late(started(), "Xi")
    for name in "ANN", "xi":
        assert refused(room, seats.come_late, name, by="other") == "name_taken"


def test_a_mode_that_is_too_small_for_the_seats_is_refused():
    assert refused(lobby("cards", 3), matches.change_plan, "duel") == "full"


def test_devices_follow_their_seats_when_the_order_changes():
    room = lobby("cards", 3)
    assert ask(room, seats.order, names=["Cy", "Ann", "Bo"]).seats_of("Cy") == [0]
    assert refused(room, seats.order, names=["Bo", "Ann"]) == "stale"
    assert refused(started(), seats.order, names=["Bo", "Ann"]) == "started"
    assert refused(started(), seats.remove, name="Ann") == "started"


def test_a_pass_dies_with_a_newer_pass_a_handing_over_or_its_seat():
    room = ask(lobby(), seats.issue_pass, "OLD", name="Ann")
    assert ask(room, seats.claim, "old", by="new").seats_of("new") == [0]
    for after in (
        ask(room, seats.issue_pass, "NEWER", name="Ann"),
        ask(room, seats.hand, name="Ann", character="television"),
        ask(ask(room, seats.remove, name="Ann"), seats.take_seat, "Ann", by="another Ann"),
        ask(room, seats.claim, "KEY", hashed("KEY"), by="owner"),
    ):
        assert refused(after, seats.claim, "old", by="new") == "no_pass"


def test_a_latecomer_who_is_given_a_seat_waits_no_more():
    room = ask(late(started(), "Xi"), seats.issue_pass, "PASS", name="Bo")
    room = ask(room, seats.claim, "pass", by="Xi")
    assert (room.seats_of("Xi"), room.latecomers, room.knows("Bo")) == ([1], (), False)
