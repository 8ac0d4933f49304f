import pytest
from hypothesis import given
from hypothesis import strategies as st

from dond import Board, DondError, load_board, typical_offer
from dond.analysis.television import as_on_the_show, television
from dond.boards.rounds import rounds_for

US, UK = load_board("us"), load_board("uk")


def test_offers_approach_the_mean_as_the_game_goes_on():
    def share(cases):
        left = US.amounts[: cases // 2] + US.amounts[-((cases + 1) // 2) :]
        return typical_offer(US, left) / (sum(left) / cases)

    assert share(20) < 0.2 < share(8) < 0.7 < share(2)


def test_a_generous_offer_is_remembered():
    before, left = UK.amounts[5:], UK.amounts[8:]
    usual = typical_offer(UK, before)
    mean, same, generous = (typical_offer(UK, left, (before, usual * k // 2)) for k in (1, 2, 4))
    assert mean < same < generous
    assert same == pytest.approx(typical_offer(UK, left), abs=1)


def test_a_count_at_which_no_offer_comes_says_which_would_do():
    with pytest.raises(DondError, match="17, 14, 11, 8, 5 or 2 cases left, not 3"):
        typical_offer(UK, UK.amounts[:3])


def test_an_amount_that_is_not_on_the_board_is_refused():
    with pytest.raises(DondError, match="no such amount"):
        typical_offer(UK, [1, 2])


@pytest.mark.parametrize(
    ("offer", "rounded"),
    [(123_456, 120_000), (4_567_890, 4_600_000), (26_749_000, 26_700_000), (3_449, 3_400)],
)
def test_offers_are_rounded_as_on_the_show(offer, rounded):
    assert as_on_the_show(offer, [1, 100_000_000], US) == rounded


@pytest.mark.parametrize(("left", "rounded"), [([100, 600], 300), ([100, 200], 200)])
def test_sweets_are_not_split(left, rounded):
    assert as_on_the_show(340, left, Board("jar", "sweets", [100, 200, 600], [1])) == rounded


@given(st.lists(st.integers(0, 10**12), min_size=2, max_size=5), st.floats(0, 1e13))
def test_a_rounded_offer_lies_between_the_amounts_left(left, offer):
    rounded = as_on_the_show(offer, left, US)
    assert min(left) <= rounded <= max(left)
    if max(left) - min(left) > 1:
        assert min(left) < rounded < max(left)


@given(st.lists(st.integers(0, 10**9), min_size=3, max_size=50).map(sorted))
def test_any_board_gets_an_offer_from_its_lowest_amount_to_the_mean(amounts):
    board = Board("any", "points", amounts, [1] * (len(amounts) - 2))
    left = amounts[1:]
    assert left[0] <= typical_offer(board, left) <= sum(left) / len(left) + 1


@pytest.mark.parametrize("board", [US, UK, Board("own", "EUR", [0, 300, 900, 70_000], [1, 1])])
@pytest.mark.parametrize("times", [3, 100])
def test_the_typical_offer_scales_with_the_board(board, times):
    larger = Board("larger", "sweets", [each * times for each in board.amounts], board.rounds)
    for size in board.offer_sizes:
        offer = typical_offer(larger, larger.amounts[-size:])
        assert offer / times == pytest.approx(typical_offer(board, board.amounts[-size:]), abs=1)


@pytest.mark.parametrize(
    "amounts", [[100, 1_000, 10_000], [2**n for n in range(10, 40)], range(50)]
)
def test_another_boards_last_offer_is_most_of_the_mean_and_its_first_is_not(amounts):
    board = Board("own", "points", [100 * each for each in amounts], rounds_for(len(amounts)))
    ends = board.amounts[0], board.top
    assert 0.7 < typical_offer(board, ends) / (sum(ends) / 2) < 1
    first = board.amounts[-board.offer_sizes[0] :]
    assert len(board.rounds) == 1 or typical_offer(board, first) < sum(first) / len(first) / 2


def test_a_board_is_not_the_shows_for_having_its_name():
    named = Board("uk", "GBP", [*range(22)], UK.rounds)
    assert television(named).fit != television(UK).fit


def test_offers_that_people_typed_are_split_in_whole_sweets_on_a_scaled_board():
    sweets = Board("jar", "sweets", [each * 300 for each in UK.amounts], UK.rounds)
    assert as_on_the_show(1_150, [1_000, 1_300], sweets) in (1_100, 1_200)


@pytest.mark.parametrize("rounds", [2, 5, 9, 20])
def test_a_stretched_fit_runs_from_the_first_rounds_figures_to_the_lasts(rounds):
    board = Board("even", "points", [*range(rounds + 2)], [1] * rounds)
    shares, shown = television(board).fit.shares, television(US).fit.shares
    shown = [min(share, 1) for share in shown]
    assert (shares[0], shares[-1]) == (shown[0], shown[-1])
    assert (shares == shown) == (rounds == len(shown))
