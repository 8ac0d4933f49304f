"""The US board game for a group (K1 to K13).

In a first game Ann banks, Bo is the contestant, and Cy is the first holder. Unless a test hides
them elsewhere, $0.01 is in case 1, which Bo picks, and $750 is in case 13, opened in round 3.
"""

import dataclasses

import pytest

from dond.boards import load_board
from dond.rules.errors import DondError
from dond.rules.money import whole
from tests.helpers import Script, begin

ANN, BO, CY, DI, ED, FLO = range(6)
START = whole(1_125_000)
CENT = 1


def kitty(people=3, **options):
    return Script("kitty", people, **options)


def quiet(people=3, **options):
    """A game in which nobody takes the kitty before the end: Bo has $750, and $0.01 is last."""
    return kitty(people, **options).hide(1, whole(750)).hide(26, CENT)


def won(script):
    """Dollars won or lost since the match began, by seat."""
    return [(score - START) / 100 for score in script.scores]


def guess_wrongly(script, *, paid):
    """The next guess, which names an amount that the case does not hold."""
    turn = script.until("guess").turn
    inside = script.match.board.amounts[script.order[turn.cases[0] - 1]]
    return script.play("guess", next(each for each in turn.amounts if each != inside), paid=paid)


def test_kitty_needs_the_amounts_and_rounds_of_the_us_board_but_not_its_name():
    us = load_board("us")
    assert begin("kitty", 3, dataclasses.replace(us, name="ours")).board.name == "ours"
    for board in (
        load_board("uk"),
        dataclasses.replace(us, rounds=(12, 12)),
        dataclasses.replace(us, amounts=(2, *us.amounts[1:])),
    ):
        with pytest.raises(DondError, match="us board"):
            begin("kitty", 3, board)


@pytest.mark.parametrize("people", [3, 4, 5, 6])
def test_k1_everyone_starts_with_1125000_and_has_one_game(people):
    script = kitty(people)
    assert script.scores == (1_125_000_00,) * people
    assert len(script.end_match().match.games) == people


def test_k2_the_bank_fills_an_empty_kitty_before_the_pick_and_never_during_a_game():
    script = kitty()
    assert (script.turn.step, script.game.kitty) == ("pick", whole(5_000))
    assert script.until("swap").game.kitty == 0
    assert script.end_game().game.kitty == whole(5_000)


def test_k2_a_kitty_carries_over_and_after_the_last_game_is_nobodys():
    script = guess_wrongly(quiet(), paid=True).end_game()
    assert script.game.kitty == whole(10_000)
    assert script.end_match().game.kitty == whole(10_000)
    assert won(script) == [0, 0, -5_000]


@pytest.mark.parametrize(
    ("people", "games_before", "holders"),
    [
        (3, 0, [CY] * 26),
        (4, 0, [CY] * 13 + [DI] * 13),
        (5, 0, [CY] * 8 + [DI] * 8 + [ED] * 8 + [None] * 2),
        (6, 0, [CY] * 6 + [DI] * 6 + [ED] * 6 + [FLO] * 6 + [None] * 2),
        (4, 1, [DI] * 13 + [ANN] * 13),
        (5, 4, [BO] * 8 + [CY] * 8 + [DI] * 8 + [None] * 2),
    ],
)
def test_k3_holders_get_equal_runs_from_the_contestants_left(people, games_before, holders):
    script = kitty(people)
    for _ in range(games_before):
        script.end_game()
    start, guessers = script.match, []
    for case in range(1, 27):
        script.match = start
        guessers.append(script.play("pick", case % 26 + 1).play("open", case).turn.seat)
    assert guessers == holders
    assert list(start.setup.mode.stakes(start.game).holders) == holders


def test_k4_the_holder_guesses_an_amount_still_on_the_board_or_passes():
    script = kitty().play("pick", 1).open(26).play("open", 2).refuses("reveal", 1)
    assert (script.turn.seat, script.turn.moves) == (CY, ("guess", "pass"))
    script.refuses("guess", whole(1_000_000), saying="still on the board").refuses("guess", 123)
    assert script.play("guess", CENT).turn.moves == ("reveal",)


def test_k4_nobody_guesses_a_centre_case():
    assert kitty(5).play("pick", 1).play("open", 25).turn.moves == ("reveal",)


