"""The printed games teach themselves: the rulebook, and each rule as it first matters."""

import random
from itertools import groupby, product

import pytest

from dond.boards import load_board
from dond.rules.modes import MODES
from dond.words.language import ENGLISH
from dond.words.lessons import lesson, lesson_is_new
from dond.words.lines import Cast, line_at
from dond.words.rulebook import rulebook
from tests.helpers import Script, begin, random_move

HOUSE_RULES = [
    {"kitty_750": taker, "last_offer": offer, "banker_pays": pays, "last_guess": guesser}
    for taker, offer, pays, guesser in product(
        ["holder", "contestant"], [True, False], [True, False], ["holder", "contestant"]
    )
]


def positions(mode, people, seed, options=None):
    match, chance = begin(mode, people, options=options), random.Random(seed)
    while match.turn:
        yield match
        match = match.play(random_move(match, chance))


def told(match):
    return ENGLISH.say(lesson(match))


def book(mode, board=None, **options):
    mode = MODES[mode]
    sections = rulebook(mode, load_board(board or mode.board), mode.options(options))
    return " ".join(ENGLISH.say(line) for section in sections for line in section.lines)


@pytest.mark.parametrize(("seed", "options"), list(enumerate(HOUSE_RULES)))
def test_each_rule_is_told_once_in_a_match_and_before_the_first_decision_on_it(seed, options):
    whole = list(positions("kitty", 3 + seed % 4, seed, options))
    runs = [(said, list(run)) for said, run in groupby(whole, told) if said]
    assert len({said for said, _ in runs}) == len(runs)
    assert [each for each in whole if lesson_is_new(each)] == [run[0] for _, run in runs]
    assert all(said in book("kitty", **options) for said, _ in runs)
    assert all(
        line_at(each, Cast([None] * 6)) == ("rule", lesson(each)) for _, run in runs for each in run
    )

    def first(step, test=lambda game: True):
        return next((told(m) for m in whole if m.turn.step == step and test(m.game)), None)

    assert "takes the kitty" in first("pick")
    assert "A right guess wins $5,000" in first("guess")
    assert "below $1,000,000" in runs[2][0]
    assert "own cash" in first("offer")
    for words, said in [
        ("rises by $5,000", first("guess", lambda game: game.round == 2)),
        ("the Banker may pay the fee", first("guess", lambda game: game.deal is not None)),
        ("one last offer", first("offer", lambda game: game.round == 10)),
        ("free or for $50,000", first("swap")),
    ]:
        assert said is None or words in said


@pytest.mark.parametrize(
    ("options", "step", "round", "words"),
    [
        ({}, "pick", 1, "$750 is opened, that case's holder takes the kitty. At $0.01, the Banker"),
        ({"kitty_750": "contestant"}, "pick", 1, "the contestant takes the kitty"),
        ({}, "offer", 1, "own cash: a deal, or else whatever the case holds"),
        ({"banker_pays": False}, "offer", 1, "With no deal, the bank pays"),
        ({}, "offer", 10, "one last offer"),
        ({"last_offer": False}, "swap", 10, "The other case's holder may then guess"),
        ({"last_guess": "contestant"}, "swap", 10, "The contestant may then guess"),
    ],
)
def test_a_rule_is_told_as_the_house_plays_it(options, step, round, words):
    script = Script("kitty", 3, **options)
    script.until(step, round)
    assert words in told(script.match)


def test_cards_tells_the_bankers_score_at_the_first_offer_alone():
    [taught] = [each for each in positions("cards", 3, 1) if lesson(each)]
    assert (taught.game.number, taught.game.offers, taught.turn.step) == (0, (), "offer")
    assert "whatever the card holds above the price" in told(taught)


@pytest.mark.parametrize("mode", ["show", "duel"])
def test_the_other_games_need_no_lessons(mode):
    assert not any(map(lesson, positions(mode, 2, 1)))


@pytest.mark.parametrize(
    ("mode", "plan", "words"),
    [
        ("show", {"board": "uk"}, "22 prizes are hidden, one to a box"),
        ("show", {"board": "quick"}, "they open 3, 2, 1, 1 and 1"),
        ("show", {"counters": 2}, "up to 2 times a round"),
        ("show", {"gamble": True}, "may offer a gamble"),
        ("show", {"last_box": "five", "board": "uk"}, "adds £10,000"),
        ("show", {"last_box": "double"}, "at even odds"),
        ("duel", {"laps": 3}, "plays 3 games"),
        (
            "cards",
            {"board": "us"},
            "sold for $400,000 and holds $1,000,000: the Banker scores $600,000",
        ),
    ],
)
def test_the_rulebook_follows_the_board_and_the_house_rules(mode, plan, words):
    assert words in book(mode, **plan)
    assert words not in book(mode)


def test_the_rulebook_leaves_out_what_the_house_does():
    assert "one last offer" in book("kitty")
    assert "one last offer" not in book("kitty", last_offer=False)
    assert "wins nothing in the centre" not in book("kitty", kitty_750="contestant")
