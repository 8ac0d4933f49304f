"""The US board game for two (D1, D2)."""

from tests.helpers import Script, seatings


def test_d1_each_person_is_contestant_once_a_lap():
    assert seatings(Script("duel", 2, laps=2).end_match().match) == [(0, 1), (1, 0)] * 2


def test_d1_a_score_is_the_sum_of_winnings_and_the_banker_pays_nothing():
    script = Script("duel", 2, laps=2).hide(1, 1_000_000_00)
    assert script.deal(500_00).end_game().scores == (0, 500_00)
    assert script.deal(70_00).end_game().scores == (70_00, 500_00)
    assert script.end_game().scores == (70_00, 1_000_500_00)


def test_d2_there_is_no_playing_out():
    script = Script("duel", 2).deal(500_00)
    assert (script.turn.moves, script.turn.cases) == (("reveal",), (1,))
    assert script.play("reveal").match.games_finished == 1


def test_d2_there_is_no_guessing_and_no_kitty():
    script = Script("duel", 2).play("pick", 26).play("open", 1).refuses("guess", 1).refuses("pass")
    assert script.game.kitty == 0
    assert script.play("reveal").scores == (0, 0)  # The $0.01 that would win a kitty.
