"""The UK card game (C1 to C6)."""

import pytest

from dond.rules.modes import MODES
from dond.rules.money import whole
from tests.helpers import Script, seatings


def flippers(script):
    return [move.seat for move in script.moves_since("pick") if move.type == "flip"]


def test_the_card_game_alone_defaults_to_the_uk_board():
    boards = {name: mode.board for name, mode in MODES.items()}
    assert boards == {"show": "us", "cards": "uk", "duel": "us", "kitty": "us"}


@pytest.mark.parametrize("people", [3, 12])
def test_c1_everyone_is_banker_once_and_contestant_once(people):
    bankers, contestants = zip(*seatings(Script("cards", people).end_match().match), strict=True)
    assert bankers == tuple(range(people))
    assert contestants == (*range(1, people), 0)


@pytest.mark.parametrize(
    ("anns_deal", "then"),
    [(501, [(0, 1), (1, 0)]), (499, [(1, 0), (0, 1)]), (500, [(0, 1), (1, 0)])],
    ids=["Ann leads", "Bo leads", "level"],
)
def test_c2_the_leader_after_two_games_banks_the_third(anns_deal, then):
    script = Script("cards", 2).deal(500).end_game().deal(anns_deal).end_match()
    assert seatings(script.match) == [(0, 1), (1, 0), *then]


def test_c2_a_bankers_score_counts_towards_the_lead():
    script = Script("cards", 2).deal(500).end_game()
    script.hide(1, whole(10)).deal(600).end_game()
    assert script.scores == (600, 900)
    assert seatings(script.match)[2] == (1, 0)


def test_c2_the_third_game_does_not_change_who_plays_the_fourth():
    script = Script("cards", 2).deal(500).end_game().deal(100).end_game().deal(9_000).end_game()
    assert script.match.leaders == (0,)
    assert seatings(script.match)[2:] == [(1, 0), (0, 1)]


def test_c3_a_card_is_flipped_between_its_open_and_its_reveal():
    script = Script("cards", 3).play("pick", 1).play("open", 2).refuses("reveal", 1)
    assert script.play("flip").turn.moves == ("reveal",)


def test_c3_the_others_flip_in_turn_starting_each_game_on_the_contestants_left():
    script = Script("cards", 5)
    assert flippers(script.until("offer", 2)) == [2, 3, 4, 2, 3, 4, 2, 3]
    assert flippers(script.end_game().until("offer")) == [3, 4, 0, 3, 4]


def test_c3_with_two_people_the_banker_flips():
    script = Script("cards", 2)
    assert flippers(script.until("offer")) == [0] * 5
    assert flippers(script.end_game().until("offer")) == [1] * 5


def test_c3_the_turn_passes_in_the_playing_out_but_the_last_two_cards_have_no_flip():
    assert flippers(Script("cards", 4).deal(500).end_game()) == [2, 3] * 10
    assert flippers(Script("cards", 4).end_game()) == [2, 3] * 10


def test_c4_the_contestant_scores_their_card_if_there_is_no_deal():
    script = Script("cards", 3).hide(1, whole(50_000))
    assert script.end_game().scores == (0, whole(50_000), 0)


def test_c5_20000_accepted_for_a_card_of_50000_scores_the_banker_30000_at_the_reveal():
    script = Script("cards", 3).hide(1, whole(50_000)).deal(whole(20_000))
    assert script.play("skip").scores == (0, whole(20_000), 0)
    assert script.play("reveal").scores == (whole(30_000), whole(20_000), 0)


def test_c5_only_the_contestants_card_scores_for_the_banker():
    script = Script("cards", 3).hide(1, whole(50_000)).deal(whole(20_000), round=6).end_game()
    assert script.scores == (whole(30_000), whole(20_000), 0)


@pytest.mark.parametrize("card", [1, whole(20_000)])
def test_c5_a_banker_who_overpays_loses_nothing(card):
    script = Script("cards", 3).hide(1, card).deal(whole(20_000)).end_game()
    assert script.scores == (0, whole(20_000), 0)


@pytest.mark.parametrize(("choice", "winnings"), [("keep", 1), ("swap", whole(250_000))])
def test_c6_the_banker_may_offer_the_swap(choice, winnings):
    script = Script("cards", 3).until("offer_swap").refuses("swap")
    assert script.turn.seat == 0
    assert script.play("offer_swap").turn.seat == 1
    assert script.play(choice).end_game().scores == (0, winnings, 0)


def test_c6_after_a_pass_the_two_cards_are_revealed_with_no_keep():
    script = Script("cards", 3).until("offer_swap").play("pass").refuses("keep").end_game()
    moves = script.moves_since("pass")
    assert [(move.type, move.case) for move in moves] == [("reveal", 1), ("reveal", 22)]
