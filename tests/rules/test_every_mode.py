"""The boards, and the clauses that every mode shares (G1 to G12)."""

import pytest

from dond.boards import load_board
from dond.rules.board import Board
from dond.rules.errors import DondError, IllegalMove
from dond.rules.money import whole
from dond.rules.moves import Move
from tests.helpers import Script, begin, seatings

TOP = whole(100_000)  # Of the quick board.
EVERY_MODE = [("show", 2), ("cards", 3), ("duel", 2), ("kitty", 3)]
PLAYED_OUT = [("show", 3), ("cards", 3)]


def duel(**options):
    return Script("duel", 2, "quick", **options)


def revealed(game):
    return [each.case for each in game.opened]


@pytest.mark.parametrize(
    ("name", "unit", "amounts", "rounds", "mean"),
    [
        (
            "us",
            "USD",
            "0.01 1 5 10 25 50 75 100 200 300 400 500 750 1000 5000 10000 25000 50000 75000 "
            "100000 200000 300000 400000 500000 750000 1000000",
            (6, 5, 4, 3, 2, 1, 1, 1, 1),
            131_477_54,
        ),
        (
            "uk",
            "GBP",
            "0.01 0.10 0.50 1 5 10 50 100 250 500 750 1000 3000 5000 10000 15000 20000 35000 "
            "50000 75000 100000 250000",
            (5, 3, 3, 3, 3, 3),
            25_712_12,
        ),
        (
            "quick",
            "USD",
            "1 10 100 500 1000 5000 10000 25000 50000 100000",
            (3, 2, 1, 1, 1),
            19_161_10,
        ),
    ],
    ids=["us", "uk", "quick"],
)
def test_the_built_in_boards(name, unit, amounts, rounds, mean):
    board = load_board(name)
    assert board.amounts == tuple(round(float(amount) * 100) for amount in amounts.split())
    assert (board.name, board.unit, board.rounds) == (name, unit, rounds)
    assert round(sum(board.amounts) / len(board.amounts)) == mean


@pytest.mark.parametrize(
    ("mode", "fewest", "most"), [("show", 2, 41), ("cards", 2, 12), ("duel", 2, 2), ("kitty", 3, 6)]
)
def test_each_mode_is_for_so_many_people(mode, fewest, most):
    for people in (fewest, most):
        assert len(begin(mode, people).players) == people
    for people in (fewest - 1, most + 1):
        with pytest.raises(DondError, match=f"players, not {people}"):
            begin(mode, people)


@pytest.mark.parametrize("prizes", [3, 50])
def test_g1_a_board_has_3_to_50_prizes(prizes):
    board = Board("mine", "USD", list(range(prizes)), [prizes - 2])
    assert begin("duel", 2, board).turn.cases == tuple(range(1, prizes + 1))


@pytest.mark.parametrize(
    ("amounts", "rounds", "why"),
    [
        ([1, 2], [], "3 to 50 prizes"),
        (list(range(51)), [49], "3 to 50 prizes"),
        ([1, 2, 3, 4], [2, 0], "at least one case"),
        ([1, 2, 3, 4], [3, -1], "at least one case"),
        ([1, 2, 3, 4], [1], "all but two"),
        ([1, 2, 3, 4], [2, 1], "all but two"),
        ([1, 2, 3], [], "all but two"),
        ([-1, 2, 3], [1], "from 0"),
        ([1, 2, 10**14 + 1], [1], "from 0 to 1,000,000,000,000"),
        ([3, 2, 1], [1], "lowest first"),
        ([1, 2, 3.0], [1], "whole numbers"),
        ([1, 2, 3], [True], "whole numbers"),
        (None, [1], "whole numbers"),
    ],
)
def test_g1_other_boards_are_refused(amounts, rounds, why):
    with pytest.raises(DondError, match=why):
        Board("mine", "USD", amounts, rounds)


def test_g1_amounts_may_repeat_or_be_zero_but_each_prize_is_in_one_case():
    script = Script("duel", 2, Board("mine", "sweets", [0, 0, 500, 500], [2]))
    script.play("pick", 1).play("open", 2).play("reveal", 2)
    assert script.game.amounts_left == (0, 0, 500)
    script.play("open", 3).refuses("reveal", 2).play("reveal", 3)
    assert script.game.amounts_left == (0, 0)


