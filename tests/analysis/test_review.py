import pytest

import dond
from dond.analysis import verdicts
from dond.analysis.review import Decision
from dond.analysis.verdicts import reasons
from dond.words.language import ENGLISH
from tests.analysis.test_outlook import certain_win, hint
from tests.positions import begin, make, offer_due

say = ENGLISH.say
BY_AVERAGES = 500_000_00
LAST_TWO = [100_000, 7_500_000]


def finish(match, held=None):
    number = match.game.number
    while (turn := match.turn) and match.game.number == number:
        if turn.step == "reveal":
            wanted = held is not None and turn.cases[0] == match.game.own
            match = make(
                match, "reveal", match.board.amounts.index(held) if wanted else turn.prizes[0]
            )
        else:
            match = make(match, "keep")
    return match


def reviewed(offer, answer, held, sure=BY_AVERAGES):
    match = finish(make(make(offer_due(begin("show"), LAST_TWO), "offer", offer), answer), held)
    [review] = dond.review(match, sure=sure)
    return review, match.game


def verdict(review, game):
    return say(verdicts.verdict(review.decisions[-1], game.setup.board))


def test_a_decision_is_judged_the_same_whatever_the_case_held():
    (lucky, game), (unlucky, _) = (reviewed(3_000_000, "no_deal", held) for held in LAST_TWO[::-1])
    assert lucky.decisions == unlucky.decisions
    assert (verdict(lucky, game), lucky.cost, unlucky.should_have_dealt) == ("Right.", 0, "no")
    assert lucky.luck - unlucky.luck == 7_400_000


def test_foresight_is_told_from_hindsight():
    review, game = reviewed(3_000_000, "deal", 100_000)
    assert verdict(review, game) == "Too cautious, by $8,000."
    assert " ".join(map(say, [verdicts.answer(review, game), *verdicts.summary(review, game)])) == (
        "No: playing on was a better choice than $30,000 in round 9. "
        "That goes by what could be known at the time. As it turned out, the case held $1,000. "
        "Bo won $30,000, where the average prize is $131,478. The choices cost $8,000, "
        "and luck with the cases and the offers took $93,478."
    )


@pytest.mark.parametrize("answer", ["deal", "no_deal"])
@pytest.mark.parametrize(
    ("offer", "should"), [(3_000_000, "no"), (3_750_000, "either"), (4_000_000, "yes")]
)
def test_should_i_have_dealt_is_answered_whatever_was_done(offer, should, answer):
    review, game = reviewed(offer, answer, 7_500_000)
    assert review.should_have_dealt == should
    assert say(verdicts.answer(review, game)).startswith(f"{should.title()}: ")
    wrong = (answer, should) in (("deal", "no"), ("no_deal", "yes"))
    assert review.cost == wrong * abs(offer - 3_800_000)


def test_a_deal_that_suits_your_caution_costs_nothing():
    review, game = reviewed(3_000_000, "deal", 100_000, sure=100_000_00)
    assert (verdict(review, game), review.cost, review.should_have_dealt) == ("Right.", 0, "yes")
    assert review.decisions[-1].average == 3_800_000


def test_a_certain_win_is_reviewed_as_right():
    match = finish(make(certain_win([100, *dond.load_board("us").amounts[-10:]]), "deal"))
    review = dond.review(match, sure=BY_AVERAGES)[-1]
    assert (verdict(review, match.game), review.cost) == ("Right.", 0)
    assert review.should_have_dealt == "yes"


def test_a_certain_win_refused_is_not_set_beside_a_chance_that_is_also_100_per_cent():
    decision = Decision(5, 6, 100, "no_deal", "deal", 0, 100, 100, 100, 0.5, None, 1.0, 1.0)
    why, _ = reasons(decision, dond.load_board("us"))
    assert str(why) == "A deal wins the match for certain."


def test_a_banker_who_walks_away_is_not_the_contestants_no_deal():
    match = make(make(offer_due(begin("duel"), LAST_TWO), "offer", 6_000_000), "counter", 6_100_000)
    match = finish(make(match, "no_deal"))
    [review] = dond.review(match)
    assert (review.decisions[-1].choice, review.cost) == ("counter", 0)
    assert verdict(review, match.game) == "The Banker walked away."


def test_when_the_match_is_lost_either_way_a_decision_is_judged_by_the_money():
    match = begin("duel")
    for amounts, offer in ([100, 500], 100_000_000), (LAST_TWO, 3_000_000):
        match = finish(make(make(offer_due(match, amounts), "offer", offer), "deal"))
    review = dond.review(match, sure=BY_AVERAGES)[-1]
    assert verdict(review, match.game) == "Too cautious, by $8,000."


def test_a_hint_speaks_of_other_scores_only_where_a_deal_changes_them():
    for mode, people, shared in ("duel", 2, False), ("cards", 2, True), ("kitty", 3, True):
        match = make(offer_due(begin(mode, people), LAST_TWO), "offer", 3_000_000)
        assert ("the other scores" in " ".join(hint(match))) == shared


@pytest.mark.parametrize(
    "call",
    [
        lambda us: dond.advise("us", [1, 100]),
        lambda us: dond.advise(us, [1, 7]),
        lambda us: dond.advise(us, []),
        lambda us: dond.advise(us, [1, 100], "50"),
        lambda us: dond.advise(us, [1, 100], -1),
        lambda us: dond.advise(us, [1, 100], sure=us.top),
        lambda us: dond.review("game.json"),
        lambda us: dond.review(begin("show"), sure=0.25),
    ],
)
def test_a_wrong_argument_gets_a_sentence(call):
    with pytest.raises(dond.DondError):
        call(dond.load_board("us"))


@pytest.mark.parametrize(("mode", "worth"), [("duel", 150), ("cards", 100)])
def test_the_parts_of_a_result_add_up_on_a_board_of_sweets(mode, worth):
    board = dond.Board("jar", "sweets", [0, 200, 400, 5_010], [1, 1])
    match = offer_due(dond.Match.begin(mode, ["Al", "Bo"], board), [0, 200])
    match = finish(make(make(match, "offer", 150), "deal"), 200)
    [review] = dond.review(match)
    assert sum(board.amounts) / 4 + review.luck - review.cost == pytest.approx(worth, abs=0.5)
    said = " ".join(map(say, verdicts.summary(review, match.games[0])))
    assert ("worth 1 sweet with every score counted" in said) == (mode == "cards")
