import pytest

from dond import Computer
from tests.analysis.test_outlook import LAST_TWO, last_game
from tests.positions import make, offer_due

SHARP = Computer("sharp", 1)


def answer(match, offer):
    """After any haggling, which the Banker meets by standing firm."""
    match = make(offer_due(match, LAST_TWO), "offer", offer)
    if SHARP(match).type == "counter":
        match = make(match.play(SHARP(match)), "offer", offer)
    return SHARP(match).type


def test_it_takes_a_poor_offer_that_wins_the_match():
    assert answer(last_game("duel", 2, 500_000), 500_100) == "deal"


def test_it_refuses_a_rich_offer_that_loses_the_match():
    assert answer(last_game("duel", 2, 7_000_000), 6_900_000) == "no_deal"


def test_in_cards_it_refuses_a_deal_that_would_score_the_banker_past_it():
    # Each rival has £5,000. £20,000 passes that, but gives the Banker £55,000 half of the time.
    match = last_game("cards", 3, 500_000)
    assert (answer(match, 2_000_000), answer(match, 4_100_000)) == ("no_deal", "deal")


@pytest.mark.parametrize("lead", [500_000, 3_000_000])
def test_as_banker_it_never_offers_what_would_lose_it_the_match(lead):
    assert SHARP(offer_due(last_game("duel", 2, lead), LAST_TWO)).amount < lead
