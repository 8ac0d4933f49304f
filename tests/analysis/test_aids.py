from dond.analysis import aids
from dond.words.language import ENGLISH
from tests.positions import begin, offer_due

LAST_TWO = [100_000, 7_500_000]
say = ENGLISH.say


def test_the_starting_figure_counts_the_contestants_own_case():
    game = offer_due(begin("cards", board="uk"), LAST_TWO).game
    assert say(aids.starting_figure(game)) == "£76,000 over 2 cards is about £38,000."


def test_in_cards_an_offer_wins_the_banker_the_margin():
    game = offer_due(begin("cards", board="uk"), LAST_TWO).game
    assert say(aids.effect(game, 2_000_000)) == (
        "Taken, it scores you £27,500 on average: you score 1 in 2 times, up to £55,000."
    )


def test_in_kitty_an_offer_is_set_against_paying_for_the_case():
    game = offer_due(begin("kitty", 3), LAST_TWO).game
    assert say(aids.effect(game, 2_000_000)) == (
        "Taken, it costs you $20,000. With no deal, the case costs you $38,000 on average."
    )
    game = offer_due(begin("kitty", 3, banker_pays=False), LAST_TWO).game
    assert say(aids.effect(game, 2_000_000)).endswith("the case costs you nothing.")


def test_where_the_banker_scores_nothing_an_offer_is_set_against_the_mean():
    game = offer_due(begin("duel"), LAST_TWO).game
    assert say(aids.effect(game, 2_000_000)) == (
        "Taken, it gives Bo $18,000 less than the case holds on average."
    )


def test_an_offer_above_every_amount_left_is_doubted():
    game = offer_due(begin("duel"), LAST_TWO).game
    assert aids.warning(game, 7_500_000) is None
    assert "the most is $75,000" in say(aids.warning(game, 7_500_001))
