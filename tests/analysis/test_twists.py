"""The coach and the computers at the gamble and the last box."""

from statistics import fmean

import pytest

from dond import Computer, Table
from dond.analysis.hints import hint
from dond.analysis.review import review_match
from dond.analysis.verdicts import summary
from dond.bots.characters import CHARACTERS
from dond.words.language import ENGLISH
from dond.words.lines import Cast, line_at
from tests.helpers import Script, begin


def hinted(script, share=None):
    return list(map(ENGLISH.say, hint(script.game, script.turn, share)))


def at_the_gamble(deal):
    """With $1 and $100,000 left."""
    return Script("show", 2, "quick", gamble=True).deal(deal).until("would_offer", 5)


def at_the_box(won, box="five"):
    return Script("show", 2, "quick", last_box=box).deal(won).until("last_box")


def test_s2_the_banker_is_told_what_a_gamble_would_trade():
    said = "A gamble would trade the deal of $40,000 for $50,000 on average."
    assert hinted(at_the_gamble(40_000_00))[0] == said


def test_s2_the_hint_goes_by_caution():
    script = at_the_gamble(40_000_00).play("offer_gamble")
    assert hinted(script, 0.5)[:2] == [
        "Gamble.",
        "Taking the chance trades $40,000 for $50,000 on average.",
    ]
    assert hinted(script, 0.2)[0] == "Pass."


@pytest.mark.parametrize(("won", "call"), [(0, "Buy the last box."), (90_000_00, "Pass.")])
def test_s3_the_box_is_worth_buying_with_little(won, call):
    assert hinted(at_the_box(won))[0] == call


def test_s3_in_the_deciding_game_the_hint_and_sharp_play_to_win():
    script = Script("show", 3, "quick", last_box="five").deal(90_000_00).end_game()
    script.deal(60_000_00).until("last_box")
    assert hinted(script) == [
        "Buy the last box.",
        "Passing wins the match 0% of the time, and taking the chance 20%, with ties shared.",
    ]
    assert Computer("sharp")(script.match).type == "buy"


def test_a_hint_names_the_twists_that_it_does_not_count():
    script = Script("show", 2, "quick", gamble=True, last_box="five").until("answer")
    assert hinted(script)[-2:] == [
        "The Banker's gamble is not counted.",
        "The last box is not counted.",
    ]
    assert "gamble" not in " ".join(hinted(script.until("answer", 5)))
    kitty = Script("kitty", 3, last_guess="contestant").until("answer", 9)
    assert hinted(kitty)[-1] == "The contestant's last guess is not counted."


def test_a_review_judges_the_deal_and_counts_a_twist_as_luck():
    match = at_the_gamble(40_000_00).play("offer_gamble").play("gamble").end_game().match
    [review] = review_match(match, None)
    assert (review.won, review.decisions[-1].choice) == (1_00, "deal")
    par = fmean(match.board.amounts)
    assert par + review.luck - review.cost == pytest.approx(1_00, abs=0.5)
    assert "counts as luck" in ENGLISH.say(summary(review, match.game)[-1])


@pytest.mark.parametrize("character", CHARACTERS)
def test_no_computer_takes_a_sure_loss_or_leaves_a_free_gain(character):
    def chosen(script):
        return {Computer(character, seed)(script.match).type for seed in range(20)}

    assert chosen(at_the_gamble(60_000_00)) == {"offer_gamble"}
    assert chosen(at_the_gamble(0)) == {"offer"}
    assert chosen(at_the_gamble(100_000_00).play("offer_gamble")) == {"pass"}
    assert chosen(at_the_gamble(1_00).play("offer_gamble")) == {"gamble"}
    assert chosen(at_the_box(0)) == {"buy"}


@pytest.mark.parametrize("character", CHARACTERS)
@pytest.mark.parametrize("box", ["five", "double"])
def test_computers_play_a_whole_match_with_twists(character, box):
    match = begin("show", 3, "quick", {"gamble": True, "last_box": box})
    match = Table(match, dict.fromkeys(range(3), Computer(character, 1)), seed=1).play()
    assert [bool(game.outcome) for game in match.games] == [True, True]


def test_the_bankers_remark_on_a_figure_is_gone_by_the_gamble():
    script = Script("show", 2, "quick", gamble=True).deal(40_00).until("would_offer", 4)
    script.play("offer", 20_000_00).until("would_offer", 5)
    cast = Cast(["television", None])
    assert line_at(script.match, cast)
    assert line_at(script.play("offer_gamble").match, cast) is None
    assert line_at(script.play("gamble").match, cast) is None
