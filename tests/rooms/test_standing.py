"""What the contestant needs to win, and when a player's turns come."""

from dataclasses import replace

import pytest

from dond.analysis.imagine import ending
from dond.analysis.standing import need, needs_to_win, turns_to_come
from dond.words.language import ENGLISH
from tests.helpers import Script


def to_come(game, seat):
    return " ".join(map(ENGLISH.say, turns_to_come(game, seat)))


def last_game(mode, people, scores):
    script = Script(mode, people)
    while script.game.number + 1 < script.match.length:
        script.end_game()
    return script.play("pick", 1).game._replace(scores=scores)


def test_nothing_is_needed_before_the_last_game_alone_or_after_a_deal():
    dealt = Script("show", 3).end_game().deal(500)
    for script in Script("duel", 2), Script("show", 2), dealt:
        assert (needs_to_win(script.game), need(script.game)) == (None, None)


@pytest.mark.parametrize(
    ("mode", "scores", "target"),
    [
        ("duel", (100, 700), 600),
        ("show", (9_000, 700, 0), 700),  # The Banker is no rival.
        ("kitty", (0, 100, 1_001), 500),  # The leader banks, so loses what the contestant wins.
        ("kitty", (0, 800, 1_001), 800),
    ],
)
def test_a_hundredth_over_the_target_wins_and_the_target_does_not(mode, scores, target):
    game = last_game(mode, len(scores), scores)
    assert needs_to_win(game) == target
    rivals = set(game.setup.mode.rivals(len(scores))) - {game.contestant}
    for deal in target, target + 1:
        final = ending(game, deal, 5)
        assert (final[game.contestant] > max(final[seat] for seat in rivals)) == (deal > target)


@pytest.mark.parametrize(
    ("mode", "scores", "said"),
    [
        ("duel", (0, 50_000), "Ann needs more than $500 to win."),
        ("duel", (1, 0), "Ann is ahead in the last game."),
        ("duel", (0, 10**8), "Ann needs more than $1,000,000 to win: more than any prize left."),
        ("cards", (1, 0, 0), "Ann is ahead in the last game, but a deal can score for Cy."),
    ],
)
def test_the_need_in_words(mode, scores, said):
    assert ENGLISH.say(need(last_game(mode, len(scores), scores))) == said


@pytest.mark.parametrize(
    ("unnamed", "said"),
    [
        ({0}, "You need more than £5 to win, but a deal can score for Banker."),
        ({2}, "You needs more than £5 to win, but a deal can score for you."),
        ((), "You needs more than £5 to win, but a deal can score for Banker."),
    ],
)
def test_the_voice_goes_by_the_role_and_not_by_the_name(unnamed, said):
    game = last_game("cards", 3, (0, 500, 0))
    setup = replace(game.setup, players=("You", "Bo", "Banker"), unnamed=frozenset(unnamed))
    assert ENGLISH.say(need(game._replace(setup=setup))) == said


def test_turns_to_come_are_told_in_order():
    script = Script("kitty", 4)
    assert [to_come(script.game, seat) for seat in range(4)] == [
        "You play in game 4.",
        "You bank in the next game.",
        "You play in the next game. You bank in game 3.",
        "You play in game 3. You bank in game 4.",
    ]
    assert to_come(script.end_game().game, 1) == ""


def test_a_turn_that_depends_on_the_scores_is_not_promised():
    script = Script("cards", 2)
    assert to_come(script.game, 0) == "You play in the next game."
    assert to_come(script.end_game().game, 0) == ""
