from dond import record
from dond.analysis import review
from dond.words.language import ENGLISH
from tests.analysis.test_outlook import hint
from tests.positions import begin, make, offer_due

say = ENGLISH.say


def reviewed(offer, answer, held):
    match = make(make(offer_due(begin("show"), [100_000, 7_500_000]), "offer", offer), answer)
    if answer == "no_deal":
        match = make(match, "keep")
    match = make(match, "reveal", match.board.amounts.index(held))
    match = make(match, "reveal", match.turn.prizes[0])
    [moves] = review.games(record.replay(record.to_json(match)))
    return review.review(moves)


def test_a_decision_is_judged_the_same_whatever_the_case_held():
    lucky, unlucky = (reviewed(3_000_000, "no_deal", held) for held in (7_500_000, 100_000))
    assert lucky.decisions == unlucky.decisions
    assert (say(lucky.decisions[-1].verdict), lucky.skill) == ("Right.", 0)
    assert lucky.luck - unlucky.luck == 7_400_000


def test_a_deal_under_the_worth_of_playing_on_costs_the_difference():
    game = reviewed(3_000_000, "deal", 100_000)
    assert say(game.decisions[-1].verdict) == "Cautious: it cost $8,000 on average."
    assert " ".join(map(say, game.summary)) == (
        "Bo won $30,000, where the average prize is $131,478. The choices cost $8,000, "
        "and luck with the cases and the offers took $93,478."
    )


def test_refusing_more_than_playing_on_is_worth_costs_the_difference():
    assert reviewed(4_000_000, "no_deal", 7_500_000).skill == -200_000


def test_when_the_match_is_lost_either_way_a_decision_is_judged_by_the_money():
    match = begin("duel")
    for amounts, offer in ([100, 500], 100_000_000), ([100_000, 7_500_000], 3_000_000):
        match = make(make(offer_due(match, amounts), "offer", offer), "deal")
        for _ in range(2):
            match = make(match, "reveal", match.turn.prizes[0])
    *_, moves = review.games(record.replay(record.to_json(match)))
    verdict = review.review(moves).decisions[-1].verdict
    assert say(verdict) == "Cautious: it cost $8,000 on average."


def test_a_hint_speaks_of_other_scores_only_where_a_deal_changes_them():
    for mode, people, shared in ("duel", 2, False), ("cards", 2, True), ("kitty", 3, True):
        match = make(offer_due(begin(mode, people), [100_000, 7_500_000]), "offer", 3_000_000)
        said = " ".join(hint(match))
        assert ("the other scores" in said) == shared
        assert "1 of the 2 amounts left beats the offer." in said
