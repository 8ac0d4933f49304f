"""Play money, and the marks on the kitty's cards."""

import random
from collections import Counter

import pytest

from dond.boards import load_board
from dond.rules.modes import MODES
from dond.views.printing import PURSE
from dond.views.scene import board_view
from dond.words.language import ENGLISH
from tests.helpers import begin, random_move


def can_be_held(sums, purses):
    """Whether so many purses have the notes to make all these sums at once."""
    notes = Counter({note: count * purses for note, count in PURSE.items()})
    for owed in sums:
        for note in sorted(PURSE, reverse=True):
            taken = min(owed // note, notes[note])
            notes[note] -= taken
            owed -= taken * note
        if owed:
            return False
    return True


@pytest.mark.parametrize("people", MODES["kitty"].people)
def test_the_play_money_makes_everyones_cash_and_the_kitty_at_every_move(people):
    for seed in range(5):
        match, chance = begin("kitty", people), random.Random(seed)
        while match.turn:
            match = match.play(random_move(match, chance))
            assert can_be_held([*match.scores, match.game.kitty], people + 1)


def test_a_purse_makes_the_sum_that_takes_most_notes():
    assert can_be_held([2_999_999_99], 1)
    assert not can_be_held([2_999_999_99, 1], 1)


@pytest.mark.parametrize("mode", MODES)
def test_only_the_kitty_marks_its_two_cards(mode):
    rungs = board_view(load_board("us"), MODES[mode], ENGLISH)["rungs"]
    marked = [rung["text"] for rung in rungs if "kitty" in rung]
    assert marked == (["$0.01", "$750"] if mode == "kitty" else [])
