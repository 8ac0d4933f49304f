import csv
import json

import pytest

RUN = ("simulate", "--board", "quick", "--seed", 1)
BOT = """
import dond
computer = dond.Computer(seed=1)
def first(match):
    return match.turn.move("deal") if match.turn.step == "answer" else computer(match)
def broken(match):
    return 1 / 0
def cheat(match):
    return match.turn.move("deal", 5)
"""


@pytest.fixture
def bot(tmp_path):
    (tmp_path / "bot.py").write_text(BOT)
    return tmp_path / "bot.py"


def test_a_seed_repeats_a_run_and_never_dealing_wins_the_mean(dond):
    ran = dond(*RUN, "never", "--games", 50_000, "--json")
    [result] = json.loads(ran.out)["results"]
    assert result["mean"]["low"] < 1_916_110 < result["mean"]["high"]
    assert sum(result["histogram"]) == 50_000
    assert dond(*RUN, "never", "--games", 50_000, "--json") == ran


def test_someones_own_bot_plays_a_tournament(dond, bot):
    ran = dond(*RUN, "--mode", "duel", f"{bot}:first", "bold", "--games", 30, "--csv")
    rows = list(csv.DictReader(ran.out.splitlines()))
    assert rows[1]["strategy"] == "bold"
    assert sum(float(row["wins"]) for row in rows) == pytest.approx(1, abs=0.001)


def test_the_terminal_gets_a_histogram(dond):
    assert "█" * 40 in dond(*RUN, "round:2", "--games", 100).out


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("{bot}:broken", 'broken failed at the step "pick". ZeroDivisionError'),
        ("{bot}:cheat", "Not now"),
        ("{bot}:absent", 'no function called "absent"'),
        ("round:9", "from 1 to 5"),
        ("lucky", "try never, round:4"),
    ],
)
def test_a_strategy_that_fails_is_named(dond, bot, name, cause):
    ran = dond(*RUN, name.format(bot=bot), "--games", 2)
    assert ran.code == 1
    assert cause in ran.error


def test_the_default_strategies_fit_a_board_of_one_round(dond, tmp_path):
    (tmp_path / "three.txt").write_text("1\n5\n100\n")
    assert "round:1: mean" in dond("simulate", "--board", tmp_path / "three.txt", "--games", 9).out


def test_an_endless_share_is_refused(dond):
    assert "must be like share:0.8" in dond("simulate", "share:inf").error
