"""Seats, latecomers, passes and rematches."""

from dond.server.routes.contract import planned
from tests.rooms.driving import enter, lobby, names, refused, started, until


def late(room, *people):
    for name in people:
        room = enter(room, "come_late", name=name, device=name)
    return room


def test_a_rematch_seats_latecomers_in_order_while_there_is_room():
    over = enter(until(late(started("kitty", 5), "Xi", "Yo"), "offer"), "end")
    assert over.match.players == ("Ann", "Bo", "Cy", "Di", "Ed")
    again = enter(enter(over, "back_to_lobby"), "start")
    assert again.match.players == (*over.match.players, "Xi")
    assert (again.seats_of("Ann"), again.seats_of("Xi")) == ([0], [5])
    assert names(again.latecomers) == ["Yo"]
    assert again.roster > over.roster


def test_a_rematch_has_a_new_shuffle_and_keeps_seq_and_the_last_result():
    over = until(started(board="quick"), None)
    again = enter(enter(over, "back_to_lobby"), "start")
    assert (again.seq, again.past, again.match.moves) == (over.seq, (over.match,), ())
    assert list(again.decks) == [0]
    assert again.decks[0].salt != over.decks[0].salt


def test_there_is_no_rematch_in_the_middle_of_a_match():
    assert refused(started(), "back_to_lobby") == "started"


def test_someone_who_comes_late_just_as_the_lobby_reopens_is_seated():
    room = late(lobby("cards"), "Xi")
    assert enter(room, "start").match.players == ("Ann", "Bo", "Xi")


def test_a_latecomer_gets_a_seat_that_comes_free_in_the_lobby():
    room = late(lobby(), "Xi")
    assert names(room.seats) == ["Ann", "Bo"]
    assert names(enter(room, "remove", name="Ann").seats) == ["Bo", "Xi"]
    assert names(enter(room, "plan", **planned({"mode": "cards"})).seats) == ["Ann", "Bo", "Xi"]


def test_a_latecomers_name_is_nobody_elses():
    room = late(started(), "Xi")
    for name in "ANN", "xi":
        assert refused(room, "come_late", name=name, device="other") == "name_taken"


def test_a_mode_that_is_too_small_for_the_seats_is_refused():
    assert refused(lobby("cards", 3), "plan", **planned({"mode": "duel"})) == "full"


def test_devices_follow_their_seats_when_the_order_changes():
    room = lobby("cards", 3)
    assert enter(room, "order", names=["Cy", "Ann", "Bo"]).seats_of("Cy") == [0]
    assert refused(room, "order", names=["Bo", "Ann"]) == "stale"
    assert refused(started(), "order", names=["Bo", "Ann"]) == "started"
    assert refused(started(), "remove", name="Ann") == "started"


def test_a_pass_dies_with_a_newer_pass_a_handing_over_or_its_seat():
    room = enter(lobby(), "issue_pass", hash="old", name="Ann")
    assert enter(room, "claim", hash="old", device="new").seats_of("new") == [0]
    for after in (
        enter(room, "issue_pass", hash="newer", name="Ann"),
        enter(room, "hand", name="Ann", character="television"),
        enter(enter(room, "remove", name="Ann"), "join", name="Ann", device="another Ann"),
        enter(room, "take_over", device="owner"),
    ):
        assert refused(after, "claim", hash="old", device="new") == "no_pass"


def test_a_latecomer_who_is_given_a_seat_waits_no_more():
    room = enter(late(started(), "Xi"), "issue_pass", hash="pass", name="Bo")
    room = enter(room, "claim", hash="pass", device="Xi")
    assert (room.seats_of("Xi"), room.latecomers, room.knows("Bo")) == ([1], (), False)
