import csv
import json
import subprocess
import sys
from statistics import fmean, stdev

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
def leaves(match):
    raise SystemExit(0)
def swaps(match):
    turn = match.turn
    if turn.step in ("answer", "swap"):
        return turn.move("no_deal" if turn.step == "answer" else "swap")
    return turn.move(turn.step, turn.cases[-1]) if turn.step == "open" else computer(match)
seen = set()
def remembers(match):
    if match.turn.step == "swap":
        prizes = tuple(move.prize for move in match.moves if move.type == "reveal")
        assert prizes not in seen
        seen.add(prizes)
    return swaps(match)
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
        ("{bot}:broken", "division by zero (bot.py:7)"),
        ("{bot}:leaves", "It tried to end the program, with sys.exit(0)."),
        ("perfect:much", "like perfect:0.5"),
        ("perfect:21", "from -10 to 20"),
        ("--banker=kind", 'no Banker called "kind": choose television, cautious'),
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


def results(ran):
    return json.loads(ran.out)["results"]


def table(ran):
    return list(csv.DictReader(ran.out.splitlines()))


@pytest.mark.parametrize(
    "how", ["--banker=television", "--banker=bold", "--mode=show", "--mode=cards"]
)
def test_strategies_that_never_deal_win_the_same_whatever_they_open(dond, bot, how):
    ran = dond(*RUN, how, "never", "share:9", f"{bot}:swaps", "--games", 30, "--json")
    never, _, last = results(ran)
    assert (last["mean"], last["histogram"]) == (never["mean"], never["histogram"])
    assert [each["mean"] for each in last["differences"]] == [{"value": 0, "low": 0, "high": 0}] * 2


@pytest.mark.parametrize("how", ["--board=us", "--mode=duel"])
def test_no_copy_of_a_bot_meets_a_shuffle_twice(dond, bot, how):
    assert dond(*RUN, how, *[f"{bot}:remembers"] * 2, "--games", 4).code == 0


def test_a_difference_is_taken_game_by_game_and_told_in_every_form(dond):
    run = *RUN, "never", "round:5", "--games", 9_000
    rows = table(dond(*run, "--rows"))
    assert [int(row["game"]) for row in rows[::2]] == list(range(1, 9_001))
    won = [float(row["won"]) for row in rows]
    gaps = [late - never for never, late in zip(won[::2], won[1::2], strict=True)]
    mean, margin = fmean(gaps), 1.96 * stdev(gaps) / 9_000**0.5
    expected = pytest.approx([mean, mean - margin, mean + margin], abs=0.01)
    [difference] = results(dond(*run, "--json"))[1]["differences"]
    assert [each / 100 for each in difference["mean"].values()] == expected
    first, second = table(dond(*run, "--csv"))
    assert [float(second[f"mean_over_1{end}"]) for end in ("", "_low", "_high")] == expected
    assert first["mean_over_1"] == ""
    assert f"mean minus that of never: -${-mean:,.0f} (" in dond(*run).out


def test_a_row_tells_the_deal_and_keeps_names_as_text(dond, tmp_path):
    (tmp_path / "=1+1.txt").write_text("1\n5\n100\n")
    run = "simulate", "never", "round:1", "--board", tmp_path / "=1+1.txt", "--banker=shares:0.5"
    rows = table(dond(*run, "--games", 20, "--rows"))
    assert {row["board"] for row in rows} == {"'=1+1"}
    for never, dealt in zip(rows[::2], rows[1::2], strict=True):
        assert (never["won"], never["dealt_in_round"]) == (dealt["in_case"], "")
        assert float(dealt["won"]) * 2 == float(dealt["mean_at_offer"])
        assert dealt["dealt_in_round"] == "1"


def test_the_rows_of_matches_add_up_to_their_summary(dond):
    run = *RUN, "--mode", "duel", "never", "bold", "--games", 10
    rows, [_, bold] = table(dond(*run, "--rows"))[1::2], results(dond(*run, "--json"))
    assert round(fmean(float(row["score"]) for row in rows) * 100) == bold["mean"]["value"]
    assert fmean(float(row["win"]) for row in rows) == bold["wins"]["value"]
    assert len({(row["rotation"], row["seat"]) for row in rows}) == 10


@pytest.mark.parametrize("mode", [(), ("--mode", "show")])
def test_any_character_banks(dond, mode):
    def paid(banker):
        ran = dond(*RUN, *mode, "round:1", "--banker", banker, "--games", 20, "--json")
        return results(ran)[0]["mean"]["value"]

    assert paid("bold") / paid("cautious") == pytest.approx(1.5, abs=0.05)
    assert paid("sharp") > 0


def test_a_banker_is_refused_where_the_players_bank(dond):
    assert "In duel the players bank" in dond(*RUN, "--mode", "duel", "--banker", "bold").error


def test_a_wrong_line_up_is_refused_before_any_row(dond):
    ran = dond(*RUN, "--mode", "duel", "never", "--rows")
    assert (ran.code, ran.out) == (1, "")


def test_caution_makes_the_coach_deal(dond):
    ran = dond(*RUN, "never", "perfect:0", "perfect:0.9", "--games", 60, "--json")
    never, by_averages, cautious = results(ran)
    assert by_averages["mean"] == never["mean"]
    assert cautious["median"] > never["median"]


@pytest.mark.parametrize("indent", ["", "    "], ids=["at import", "in play"])
def test_two_bots_each_get_the_helper_beside_them(dond, tmp_path, indent):
    for folder, round in ("a", 1), ("b", 3):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "helper.py").write_text(f"ROUND = {round}")
        (tmp_path / folder / "bot.py").write_text(
            f"{BOT}def wanted():\n    pass\n{indent}import helper\n"
            f"{indent or 'def wanted(): '}return helper.ROUND\n"
            "def play(match):\n"
            "    return (first if match.game.round == wanted() else swaps)(match)\n"
        )
    ran = dond(*RUN, *(f"{tmp_path}/{f}/bot.py:play" for f in "ab"), "--games", 2, "--rows")
    assert [row["dealt_in_round"] for row in table(ran)] == ["1", "3", "1", "3"]
    assert "helper" not in sys.modules


def test_a_bot_that_exits_as_it_loads_fails_the_run(dond, bot):
    bot.write_text("import sys; print('bye'); sys.exit()")
    ran = dond(*RUN, f"{bot}:play", "--json")
    assert (ran.code, ran.out) == (1, "")
    assert "cannot be loaded. It tried to end the program, with sys.exit()." in ran.error


def test_whatever_a_bot_prints_goes_to_standard_error(bot):
    bot.write_text(
        f"{BOT}import atexit, os, sys\nprint('loading')\natexit.register(print, 'leaving')\n"
        "sys.stdout = __import__('io').TextIOWrapper(sys.stdout.buffer)\n"
        "def noisy(match):\n"
        "    print('thinking'); print('past', file=sys.__stdout__); os.write(1, b'raw')\n"
        "    return first(match)\n"
    )
    command = sys.executable, "-m", "dond", "simulate", "--games=2", "--json", "--mode=duel"
    ran = subprocess.run(
        [*command, *[f"{bot}:noisy"] * 2], capture_output=True, text=True, check=True
    )
    assert json.loads(ran.stdout)["games"] == 2
    assert all(word in ran.stderr for word in ("loading", "thinking", "past", "raw", "leaving"))


def test_a_difference_in_wins_stays_within_what_is_possible(dond):
    ran = dond(*RUN[:3], "never", "never", "--mode", "duel", "--games", 3, "--seed", 634138)
    assert "wins minus those of never: 33.3% (-53.8% to 100" in ran.out
