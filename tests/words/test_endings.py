"""The tone, the words and the picture of a game's end."""

import pytest
from rich.console import Console

from dond.rules.board import Board
from dond.rules.money import whole
from dond.terminal.story import story_picture
from dond.views.room import _podium
from dond.words.endings import ending
from dond.words.language import ENGLISH
from dond.words.story import story
from tests.helpers import Script, random_match
from tests.rooms.driving import play, started, until

say = ENGLISH.say
SWEETS = Board("sweets", "USD", (100, 200, 300, 400), (2,), ("A mint", None, None, "The jar"))
LONG = Board("long", "USD", tuple(range(100, 5_100, 100)), (1,) * 48)


def played(held, offers, last="keep", other=5):
    """On the US board. `offers` is by round, and `last` answers the last of them, or is a swap."""
    script = Script("show", 2, "us").hide(1, whole(held)).hide(26, whole(other))
    for round, amount in offers.items():
        script.until("offer", round).play("offer", whole(amount))
        script.play("deal" if last == "deal" and round == max(offers) else "no_deal")
    if last == "swap":
        script.until("swap").play("swap")
    return script.end_game().game


@pytest.mark.parametrize(
    ("game", "tone", "verdict"),
    [
        ((50_000, {4: 90_000, 9: 28_000}), "good", "$50,000, more than the last offer of $28,000."),
        ((50_000, {9: 50_000}), "plain", "$50,000, the same as the last offer of $50,000."),
        ((50_000, {9: 60_000}), "plain", "$50,000, less than the last offer of $60,000."),
        ((50_000, {9: 400_000}), "bad", "$50,000, less than the last offer of $400,000."),
        ((200_000, {9: 600_000}), "good", "$200,000, less than the last offer of $600,000."),
        ((10, {9: 7}), "rueful", "the last offer of $7. Try not to spend it all at once."),
        ((10, {9: 400_000}), "rueful", "of $400,000. Try not to spend it all at once."),
        ((10, {3: 30_000}, "deal"), "good", "good deal: Bo took $30,000 for a case that held $10."),
        ((25_000, {3: 25_000}, "deal"), "plain", "It turned out an even deal"),
        ((50_000, {3: 30_000}, "deal"), "plain", "It turned out a bad deal"),
        ((500_000, {3: 30_000}, "deal"), "bad", "It turned out a bad deal"),
        ((1_000_000, {8: 400_000}, "deal"), "good", "It turned out a bad deal"),
        ((1, {8: 10}, "deal"), "rueful", "held $1. Try not to spend it all at once."),
        ((1, {1: 0}, "deal"), "rueful", "held $1. Still, it makes a good story."),
        ((5, {9: 20_000}, "swap", 50_000), "good", "Bo swapped, and won $50,000 instead of $5."),
        ((750_000, {9: 9}, "swap", 50_000), "bad", "won $50,000 instead of $750,000."),
        ((50_000, {9: 20_000}, "swap"), "rueful", "won $5 instead of $50,000. Try not to spend"),
    ],
)
def test_the_tone_fits_the_result(game, tone, verdict):
    ended = ending(played(*game))
    assert ended.tone == tone
    assert verdict in say(ended.verdict)


@pytest.mark.parametrize(
    ("twist", "tone", "verdict", "won"),
    [
        ("gamble", "good", "Bo handed back $30,000 for a case that held $50,000.", "held"),
        ("double", "good", "The last box turned $30,000 into $60,000.", "last_box"),
        ("nothing", "rueful", "The last box turned $30,000 into $0. Still,", "last_box"),
        ("pass", "plain", "It turned out a bad deal", "taken"),
    ],
)
def test_a_twist_has_the_last_word(twist, tone, verdict, won):
    script = Script("show", 2, "us", gamble=True, last_box="double").hide(1, whole(50_000))
    script.deal(whole(30_000)).until("would_offer", 9).play("offer_gamble")
    script.play("gamble" if twist == "gamble" else "pass").until("last_box")
    bought = twist in ("double", "nothing")
    game = (
        script.play("buy" if bought else "pass").play("unbox", twist if bought else "double").game
    )
    assert ending(game).tone == tone
    assert say(ending(game).verdict).startswith(verdict)
    assert [bar.kind for bar in story(game) if bar.won] == [won]
    assert (1, "The deal", 30_000) in captions(game)


def test_the_tone_is_the_same_at_the_contestants_own_reveal_as_at_the_end():
    script = Script("show", 2, "us").hide(1, whole(750_000)).hide(26, whole(50_000))
    script.until("swap").play("swap")
    while script.game.own_prize is None:
        script.dull_move()
    assert ending(script.game).tone == ending(script.end_game().game).tone == "bad"


@pytest.mark.parametrize(
    ("held", "tone", "headline", "close"),
    [
        (100, "rueful", "Bo wins A mint ($1)", "Still, it makes a good story."),
        (400, "good", "Bo wins The jar ($4)", "the last offer of $0."),
    ],
)
def test_a_prize_in_kind_is_named_and_is_large_or_tiny_by_its_own_board(
    held, tone, headline, close
):
    ended = ending(Script("show", 2, SWEETS).hide(1, held).end_game().game)
    assert (ended.tone, say(ended.headline)) == (tone, headline)
    assert say(ended.verdict).endswith(close)


@pytest.mark.parametrize(
    ("mode", "case", "crowned"), [("show", 1, False), ("show", 10, True), ("duel", 1, True)]
)
def test_alone_a_tiny_win_gets_no_crown(mode, case, crowned):
    room = until(play(started(mode, 2, "quick"), "pick", case), None)
    assert _podium(room, room.match, ENGLISH)["earned"] is crowned


def captions(game):
    return [(bar.round, say(bar.caption), bar.amount // 100) for bar in story(game) if bar.caption]


def test_the_story_points_at_the_peak_the_stop_and_the_case():
    assert captions(played(50_000, {4: 90_000, 9: 28_000})) == [
        (4, "Best offer", 90_000),
        (9, "Last offer", 28_000),
        (None, "The case held", 50_000),
    ]
    script = Script("show", 2, "us", counters=1).hide(1, whole(10))
    script.until("offer", 2).play("offer", whole(5)).play("counter", whole(8)).play("deal")
    game = script.until("would_offer", 5).play("offer", whole(70)).end_game().game
    assert captions(game) == [
        (2, "The deal", 8),
        (5, "Later high", 70),
        (None, "The case held", 10),
    ]
    assert [bar.kind for bar in story(game)] == ["refused", "taken", "would_offer", "held"]


@pytest.mark.parametrize(
    ("mode", "people", "board"),
    [("show", 2, LONG), ("show", 2, SWEETS), ("cards", 2, None), ("kitty", 3, None)],
)
def test_the_terminals_picture_fits_and_keeps_every_caption(mode, people, board):
    console = Console(width=80)
    for seed in range(5):
        for game in random_match(mode, people, seed, board).games:
            with console.capture() as drawn:
                console.print(story_picture(game, 80, ENGLISH))
            assert len(drawn.get().splitlines()) <= 17
            assert all(caption in drawn.get() for _, caption, _ in captions(game))
