import pytest

from dond import load_board
from dond.analysis.judging import judge
from dond.views.coach import hinted
from dond.words.language import ENGLISH
from tests.helpers import Script
from tests.positions import begin, make, offer_due

LAST_TWO = [100_000, 7_500_000]


def hint(match, share=None):
    return hinted(match.game, match.turn, share, ENGLISH)["sentences"]


def last_game(mode, people, won, board="uk"):
    """The deciding game, after each earlier contestant has dealt at this and held the least."""
    script = Script(mode, people, board)
    while script.game.number + 1 < script.match.length:
        script.deal(won).end_game()
    return script.match


@pytest.mark.parametrize(("people", "even"), [(2, 50_333), (4, 43_286)])
def test_in_cards_a_deal_must_make_up_for_what_it_scores_the_banker(people, even):
    game = offer_due(begin("cards", people, "uk"), LAST_TWO).game
    assert round(judge(game, 0, 0.5).play_on / 100) == even == round(judge(game, 0).average / 100)
    calls = [judge(game, (even + step) * 100, 0.5).advice for step in (-2_000, 1, 2_000)]
    assert calls == ["no_deal", "either", "deal"]
    assert judge(game, 0, 0.2).play_on < judge(game, 0, 0.4).play_on < even * 100


@pytest.mark.parametrize(("mode", "people"), [("show", 2), ("duel", 2), ("kitty", 4)])
def test_elsewhere_the_last_offer_is_set_against_the_mean(mode, people):
    game = offer_due(begin(mode, people), LAST_TWO).game
    assert judge(game, 0).average == 3_800_000


def test_in_the_deciding_game_the_hint_goes_by_the_chance_of_winning():
    match = make(offer_due(last_game("duel", 2, 7_000_000), LAST_TWO), "offer", 6_000_000)
    assert hint(match)[:2] == [
        "No deal.",
        "A deal wins the match 0% of the time, and playing on 50%, with ties shared.",
    ]


def test_a_certain_tie_is_not_passed_off_as_an_even_chance_of_winning():
    match = make(offer_due(last_game("duel", 2, 7_500_000), LAST_TWO), "offer", 7_500_000)
    assert hint(match)[:2] == [
        "Deal.",
        "A deal wins the match 50% of the time, and playing on 25%, with ties shared.",
    ]


def certain_win(left):
    return make(offer_due(last_game("duel", 2, 200_00, "us"), left), "offer", 30_000_00)


@pytest.mark.parametrize("share", [None, 0.5, 0.7])
def test_a_certain_win_is_taken_however_rich_the_board(share):
    match = certain_win([100, *load_board("us").amounts[-10:]])
    assert hint(match, share)[:2] == ["Deal.", "A deal wins the match for certain."]


def test_a_match_that_is_won_either_way_is_called_so():
    match = certain_win(load_board("us").amounts[-11:])
    assert hint(match)[:2] == ["Either would do.", "The match is won, whatever the answer."]


def test_a_hint_says_what_it_assumes_and_the_worth_with_no_more_offers():
    left = [100, 100_000, 7_500_000]
    match = make(offer_due(begin("duel"), left), "offer", 1_000_000)
    assert "That counts on offers as on television. With no more offers it is $25,334." in hint(
        match, 0.5
    )
    last = make(offer_due(begin("duel"), LAST_TWO), "offer", 1_000_000)
    assert "television" not in " ".join(hint(last))


def test_until_it_is_asked_a_hint_speaks_for_a_typical_contestant_beside_the_average():
    match = make(offer_due(begin("show"), [10_00, 300_000_00]), "offer", 150_000_00)
    call, worth, people = hint(match)
    assert call == "Deal."
    assert worth.startswith("To a typical contestant, playing on is worth a deal at $1")
    assert worth.endswith("By averages it is worth $150,005.")
    assert people.endswith("contestants would take this.")
    assert hint(match, 0.5)[:2] == [
        "Too close to call.",
        "To you, playing on is worth a deal at $150,005.",
    ]


@pytest.mark.parametrize("share", [None, 0.02, 0.1, 0.3])
def test_caution_over_a_fortune_is_not_brought_to_small_change(share):
    match = make(offer_due(begin("show"), [100_00, 500_00]), "offer", 280_00)
    assert hint(match, share)[0] == "No deal."


def test_the_banker_is_told_the_most_that_a_deal_is_worth():
    match = offer_due(begin("cards", 2, "uk"), LAST_TWO)
    assert hint(match)[0].startswith("A deal under £50,333 is better for you")


@pytest.mark.parametrize(
    ("won", "limit"),
    [
        (2_000_00, "£2,000.01"),  # More hands over the match, however far below the mean.
        (70_000_00, "£70,000"),  # Less wins it, however far above.
        (500_00, "£38,000"),  # No deal loses it anyway, so the money decides.
        (80_000_00, "£38,000"),  # Or wins it anyway.
    ],
)
def test_in_the_deciding_game_the_banker_is_not_told_to_give_the_match_away(won, limit):
    match = offer_due(last_game("duel", 2, won), LAST_TWO)
    assert hint(match)[0].startswith(f"A deal under {limit} is better for you")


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
