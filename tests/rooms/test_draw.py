"""The hat, and drawing from it."""

import json
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from dond.rooms import log
from dond.rooms.commands import Caller, draw, matches, seats, votes
from dond.rooms.hat import in_the_hat, read_pasted
from tests.rooms.driving import ask, lobby, names, refused


def hall(text="", **settings):
    room = ask(lobby("show", 0, "quick", console=True, **settings), seats.take_own_seat)
    return ask(room, draw.fill_hat, text)


def left(room):
    return [each.name for each in in_the_hat(room)]


def drawn(room):
    return ask(room, draw.draw, len(room.draw.winners))


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("1-3", "1|2|3"),
        ("Blue 101 – 102\r\n\nPink 101 to 102", "Blue 101|Blue 102|Pink 101|Pink 102"),
        ("008-010", "008|009|010"),
        ("A9-A10; Book 2 1-2, 7", "A9|A10|Book 2 1|Book 2 2|7"),
        ("Blue 1 - blue 2\n1-2 pink", "Blue 1|Blue 2|1 pink|2 pink"),
        ("999-1,001", "999|1000|1001"),
        ("1-2,201-202", "1|2|201|202"),
        ("99-100,201-202,300", "99|100|201|202|300"),
        ("101,102,103\n5", "101|102|103|5"),
        ("Ann, Bo", "Ann|Bo"),
        ("Lee, Ann\nMary-Jo\tSmith\n=1+1", "Lee, Ann|Mary-Jo Smith|=1+1"),
    ],
)
def test_what_is_pasted(text, entries):
    assert left(hall(text)) == entries.split("|")


def test_it_says_what_it_took_and_left_out():
    pasted = read_pasted(hall("1-5"), f"Ann\nANN\n4-20\n9-2\n{'x' * 31}\nBo")
    assert list(map(str, pasted.taken)) == ["Added 2 names: Ann, Bo.", "Added 15 tickets: 6 … 20."]
    assert list(map(str, pasted.left_out)) == [
        '"ANN": left out 1 that is in the hat already, or has had a turn.',
        '"4-20": left out 2 that are in the hat already, or have had a turn.',
        'Left out "9-2". A range of tickets must begin with the lower number.',
        f'Left out "{"x" * 31}". Name: this must have 1 to 30 characters, and has 31.',
    ]


def test_the_hat_has_a_limit_and_can_be_emptied():
    assert refused(hall(), draw.fill_hat, "Ann\n1-999999999") == "full"
    full = hall("1-10000")
    assert refused(full, draw.fill_hat, "Ann") == "full"
    assert refused(ask(full, draw.empty_hat), draw.draw, 0) == "empty_hat"


def test_every_entry_is_equally_likely_however_it_came_in():
    room = ask(hall("Ann\nBo\n1-3", audience=True), draw.fill_hat, audience=True)
    for name in "Ann", "Cy":
        room = ask(room, votes.play_along, name, by=name)
    caller = Caller("boss", Random(1))
    counts = Counter(draw.draw(room, caller, 0)[0].name for _ in range(3_000))
    assert set(counts) == {"Ann", "Bo", "Cy", "1", "2", "3"}
    assert all(420 < count < 580 for count in counts.values())  # Four standard deviations.


def test_nobody_comes_up_twice_even_if_pasted_again():
    room = hall("Ann\nBo\n1-3")
    for _ in range(5):
        room = ask(ask(drawn(room), draw.empty_hat), draw.fill_hat, "ann\nBo\n1-3")
    came_up = sorted(each.entrant.name.lower() for each in room.draw.winners)
    assert came_up == ["1", "2", "3", "ann", "bo"]
    assert refused(room, draw.draw, 5) == "empty_hat"


def test_two_taps_act_once():
    room = drawn(hall("1-9"))
    assert refused(room, draw.draw, 0) == "stale"
    room = ask(room, draw.seat_winner, 1)
    assert refused(room, draw.seat_winner, 1) == "stale"
    assert refused(room, draw.draw, 1) == "started"


def test_a_holder_who_has_played_is_not_drawn_by_name():
    room = ask(ask(drawn(hall("7")), draw.seat_winner, 1, "Ann"), matches.end)
    room = ask(room, draw.fill_hat, "Ann\nBo")
    assert left(room) == ["Bo"]
    assert names(ask(drawn(room), draw.seat_winner, 2).seats) == ["Banker", "Bo"]


def test_a_winner_from_the_audience_plays_and_stays_in_it():
    room = ask(
        ask(hall(audience=True), draw.fill_hat, audience=True), votes.play_along, "Cy", by="c"
    )
    room = ask(drawn(room), draw.seat_winner, 1)
    assert (room.match.players[1], list(room.audience.members), left(room)) == ("Cy", ["c"], [])
    lobby = ask(ask(room, matches.end), matches.rematch, lobby=True)
    players = ask(lobby, matches.change_settings, everyone=True).audience.members.values()
    assert [each.name for each in players] == ["Cy", "Player"]


def test_a_match_begun_another_way_takes_the_draw_off_the_stage():
    room = ask(drawn(hall("1-9")), seats.take_seat, "Di", by="d")
    assert room.drawn
    assert ask(ask(room, matches.start), matches.end).drawn is None


def test_a_stored_draw_opens():
    room = log.fold(
        "KXRT",
        json.loads((Path(__file__).parents[1] / "data/release-2/log-draw.json").read_bytes()),
    )
    assert [(each.entrant.name, each.played_as) for each in room.draw.winners] == [("007", "Ann")]
    assert left(room) == ["Bo"]