@pytest.mark.parametrize(
    ("inside", "guess", "paid", "gain"),
    [
        (100_000, 100_000, False, 5_000),
        (100_000, 100_000, True, 95_000),
        (1, 1, False, 5_000),
        (1, 1, True, -4_999),
        (100_000, 500, False, 0),
        (100_000, 500, True, -5_000),
    ],
)
def test_k5_the_bank_pays_5000_for_a_free_guess_or_the_case_for_a_paid_one(
    inside, guess, paid, gain
):
    script = kitty().hide(2, whole(inside)).until("guess").play("guess", whole(guess), paid=paid)
    assert won(script.play("reveal")) == [0, 0, gain]
    assert script.game.kitty == whole(10_000 if paid else 5_000)


def test_k5_a_guess_is_for_one_case_only():
    script = kitty().until("guess").play("guess", whole(5)).play("reveal")
    assert won(script.open(3)) == [0, 0, 0]  # Case 3 holds the $5.


@pytest.mark.parametrize("round", range(1, 11))
def test_k6_the_fee_is_5000_times_the_round_and_goes_into_the_kitty_at_once(round):
    script = guess_wrongly(quiet().until("guess", round), paid=True)
    assert won(script) == [0, 0, -5_000 * round]
    assert script.game.kitty == whole(5_000 + 5_000 * round)


def test_k7_someone_yet_to_bank_may_spend_down_to_1000000_and_no_further():
    script = quiet()
    for _ in range(6 + 5 + 3):  # Six fees of $5,000, five of $10,000 and three of $15,000.
        guess_wrongly(script, paid=True)
    assert script.scores[CY] == whole(1_000_000)
    script.until("guess").refuses("guess", CENT, paid=True, saying="may spend only 0")
    assert script.turn.paid == (False,)


def test_k7_someone_who_has_banked_may_go_under_1000000():
    script = quiet().deal(whole(500_000)).end_game()
    assert script.until("guess").turn.seat == ANN
    assert guess_wrongly(script, paid=True).scores[ANN] == whole(620_000)


@pytest.mark.parametrize(
    ("deal", "moves"), [(995_000_00, ("guess", "pass")), (995_000_01, ("pass",))]
)
def test_k7_the_banker_may_pay_a_fee_down_to_zero_and_no_further(deal, moves):
    script = quiet()
    for _ in range(6 + 5 + 3):
        guess_wrongly(script, paid=True)
    script.deal(0).end_game().deal(0).end_game()
    assert (script.game.banker, script.scores[CY]) == (CY, whole(1_000_000))
    assert script.deal(deal).turn.moves == moves


@pytest.mark.parametrize(
    ("guess", "paid", "gain"),
    [(1, False, 5_000), (1, True, 5_000), (750, False, 10_000), (750, True, 5_750)],
)
def test_k8_the_holder_of_750_takes_the_kitty_whatever_they_guessed(guess, paid, gain):
    script = kitty(4).hide(14, whole(750)).play("pick", 1).play("open", 14)
    assert won(script.play("guess", whole(guess), paid=paid).play("reveal")) == [0, 0, 0, gain]
    assert script.game.kitty == 0


def test_k8_nobody_takes_it_for_a_centre_case_or_the_contestants_own():
    centre = kitty(5).hide(25, whole(750)).play("pick", 1).open(25)
    assert (won(centre), centre.game.kitty) == ([0] * 5, whole(5_000))
    assert won(quiet().deal(0).end_game()) == [0, 0, 0]


@pytest.mark.parametrize("case", [2, 25, 1], ids=["held", "centre", "own"])
def test_k8_by_house_rule_the_contestant_takes_it_wherever_the_case_lay(case):
    script = kitty(5, kitty_750="contestant").hide(case, whole(750)).hide(24, CENT)
    script.play("pick", 1).open(25).deal(0).end_game()
    assert won(script) == [0, 5_000, 0, 0, 0]


@pytest.mark.parametrize("case", [2, 25], ids=["held", "centre"])
def test_k9_the_banker_takes_the_kitty_for_one_cent(case):
    script = kitty(5).hide(case, CENT).play("pick", 1).open(case)
    assert (won(script), script.game.kitty) == ([5_000, 0, 0, 0, 0], 0)


def test_k9_round_9_comes_before_the_last_two_cases():
    assert won(quiet().hide(25, CENT).until("offer", 9)) == [5_000, 0, 0]


@pytest.mark.parametrize(("choice", "gains"), [("keep", [0, 750, 0]), ("swap", [0, 0.01, 5_000])])
def test_k9_one_cent_takes_nothing_in_the_last_two_cases_with_no_deal(choice, gains):
    script = quiet(banker_pays=False).until("swap").play(choice).end_game()
    assert won(script) == gains  # K8 still holds: after the swap, Cy has the $750.


