import json
import re
import shlex
from pathlib import Path

import pytest

from dond import load_board, typical_offer

UK_END = ("advise", "--board", "uk", "--left", "£1,000 75k")


def as_json(dond, *arguments):
    ran = dond(*arguments, "--json")
    assert ran.code == 0, ran.error
    return json.loads(ran.out)


@pytest.mark.parametrize(("offer", "advice"), [("38k", "deal"), ("37,999.99", "no_deal")])
def test_an_offer_of_at_least_playing_on_is_a_deal(dond, offer, advice):
    expected = {"mean": 3_800_000, "play_on": 3_800_000, "advice": advice}
    assert as_json(dond, *UK_END, "--offer", offer).items() > expected.items()


def test_a_risk_of_one_is_the_log(dond):
    answer = as_json(dond, *UK_END, "--risk", 1)
    assert (answer["play_on"], answer["advice"]) == (round((100_000 * 7_500_000) ** 0.5), None)


def test_a_sure_quarter_against_a_coin_toss_is_a_risk_of_a_half(dond):
    broke = *UK_END, "--wealth", 0
    assert as_json(dond, *broke, "--sure", "62,500") == as_json(dond, *broke, "--risk", 0.5)


@pytest.mark.parametrize("sure", [10, 1_000, 100_000, 250_000, 500_000, 900_000])
def test_the_toss_itself_is_worth_the_sure_amount(dond, tmp_path, sure):
    board = board_file(tmp_path, [0, 100, 10**8], [1])
    answer = as_json(dond, "advise", "--board", board, "--left", "0 1m", "--sure", sure)
    assert answer["play_on"] == sure * 100


def test_caution_over_a_million_is_not_brought_to_a_few_hundred(dond):
    assert as_json(dond, "advise", "--left", "100 500", "--sure", "100k")["play_on"] > 299_00


def test_five_dollars_in_150_000_is_too_close_to_call(dond):
    position = "advise", "--left", "10 300k", "--offer", "150k"
    said, answer = " ".join(dond(*position).out.split()), as_json(dond, *position)
    assert said.startswith("Too close to call: the offer is within $5 of what playing on is worth.")
    assert "suits someone who would toss a coin for $1,000,000" in said
    assert (answer["close"], answer["case_beats"], answer["advice"]) == (True, 0.5, "no_deal")
    assert said.startswith(answer["why"])
    assert said.endswith(answer["small_print"])


def test_whoever_should_take_it_is_advised_to(dond):
    position = "advise", "--left", "10 1k 50k 300k", "--offer", "55k"
    limit = as_json(dond, *position)["sure_limit"] // 100
    sures = round(limit * 0.98), round(limit * 1.02)
    assert [as_json(dond, *position, "--sure", n)["advice"] for n in sures] == ["deal", "no_deal"]


@pytest.mark.parametrize("left", ["1 100 5k", "1,100,5000", "$5,000, $1, $100", "1,100,5,000"])
def test_a_list_is_read_in_the_one_way_that_the_board_allows(dond, left):
    assert as_json(dond, "advise", "--board", "quick", "--left", left)["mean"] == 170_033


def test_the_whole_board_is_the_default(dond):
    answer = as_json(dond, "advise", "--board", "quick", "--banker", "shares:0,0,0,0,2")
    assert (answer["mean"], answer["play_on"]) == (1_916_110, 2 * 1_916_110)


def test_the_advice_says_why_and_names_its_model(dond):
    said = " ".join(dond(*UK_END[:-1], "1 100 5k 50k 250k", "--offer", "30k").out.split())
    ends = [100, 10_000], [5_000_000, 25_000_000]
    low, high = (round(typical_offer(load_board("uk"), left) / 100) for left in ends)
    for part in (
        "No deal: playing on is worth £31,020 more",
        "The mean £61,020",
        "beats the offer 2 in 5 times (40%)",
        f"The next offer £{low:,} to £{high:,}",
        "would take a sure £",
        "memory of the last offer",
    ):
        assert part in said