def test_g2_for_all_a_match_knows_a_closed_case_holds_any_prize():
    script = duel().play("pick", 1).play("open", 2)
    assert script.turn.prizes == tuple(range(10))
    assert duel().hide(2, TOP).play("pick", 1).play("open", 2).match == script.match


def test_g2_each_game_begins_with_every_case_closed():
    script = duel().end_game()
    assert script.turn.cases == tuple(range(1, 11))
    assert script.game.amounts_left == load_board("quick").amounts


def test_g3_the_contestant_picks_any_case_and_cannot_open_it():
    script = duel().refuses("pick", 0).refuses("pick", 11).refuses("open", 7)
    assert script.turn.seat == 1
    script.play("pick", 7).refuses("open", 7).refuses("pick", 8)
    assert script.game.own == 7
    assert 7 not in revealed(script.until("swap").game)


def test_g4_cases_are_opened_one_at_a_time_and_their_prizes_leave_the_board():
    script = duel().play("pick", 1).play("open", 10).refuses("open", 9)
    assert (script.turn.seat, script.turn.cases) == (None, (10,))
    script.play("reveal").refuses("open", 10)
    assert TOP not in script.game.amounts_left
    assert script.game.to_open == 2


@pytest.mark.parametrize(("mode", "people"), EVERY_MODE)
def test_g4_each_round_opens_its_number_of_cases(mode, people):
    script = Script(mode, people, "us")
    closed = [len(script.until("offer", round).game.left) for round in range(1, 10)]
    assert closed == [20, 15, 11, 8, 6, 5, 4, 3, 2]


@pytest.mark.parametrize("amount", [0, TOP])
def test_g5_an_offer_is_from_zero_to_the_top_prize_even_when_that_has_gone(amount):
    script = duel().hide(2, TOP).until("offer")
    assert script.turn.seat == 0
    script.refuses("offer", -1).refuses("offer", TOP + 1).refuses("pass").play("offer", amount)
    assert script.turn.deal == amount


def test_g5_the_last_round_has_its_offer_on_two_cases():
    script = duel().until("offer", 5)
    assert script.game.amounts_left == (whole(1), TOP)
    assert script.deal(whole(40_000)).scores == (0, whole(40_000))


@pytest.mark.parametrize("label", ["a cake", "  a cake ", "\r\x1ca cake\n", "a cake" + " " * 999])
def test_g5_an_offers_label_is_kept_trimmed(label):
    match = duel().until("offer").match.play(Move("offer", 0, amount=500, label=label))
    assert match.game.offers[-1].label == match.moves[-1].label == "a cake"


@pytest.mark.parametrize("label", [" ", "x" * 201, "a\x1b[2Jcake", 5])
def test_g5_an_offers_label_is_one_line_of_text(label):
    with pytest.raises(IllegalMove, match="label"):
        duel().until("offer").match.play(Move("offer", 0, amount=500, label=label))


def test_g6_a_deal_names_the_amount_on_the_table():
    script = duel().until("offer").play("offer", 700)
    script.refuses("deal", 699).refuses("deal", 701, saying="on the table is 7")
    assert script.play("deal", 700).game.deal == 700


def test_g6_no_deal_begins_the_next_round():
    script = duel().until("offer").play("offer", 700).play("no_deal")
    assert (script.turn.step, script.game.round, script.scores) == ("open", 2, (0, 0))


@pytest.mark.parametrize("counter", [701, TOP])
def test_g7_the_banker_may_take_a_counter_above_the_offer_and_up_to_the_top_prize(counter):
    script = duel().until("offer").play("offer", 700)
    script.refuses("counter", 700).refuses("counter", TOP + 1).play("counter", counter)
    assert script.turn.seat == 0
    assert script.refuses("deal", 700).play("deal", counter).scores == (0, counter)


def test_g7_an_offer_of_the_top_prize_has_no_counter():
    assert duel().until("offer").play("offer", TOP).turn.moves == ("deal", "no_deal")


