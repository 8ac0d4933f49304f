import pytest
from hypothesis import given
from hypothesis import strategies as st

from dond import Board, deal_chance, load_board, typical_offer
from dond.analysis.people import price

US, UK = load_board("us"), load_board("uk")
CLOSE = Board("close", "points", [*range(100_00, 111_00, 100)], [3, 3, 3])


@st.composite
def positions(draw):
    amounts = st.lists(st.integers(0, 3) | st.integers(0, 10**12), min_size=3, max_size=50)
    own = amounts.map(lambda each: Board("any", "points", sorted(each), [len(each) - 2]))
    board = draw(st.sampled_from([US, UK, CLOSE]) | own)
    places = draw(st.sets(st.integers(0, len(board.amounts) - 1), min_size=1))
    return board, [board.amounts[place] for place in places]


@given(positions())
def test_the_chance_runs_from_nobody_to_everybody_and_never_falls(position):
    board, left = position
    low, high = min(left), max(left)
    offers = [0, 1e-300, *left, *(low + (high - low) * (step / 20) ** 3 for step in range(21))]
    chances = [deal_chance(board, left, offer) for offer in sorted([*offers, 10**400])]
    assert chances == sorted(chances)
    assert deal_chance(board, left, low) == (low == high)
    assert chances[0] >= 0
    assert deal_chance(board, left, high) == chances[-1] == 1


@given(positions(), st.floats(0.01, 0.99))
def test_the_price_is_the_least_offer_that_so_many_take(position, chance):
    board, left = position
    offer = price(board, left, chance)
    assert deal_chance(board, left, max(0, offer - 0.02)) <= chance or offer == 0
    assert deal_chance(board, left, offer) >= chance


@pytest.mark.parametrize("board", [US, UK, CLOSE])
def test_the_scale_and_the_unit_change_nothing(board):
    larger = Board("larger", "sweets", [each * 300 for each in board.amounts], board.rounds)
    offer = typical_offer(board, board.amounts[-5:])
    assert deal_chance(larger, larger.amounts[-5:], offer * 300) == pytest.approx(
        deal_chance(board, board.amounts[-5:], offer)
    )


def test_people_play_on_early_or_for_small_change_and_deal_late_for_a_fortune():
    first = US.amounts[3:-3]
    assert deal_chance(US, first, typical_offer(US, first)) < 0.01
    assert deal_chance(US, [10_00, 100_00], 55_00) < 0.5 < deal_chance(US, [1, US.top], US.top / 2)


def test_offers_unlike_any_on_television_get_the_obvious_answer():
    assert deal_chance(US, US.amounts[6:], 500_000_00) > 0.95
    assert deal_chance(US, US.amounts[-2:], US.amounts[-2] + 100) < 0.01