def test_past_26_cases_it_estimates_and_gives_the_error(dond, tmp_path):
    board = {"name": "big", "unit": "USD", "amounts": [n**3 for n in range(40)]}
    (tmp_path / "big.json").write_text(json.dumps(board | {"rounds": [8, 10, 10, 5, 5]}))
    arguments = "advise", "--board", tmp_path / "big.json", "--risk", 0.5
    answer = as_json(dond, *arguments)
    assert answer["bounds"][0] <= answer["play_on"] <= answer["bounds"][1] < answer["mean"]
    assert "estimated, since over 26 cases are left" in dond(*arguments).out


@pytest.mark.parametrize(
    ("arguments", "would_work"),
    [
        (["--left", "1 7"], "It has 1p, 10p, 50p, £1"),
        (["--left", "1 1"], "more often than it is on the board"),
        (
            ["--left", "1 5 10"],
            "Offers come with 17, 14, 11, 8, 5 or 2 amounts left, and that is 3",
        ),
        (["--offer", "5"], "and that is 22"),
        (["--risk", "nan"], "must be from -10 to 20"),
        (["--risk", "99"], "must be from -10 to 20"),
        (["--sure", "1m"], "the sure amount must be from"),
        (["--banker", "shares:0.5"], "each of its 6 rounds"),
    ],
)
def test_what_cannot_be_advised_on_says_what_would_work(dond, arguments, would_work):
    ran = dond("advise", "--board", "uk", *arguments)
    assert ran.code == 1
    assert would_work in ran.error


def test_a_prize_of_nothing_with_a_risk_of_one_asks_for_wealth(dond, tmp_path):
    board = {"name": "b", "unit": "USD", "amounts": [0, 100, 300], "rounds": [1]}
    (tmp_path / "b.json").write_text(json.dumps(board))
    arguments = "advise", "--board", tmp_path / "b.json", "--left", "0 3", "--risk", 1
    assert "--wealth" in dond(*arguments).error
    assert as_json(dond, *arguments, "--wealth", 1)["play_on"] == 100


def board_file(folder, amounts, rounds, unit="USD"):
    path = folder / "board.json"
    path.write_text(json.dumps({"name": "b", "unit": unit, "amounts": amounts, "rounds": rounds}))
    return path


@pytest.mark.parametrize(
    ("left", "offer", "said"),
    [
        ("1k 75k", "38k", "Too close to call: the offer is just what playing on is worth."),
        ("1k 75k", "1k", "nobody, however cautious"),
        ("100k 250k", "110k", "only someone extremely cautious"),
    ],
)
def test_only_an_offer_that_cannot_gain_is_for_nobody(dond, left, offer, said):
    assert said in dond(*UK_END[:-1], left, "--offer", offer).out


@pytest.mark.parametrize(
    ("unit", "left"),
    [
        ("sweets", "1 sweet, 5 sweets"),
        ("house points", "1 House Point 5 house points"),
        ("CHF", "CHF 1 CHF 5"),
        ("GBP", "£ 1; £ 5"),
    ],
)
def test_a_unit_may_stand_apart_from_its_amount(dond, tmp_path, unit, left):
    board = board_file(tmp_path, [100, 200, 500], [1], unit)
    assert as_json(dond, "advise", "--board", board, "--left", left)["mean"] == 300


def test_the_smallest_boards_are_refused_in_sound_sentences(dond, tmp_path):
    arguments = "advise", "--board", board_file(tmp_path, [0, 0, 0], [1])
    assert "caution makes no difference" in dond(*arguments, "--sure", 1).error
    assert "for its one round" in dond(*arguments, "--banker", "shares:1,1").error


def test_the_manual_shows_what_is_printed(dond):
    manual = (Path(__file__).parents[2] / "docs/coach.md").read_text("utf-8")
    [(command, printed)] = re.findall(r"```console\n\$ dond (.*?)\n(.*?)```", manual, re.DOTALL)
    assert dond(*shlex.split(command)).out == printed