@pytest.mark.parametrize(("own", "other"), [(CENT, whole(750)), (whole(750), CENT)])
def test_k9_one_cent_takes_the_kitty_in_the_reveals_after_a_deal(own, other):
    script = kitty().hide(1, own).hide(26, other).deal(0, round=9).end_game()
    assert won(script) == [5_000, 0, 0]


def test_k9_an_empty_kitty_pays_nothing():
    script = kitty().play("pick", 26).open(13).open(1)
    assert won(script) == [0, 0, 5_000]


@pytest.mark.parametrize("banker_pays", [True, False])
def test_k10_the_banker_pays_a_deal_at_once(banker_pays):
    assert won(quiet(banker_pays=banker_pays).deal(whole(80_000))) == [-80_000, 80_000, 0]


@pytest.mark.parametrize(("round", "fee"), [(1, 5_000), (4, 20_000), (9, 45_000), (10, 50_000)])
def test_k10_the_banker_then_pays_that_rounds_fee_to_guess_the_contestants_case(round, fee):
    script = quiet().deal(0, round).refuses("guess", whole(750), saying="no free guess")
    assert (script.turn.seat, script.turn.cases) == (ANN, (1,))
    assert won(script.play("guess", whole(750), paid=True)) == [-fee, 0, 0]
    assert won(script.play("reveal")) == [750 - fee, 0, 0]


@pytest.mark.parametrize(("round", "reveals"), [(1, 1), (9, 2)])
def test_k10_no_holder_guesses_after_a_deal(round, reveals):
    script = quiet().deal(0, round).play("pass").end_game()
    assert [move.type for move in script.moves_since("deal")] == ["pass"] + ["reveal"] * reveals


def test_k11_round_10_has_one_more_offer_on_the_same_cases_with_its_own_counters():
    script = quiet(counters=1).until("offer", 9)
    left = script.game.left
    script.play("offer", 100).play("counter", 900).play("offer", 200).play("no_deal")
    assert (script.turn.step, script.game.round, script.game.left) == ("offer", 10, left)
    assert script.play("offer", 200).play("counter", 800).play("no_deal").turn.step == "swap"


def test_k11_without_last_offer_round_10_begins_at_the_swap():
    script = quiet(last_offer=False).until("answer", 9).play("no_deal")
    assert (script.turn.step, script.game.round) == ("swap", 10)
    assert script.play("keep").turn.fee == whole(50_000)


@pytest.mark.parametrize(
    ("own", "other", "choice", "guesser", "guessed"),
    [
        (1, 24, "keep", ED, 24),
        (1, 24, "swap", ED, 1),
        (25, 9, "keep", DI, 9),
        (25, 9, "swap", DI, 25),
    ],
)
def test_k12_the_holder_guesses_the_other_case_or_the_one_swapped_for_it(
    own, other, choice, guesser, guessed
):
    script = kitty(5).leave(other).play("pick", own).until("swap").play(choice)
    turn = script.turn
    assert (turn.step, turn.seat, turn.cases) == ("guess", guesser, (guessed,))
    assert (len(turn.amounts), turn.paid, turn.fee) == (2, (False, True), whole(50_000))


@pytest.mark.parametrize("choice", ["keep", "swap"])
def test_k12_nobody_guesses_if_the_other_case_lay_in_the_centre(choice):
    script = kitty(5).until("swap").play(choice).end_game()
    assert [move.type for move in script.moves_since(choice)] == ["reveal", "reveal"]


def test_k12_the_guess_is_scored_when_the_other_case_is_revealed():
    script = kitty().until("swap").play("keep")
    before = script.scores[CY]
    script.play("guess", whole(1_000_000), paid=True)
    assert script.play("reveal").scores[CY] == before - whole(50_000)
    assert script.play("reveal").scores[CY] == before + whole(950_000)


@pytest.mark.parametrize(("banker_pays", "banker"), [(True, -1_000_000), (False, 0)])
def test_k13_the_banker_or_by_house_rule_the_bank_pays_the_case_at_its_reveal(banker_pays, banker):
    script = quiet(banker_pays=banker_pays).hide(1, whole(1_000_000)).until("swap")
    assert won(script.play("keep").play("pass"))[:2] == [0, 0]
    assert won(script.play("reveal"))[:2] == [banker, 1_000_000]
