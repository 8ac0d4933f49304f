"""The shuffle and its fingerprint."""

import hashlib
import random
import re
from collections import Counter

from dond.deck import Deck
from dond.rules.board import Board
from dond.rules.moves import Move
from tests.helpers import Script, begin

GAME = begin("duel", 2).game


def test_g2_every_order_is_equally_likely():
    game = begin("duel", 2, Board("four", "USD", (1, 2, 3, 4), (2,))).game
    counts = Counter(Deck.shuffled(game, seed).order for seed in range(12_000))
    assert len(counts) == 24
    # Chi-squared with 23 degrees of freedom is over 49.7 one time in a thousand.
    assert sum((count - 500) ** 2 / 500 for count in counts.values()) < 49.7


def test_g2_each_prize_is_in_one_case():
    assert sorted(Deck.shuffled(GAME).order) == list(range(26))


def test_with_no_seed_each_deck_is_new_whatever_the_global_generator_holds():
    state = random.getstate()
    first = Deck.shuffled(GAME)
    assert random.getstate() == state
    second = Deck.shuffled(GAME)
    assert first.order != second.order
    assert first.salt != second.salt
    assert re.fullmatch("[0-9a-f]{32}", first.salt)


def test_a_seed_repeats_a_games_deck_but_gives_the_next_game_another():
    next_game = Script("duel", 2).end_game().game
    assert Deck.shuffled(GAME, 0) == Deck.shuffled(GAME, 0)
    assert Deck.shuffled(GAME, 0).order != Deck.shuffled(GAME, 1).order
    assert Deck.shuffled(GAME, 0).order != Deck.shuffled(next_game, 0).order


def test_the_fingerprint_is_the_sha256_of_the_salt_and_the_order():
    assert Deck((2, 0, 1), "abc").fingerprint == hashlib.sha256(b"abc:2,0,1").hexdigest()


def test_a_deck_reveals_the_prize_in_the_opened_case():
    deck = Deck((9, 8, 7, 6, 5, 4, 3, 2, 1, 0), "abc")
    turn = Script("duel", 2, "quick").play("pick", 1).play("open", 3).turn
    assert deck.reveal(turn) == Move("reveal", case=3, prize=7)


def test_printing_a_deck_gives_nothing_away():
    deck = Deck((2, 0, 1), "pepper")
    assert "2, 0, 1" not in f"{deck} {deck!r}"
    assert "pepper" not in f"{deck} {deck!r}"
