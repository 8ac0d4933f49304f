import pytest

from dond.rooms.commands import matches
from dond.rooms.pace import FAST, HURRIED, Pace, Timeline, pace, tension
from tests.helpers import Script
from tests.rooms.driving import ask, play, started, until

REVEAL, LAST_REVEAL = Pace(2_000, 1_000, 0), Pace(2_000, 1_000, 9_000)


def timeline(*paces):
    line = Timeline.at(0)
    for each in paces:
        line = line.add(100, each)
    return line


def test_moves_queue_behind_each_other_and_the_secret_lasts_to_the_latest_reveal():
    line = timeline(REVEAL, REVEAL, Pace(0, 500, 0))
    assert (line.secret_until, line.busy_until) == (105, 106.5)
    line = line.add(200, REVEAL)
    assert (line.secret_until, line.busy_until) == (202, 203)


def test_a_hurry_cuts_the_wait_short_and_never_makes_one():
    line = timeline(REVEAL)
    line = line.hurry(100)
    assert (line.secret_until, line.busy_until) == (100 + HURRIED, 100)
    line = line.hurry(200)
    assert (line.secret_until, line.busy_until) == (100 + HURRIED, 100)


def test_a_games_result_takes_a_hurry_of_its_own():
    line = timeline(LAST_REVEAL)
    for double_tap in 100, 100.1:
        line = line.hurry(double_tap)
        assert line.busy_until == 100 + HURRIED + 9
    line = line.hurry(102)
    assert line.busy_until == 102


def test_the_suspense_says_nothing_of_the_amount_and_grows_with_the_stakes():
    picked = play(started(), "pick", 13)
    [early] = {pace(play(picked, "open", case)).hold for case in picked.turn.cases}
    late = picked
    while len(late.match.game.left) > 3:
        late = until(play(late, "open", late.turn.cases[0]), "open")
    assert pace(play(late, "open", 26)).hold > 2 * early


def test_the_tension_rises_while_the_top_prize_is_in_play_and_a_deal_lets_it_go():
    script = Script("show", 2, "us")
    rising = [tension(script.until("offer", round).game) for round in range(1, 10)]
    assert rising == sorted(rising)
    assert 0 < rising[0] < 0.3 < rising[-1] == 1
    assert tension(script.end_game().game) == 0
    assert tension(Script("show", 2, "us").deal(0, round=8).game) == 0.5
    assert tension(Script("show", 2, "us").leave(2).until("offer", 9).game) < 0.1


def test_the_fast_setting_shortens_every_part():
    over = until(started(board="quick"), None)
    fast = ask(over, matches.change_settings, fast=True)
    assert min(pace(over)) > 0
    assert pace(fast) == pytest.approx([each * FAST for each in pace(over)], abs=1)
