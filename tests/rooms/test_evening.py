"""The evening's table: points by places, over matches of any mode."""

import pytest

from dond.rooms.commands import matches, seats, votes
from dond.rooms.evening import points_for, standings
from dond.views.reports import evening, in_cells
from dond.views.sheet import score_sheet
from dond.words.language import ENGLISH
from tests.rooms.driving import ask, lobby, play, until


def played(room, *deals):
    """A match in which the contestants deal at these, in turn. With too few, it is ended early."""
    room = ask(room, matches.start if room.match is None else matches.rematch)
    for amount in deals:
        game = room.match.game.number
        room = play(play(until(room, "offer"), "offer", amount), "deal")
        while room.turn and room.match.game.number == game:
            room = play(room, "skip" if "skip" in room.turn.moves else "pass")
    return ask(room, matches.end) if room.turn else room


def reopened(room, mode=None):
    room = ask(room, matches.rematch, True)
    return ask(room, matches.change_plan, mode, same_board=True) if mode else room


def table(room):
    return [(each.place, each.name, each.points) for each in standings(room)]


@pytest.mark.parametrize(
    ("scores", "points"),
    [
        ([], []),
        ([5], []),
        ([5, 9], [0, 100]),
        ([5, 5], [50, 50]),
        ([9, 5, 1], [100, 50, 0]),
        ([9, 9, 1], [75, 75, 0]),
        ([9, 7, 5, -1], [100, 67, 33, 0]),
        ([9, 0, 0, 0], [100, 33, 33, 33]),
    ],
)
def test_places_earn_even_steps_and_a_tie_shares_them(scores, points):
    assert list(points_for(dict(zip("abcd", scores, strict=False))).values()) == points


def test_it_goes_by_places_across_modes_and_not_by_money():
    room = played(lobby("duel", 2, "quick"), 900_000, 100)  # Bo plays first.
    room = played(ask(reopened(room, "show"), seats.take_seat, "Cy", by="Cy"), 300, 100, 200)
    assert table(room) == [(1, "Ann", 100), (1, "Bo", 100), (3, "Cy", 50)]
    assert in_cells(evening(room), ENGLISH) == [
        ["Place", "Name", "Points", "Match 1", "Match 2"],
        [1, "Ann", 100, 0, 100],
        [1, "Bo", 100, 100, 0],
        [3, "Cy", 50, "", 50],
    ]


def test_it_is_shown_once_two_matches_have_ended():
    room = played(lobby("duel", 2, "quick"), 200, 100)
    assert score_sheet(room, ENGLISH)["evening"] is None
    assert score_sheet(ask(room, matches.rematch), ENGLISH)["evening"] is None
    shown = score_sheet(played(room, 200, 100), ENGLISH)["evening"]
    assert shown["rows"] == [["1", "Bo", "200", "100", "100"], ["2", "Ann", "0", "0", "0"]]
    assert shown["note"].startswith("Each match gives 100 points for first place")


def test_the_banker_of_the_show_has_no_place_and_a_lone_contestant_earns_nothing():
    assert table(played(lobby("show", 3, "quick"), 100, 200)) == [(1, "Cy", 100), (2, "Bo", 0)]
    assert table(played(lobby("show", 2, "quick"), 100)) == []


def test_a_match_ended_early_counts_as_its_podium_stood_unless_no_game_was_finished():
    room = played(lobby("duel", 2, "quick"))
    assert table(room) == []
    assert table(played(room, 100)) == [(1, "Bo", 100), (2, "Ann", 0)]


def test_points_stay_with_the_name_through_other_hands_and_a_spell_away():
    room = played(lobby("duel", 2, "quick"), 200, 100)
    room = played(ask(room, seats.hand, "Bo", "bold"), 200, 100)
    room = ask(ask(reopened(room), seats.remove, "Bo"), seats.take_seat, "Cy", by="Cy")
    room = played(room, 100, 100)
    assert table(room) == [(1, "Bo", 200), (2, "Ann", 50), (2, "Cy", 50)]
    room = ask(ask(reopened(room), seats.remove, "Cy"), seats.take_seat, "BO", by="another")
    assert table(played(room, 200, 100))[0] == (1, "BO", 300)


def test_someone_alone_has_a_table_with_the_computer_until_guests_come():
    room = ask(ask(lobby("duel", 0, "quick"), seats.add_computer), seats.take_own_seat)
    room = played(room, 200, 100)
    assert table(room) == [(1, "You", 100), (2, room.seats[0].name, 0)]
    assert table(ask(reopened(room, "cards"), seats.take_seat, "Cy", by="Cy")) == []


def test_a_room_that_hides_values_has_the_same_table():
    open, hidden = (
        played(played(lobby("duel", 2, "quick", hide_values=hide), 200, 100), 100, 200)
        for hide in (False, True)
    )
    assert (
        score_sheet(hidden, ENGLISH)["evening"]["rows"]
        == (score_sheet(open, ENGLISH)["evening"]["rows"])
    )


def test_a_seat_in_one_match_and_a_player_of_everyone_at_once_in_the_next_are_one_person():
    room = reopened(played(lobby("duel", 2, "quick"), 200, 100), "show")
    room = ask(room, matches.change_settings, everyone=True)
    room = ask(ask(room, votes.play_along, "Cy", by="Cy"), matches.start)
    assert table(ask(room, matches.end)) == [(1, "Bo", 100), (2, "Ann", 0)]
    for amount, name in (300, "Bo"), (200, "Cy"), (100, "Ann"):
        room = play(until(room, "offer"), "offer", amount)
        number = room.audience.open_ballot.number
        room = ask(room, votes.vote, number, True, by=name)
        if room.audience.open_ballot:
            room = ask(room, votes.close_vote, number)
    assert table(ask(room, matches.end)) == [(1, "Bo", 200), (2, "Cy", 50), (3, "Ann", 0)]
