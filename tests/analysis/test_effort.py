"""On any board the work is bounded, and an answer that is an estimate says so."""

import pytest

from dond import Board, Computer, record
from dond.analysis import effort, estimate, hints
from dond.analysis.bankers import find_banker
from dond.analysis.caution import worth
from dond.analysis.payoffs import Caution
from dond.bots import sharp
from dond.views import coach
from dond.words.language import ENGLISH
from tests.analysis.test_outlook import hint, last_game
from tests.helpers import Script
from tests.positions import make, offer_due

WIDEST = Board("widest", "GBP", [round(100 * 1.3**n) for n in range(50)], [1] * 48)
LITTLE = 100_000  # In place of each real effort, to be quick.


@pytest.fixture
def spent(monkeypatch):
    """The rounds of sampled games, counted where each round's rule for dealing is fitted."""
    rounds, fit = [], estimate.np.linalg.lstsq

    def counted(half_of_the_games, *more, **options):
        rounds.append(2 * len(half_of_the_games))
        return fit(half_of_the_games, *more, **options)

    monkeypatch.setattr(sharp, "FOR_A_MOVE", LITTLE)
    monkeypatch.setattr(hints, "FOR_A_HINT", LITTLE)
    monkeypatch.setattr(coach, "FOR_ADVICE", LITTLE)
    monkeypatch.setattr(coach, "FOR_A_REVIEW", LITTLE)
    monkeypatch.setattr(estimate.np.linalg, "lstsq", counted)
    return rounds


def best_offer(left):
    """In the deciding game, where everything is worked out twice."""
    match = offer_due(last_game("duel", 2, 500_000, WIDEST), WIDEST.amounts[-left:])
    return make(match, "offer", WIDEST.top)


def review_of(script):
    content = record.to_text(record.to_json(script.end_match().match)).encode()
    return coach.reviewed(content, script.match.length - 1, None, ENGLISH)


def test_a_sharp_move_is_bounded(spent):
    assert Computer("sharp")(best_offer(49)).type == "deal"
    assert 0 < sum(spent) <= LITTLE


def test_a_hint_is_bounded_and_says_when_it_estimates(spent):
    note = "With so many boxes left, the worth of playing on is an estimate."
    assert note not in hint(best_offer(22))
    assert not spent
    assert note in hint(best_offer(49))
    assert 0 < sum(spent) <= LITTLE


def test_advice_is_bounded(spent):
    facts = coach.coaching(WIDEST, range(23), "100k", None, ENGLISH)["facts"]
    assert "That is an estimate" in [fact["name"] for fact in facts]
    assert 0 < sum(spent) <= LITTLE + 25 * estimate.MOST_GAMES  # Its own figure is sampled in full.


def test_a_review_is_bounded_and_says_which_rounds_it_estimates(spent):
    assert "estimate" not in review_of(Script("duel", 2, "us"))["summary"]
    assert not spent
    reviewed = review_of(Script("duel", 2, WIDEST))
    assert len(reviewed["decisions"]) == 48
    assert reviewed["summary"].endswith(
        "Up to round 27, with so many boxes left, the figures are estimates."
    )
    assert 0 < sum(spent) <= LITTLE


def test_the_fewest_games_that_are_ever_sampled_come_near_the_exact_figure():
    left, fewest = WIDEST.amounts[-20:], effort.FOR_A_REVIEW / 27 / 3 / 47
    position = left, find_banker(WIDEST), Caution(0.5)
    rough = worth(*position, exact_to=0, effort=fewest * 18)
    assert rough.value == pytest.approx(worth(*position).value, rel=0.05)
