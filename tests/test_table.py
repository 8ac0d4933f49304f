import json

import pytest

from dond import Computer, DondError, Table
from tests.positions import begin


def test_a_table_plays_on_until_a_person_is_needed():
    table = Table(begin("show", board="quick"), {0: Computer()})
    match = table.play(table.match.turn.move("pick", 1))
    for case in (2, 3, 4):
        match = table.play(match.turn.move("open", case))
    assert (match.turn.step, match.turn.seat, len(match.game.left)) == ("answer", 1, 7)


def test_the_record_has_no_shuffle_of_the_game_in_play():
    table = Table(begin("duel", board="quick"), {1: Computer()})
    table.play()
    assert table.match.game.opened
    assert "shuffles" not in json.loads(table.record())
    assert table.deck.salt not in table.record()


def test_a_bot_needs_a_seat():
    with pytest.raises(DondError, match="no seat 2"):
        Table(begin("duel"), {2: Computer()})
