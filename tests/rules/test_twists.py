"""The Banker's gamble (S2), the last box (S3) and the contestant's last guess (K12)."""

import hashlib
import json
from collections import Counter

import pytest

from dond import Computer, DondError, Table
from dond.deck import Deck
from dond.record import from_json, to_json
from dond.rules.board import Board
from dond.words.endings import ending
from dond.words.language import ENGLISH
from dond.words.things import winnings
from tests.helpers import Script, begin


def at_the_gamble(**options):
    """Dealt at $40, with $1 in the case and $100,000 in the other."""
    script = Script("show", 2, "quick", gamble=True, **options)
    return script.deal(40_00).until("would_offer", 5)


def test_s2_the_gamble_is_offered_only_at_the_last_two_cases_of_a_playing_out():
    script = Script("show", 2, "quick", gamble=True).until("offer").refuses("offer_gamble")
    script.deal(40_00).until("would_offer", 4).refuses("offer_gamble")
    assert script.until("would_offer", 5).turn.moves == ("offer", "pass", "offer_gamble")
    Script("show", 2, "quick").deal(40_00).until("would_offer", 5).refuses("offer_gamble")


def test_s2_a_gamble_hands_the_deal_back_at_once_and_wins_the_case_with_no_swap():
    script = at_the_gamble().play("offer_gamble")
    assert script.play("gamble").scores == (0, 0)
    assert script.refuses("swap").play("reveal").scores == (0, 1_00)
    game = script.play("reveal").game
    assert (script.match.finished, winnings(game)) == (True, 1_00)
    assert ENGLISH.say(ending(game).verdict).startswith(
        "Bo handed back $40 for a case that held $1."
    )


def test_s2_a_pass_keeps_the_deal():
    script = at_the_gamble().play("offer_gamble").play("pass").end_game()
    assert (script.scores, winnings(script.game)) == ((0, 40_00), 40_00)


def test_s2_there_is_no_gamble_after_a_deal_in_the_last_round_or_a_skip():
    assert Script("show", 2, "quick", gamble=True).deal(5, round=5).turn.step == "reveal"
    skipped = Script("show", 2, "quick", gamble=True).deal(5).until("open", 5).play("skip")
    assert skipped.play("reveal").match.finished


@pytest.mark.parametrize(
    ("outcome", "won"),
    [("double", 2_02), ("bonus", 10_001_01), ("same", 1_01), ("half", 50), ("nothing", 0)],
)
def test_s3_a_bought_box_makes_that_games_winnings_what_its_outcome_says(outcome, won):
    script = Script("show", 2, "uk", last_box="five", laps=2).deal(7_00).end_game()
    script.deal(1_01).until("last_box").play("buy").play("unbox", outcome)
    assert (script.scores, winnings(script.game)) == ((0, 7_00 + won), won)
    assert script.match.finished


def test_s3_the_bonus_is_rounded_down():
    script = Script("show", 2, Board("odd", "USD", (0, 1, 74), (1,)), last_box="five")
    assert script.until("last_box").play("buy").play("unbox", "bonus").scores == (0, 2)


def test_s3_a_box_that_was_left_is_opened_too_and_changes_nothing():
    script = Script("show", 2, "quick", last_box="double").until("last_box")
    assert not script.game.left
    script.play("pass").refuses("unbox", "half", saying="must be double or nothing")
    assert script.play("unbox", "nothing").scores == (0, 1_00)
    assert winnings(script.game) == 1_00


def test_s3_the_box_is_bought_with_what_a_gamble_won():
    script = at_the_gamble(last_box="double").play("offer_gamble").play("gamble")
    game = script.until("last_box").play("buy").play("unbox", "double").game
    assert (game.scores, winnings(game)) == ((0, 2_00), 2_00)
    assert ENGLISH.say(ending(game).verdict).startswith("The last box turned $1 into $2.")


@pytest.mark.parametrize("box", ["five", "double"])
def test_s3_the_outcomes_come_from_the_salt_and_are_equally_likely(box):
    script = Script("show", 2, "quick", last_box=box).until("unbox")
    turn, seen = script.turn, Counter()
    for seed in range(3_000):
        deck = Deck.shuffled(script.game, seed)
        number = int.from_bytes(hashlib.sha256(f"{deck.salt}:last_box".encode()).digest())
        assert deck.reveal(turn).outcome == turn.outcomes[number % len(turn.outcomes)]
        seen[deck.reveal(turn).outcome] += 1 / 3_000
    assert seen == pytest.approx(dict.fromkeys(turn.outcomes, 1 / len(turn.outcomes)), abs=0.03)


def test_s3_a_record_whose_box_disagrees_with_its_shuffle_is_refused():
    bots = dict.fromkeys((0, 1), Computer(seed=1))
    table = Table(begin("show", 2, "quick", {"last_box": "double"}), bots, seed=1)
    match, record = table.play(), json.loads(table.record())
    assert from_json(record) == match
    other = "double" if match.game.outcome == "nothing" else "nothing"
    record["moves"][-1] = {"type": "unbox", "outcome": other}
    with pytest.raises(DondError, match="outcome that the last box showed"):
        from_json(record)


@pytest.mark.parametrize(("choice", "case"), [("keep", 1), ("swap", 26)])
def test_k12_with_last_guess_the_contestant_guesses_the_case_they_hold(choice, case):
    script = Script("kitty", 6, last_guess="contestant").hide(case, 500_000_00)
    script.until("swap").play(choice)
    turn, before = script.turn, script.scores[1]
    assert (turn.seat, turn.cases, turn.paid, turn.fee) == (1, (case,), (False, True), 50_000_00)
    script.play("guess", 500_000_00, paid=True).play("reveal")
    assert script.scores[1] - before == 500_000_00 + 500_000_00 - 50_000_00


def test_k12_with_last_guess_no_holder_guesses():
    script = Script("kitty", 3, last_guess="contestant").until("swap").play("keep").end_game()
    moves = [(move.type, move.seat) for move in script.moves_since("keep")]
    assert moves == [("pass", 1), ("reveal", None), ("reveal", None)]


def test_a_twist_is_written_only_when_it_is_on():
    off = begin("show", 2, options={"gamble": False, "last_box": "none"})
    assert off.options == to_json(off)["options"] == {"counters": 0, "laps": 1}
    assert "last_guess" not in begin("kitty", 3).options
    assert begin("show", 2, options={"gamble": True}).options == off.options | {"gamble": True}