@pytest.mark.parametrize("again", [0, 700, 800, TOP])
def test_g7_the_banker_may_answer_with_any_offer(again):
    script = duel().until("offer").play("offer", 700).play("counter", 900).play("offer", again)
    assert script.refuses("deal", 900).play("deal", again).scores == (0, again)


@pytest.mark.parametrize(("round", "then"), [(1, "open"), (5, "swap")])
def test_g7_the_bankers_no_deal_ends_the_round_with_nothing_agreed(round, then):
    script = duel().until("offer", round).play("offer", 700).play("counter", 900).play("no_deal")
    assert (script.turn.step, script.game.deal, script.scores) == (then, None, (0, 0))


def test_g7_counters_run_out_and_come_back_each_round():
    script = duel(counters=1).until("offer").play("offer", 700).play("counter", 900)
    script.play("offer", 800).refuses("counter", 900)
    assert "counter" in script.until("answer", 2).turn.moves


@pytest.mark.parametrize(
    ("choice", "order", "winnings"), [("keep", [1, 10], whole(1)), ("swap", [10, 1], TOP)]
)
def test_g8_the_contestant_wins_the_case_they_end_with(choice, order, winnings):
    script = duel().until("swap")
    assert script.turn.seat == 1
    assert script.play(choice).scores == (0, 0)
    assert script.play("reveal").scores == (0, winnings)
    assert script.play("reveal").scores == (0, winnings)
    assert revealed(script.match.games[0])[-2:] == order
    assert script.match.games_finished == 1


@pytest.mark.parametrize(("round", "closing"), [(1, [1]), (4, [1]), (5, [1, 10])])
def test_g9_a_deal_scores_at_once_and_a_lone_other_case_is_revealed_too(round, closing):
    script = duel().deal(700, round)
    assert script.scores == (0, 700)
    moves = script.end_game().moves_since("deal")
    assert [(move.type, move.case) for move in moves] == [("reveal", case) for case in closing]
    assert script.scores == (0, 700)


@pytest.mark.parametrize(("mode", "people"), PLAYED_OUT)
def test_g10_the_rounds_that_remain_are_played_out_with_no_answer_and_no_swap(mode, people):
    script = Script(mode, people, "quick").deal(700, round=3)
    script.until("would_offer", 4).refuses("offer", TOP + 1).play("offer", TOP).refuses("deal", TOP)
    script.until("would_offer", 5).play("pass").refuses("swap").end_game()
    assert [move.type for move in script.moves_since("deal") if move.type != "flip"] == [
        *("open", "reveal", "offer"),
        *("open", "reveal", "pass"),
        *("reveal", "reveal"),
    ]
    assert script.scores == (0, 700, 0)


@pytest.mark.parametrize(("mode", "people"), PLAYED_OUT)
@pytest.mark.parametrize("opens", [0, 1, 4])
def test_g10_the_contestant_may_skip_in_place_of_any_open(mode, people, opens):
    script = Script(mode, people, "quick").until("open").refuses("skip").deal(700)
    for case in range(5, 5 + opens):
        script.until("open").open(case)
    script.until("open").play("skip").end_game()
    assert script.moves_since("skip") == [Move("reveal", case=1, prize=0)]


@pytest.mark.parametrize(("mode", "people"), PLAYED_OUT)
def test_g10_a_deal_in_the_last_round_leaves_nothing_to_play_out(mode, people):
    script = Script(mode, people, "quick").deal(700, round=5).end_game()
    assert [move.case for move in script.moves_since("deal")] == [1, 10]


@pytest.mark.parametrize("mode", ["cards", "kitty"])
def test_g11_the_bank_goes_left_and_the_contestant_is_on_its_left(mode):
    assert seatings(Script(mode, 4).end_match().match) == [(0, 1), (1, 2), (2, 3), (3, 0)]


@pytest.mark.parametrize(("second", "winners"), [(699, (1,)), (700, (0, 1)), (701, (0,))])
def test_g12_the_highest_score_wins_and_a_tie_is_shared(second, winners):
    script = duel().deal(700).end_game().deal(second)
    assert (script.match.leaders, script.match.winners) == (winners, ())
    assert script.end_game().match.winners == winners
