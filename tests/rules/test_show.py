"""The television game (S1)."""

from tests.helpers import Script, seatings


def test_s1_seat_0_always_banks_and_the_others_play_in_order_each_lap():
    match = Script("show", 4, "quick", laps=2).end_match().match
    assert seatings(match) == [(0, 1), (0, 2), (0, 3)] * 2


def test_s1_a_score_is_the_sum_of_winnings_and_the_banker_has_none():
    script = Script("show", 3, "quick", laps=2).hide(1, 100_000_00)
    for amount in (100, 2_000, 30_000):
        script.deal(amount).end_game()
    assert script.end_game().scores == (0, 30_100, 100_020_00)
    assert script.match.winners == (2,)


def test_s1_the_banker_cannot_win_even_when_nobody_scores():
    script = Script("show", 3, "quick").deal(0).end_game().deal(0).end_game()
    assert script.scores == (0, 0, 0)
    assert script.match.winners == (1, 2)
