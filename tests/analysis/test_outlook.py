import pytest

from dond.analysis.outlook import judge
from dond.views.coach import hinted
from dond.words.language import ENGLISH
from tests.helpers import Script
from tests.positions import begin, make, offer_due

LAST_TWO = [100_000, 7_500_000]


def hint(match):
    return hinted(match.game, match.turn, ENGLISH)["sentences"]


def last_game(mode, people, won, board="uk"):
    """The deciding game, after each earlier contestant has dealt at this and held the least."""
    script = Script(mode, people, board)
    while script.game.number + 1 < script.match.length:
        script.deal(won).end_game()
    return script.match


@pytest.mark.parametrize(("people", "even"), [(2, 50_333), (4, 43_286)])
def test_in_cards_a_deal_must_make_up_for_what_it_scores_the_banker(people, even):
    game = offer_due(begin("cards", people, "uk"), LAST_TWO).game
    assert round(judge(game, 0).worth / 100) == even
    assert [judge(game, (even + step) * 100).deal for step in (-1, 1)] == [False, True]


@pytest.mark.parametrize(("mode", "people"), [("show", 2), ("duel", 2), ("kitty", 4)])
def test_elsewhere_the_last_offer_is_set_against_the_mean(mode, people):
    game = offer_due(begin(mode, people), LAST_TWO).game
    assert judge(game, 0).worth == 3_800_000


def test_in_the_deciding_game_the_hint_goes_by_the_chance_of_winning():
    match = make(offer_due(last_game("duel", 2, 500_000), LAST_TWO), "offer", 500_100)
    assert hint(match)[:2] == [
        "Deal.",
        "A deal wins the match 100% of the time, and playing on 50%.",
    ]


def test_the_banker_is_told_the_most_that_a_deal_is_worth():
    match = offer_due(begin("cards", 2, "uk"), LAST_TWO)
    assert hint(match)[0].startswith("A deal under £50,333 is better for you")


def test_a_holder_is_told_what_paying_brings():
    match = make(
        make(offer_due(begin("kitty", 3), [100, 500, 1_000, 10**8]), "offer", 0), "no_deal"
    )
    match = make(match, "open", match.turn.cases[0])
    # A quarter of $1,000,000, less the fee of $40,000 and a quarter of a free guess's $5,000.
    assert hint(match) == [
        "Pay to guess $1,000,000.",
        "Paying to guess $1,000,000 brings $208,750 more than a free guess on average, "
        "with the fee counted.",
    ]
