from statistics import fmean

import pytest

from dond import Board, Computer, Table, load_board
from dond.bots.characters import CHARACTERS
from tests.positions import begin, make, offer_due

ODD_BOARDS = [
    Board("flat", "points", [500] * 4, [1, 1]),
    Board("nothing", "points", [0, 0, 0], [1]),
    Board("close", "sweets", [10_000, 10_001, 10_002, 10_100, 11_000], [2, 1]),
    Board("fifty", "EUR", [n**4 for n in range(50)], [10, 10, 10, 10, 4, 4]),
]


@pytest.mark.parametrize("character", CHARACTERS)
@pytest.mark.parametrize(
    ("mode", "people", "board"),
    [("show", 3, "quick"), ("cards", 3, "uk"), ("duel", 2, "us"), ("kitty", 5, "us")]
    + [(mode, 2, board) for board in ODD_BOARDS for mode in ("duel", "cards")],
)
def test_computers_finish_a_match_with_every_offer_between_the_amounts_left(
    character, mode, people, board
):
    bots = {seat: Computer(character, seat) for seat in range(people)}
    match = Table(begin(mode, people, board), bots, seed=1).play()
    assert match.finished
    for game in match.games:
        for offer in game.offers:
            left = game.amounts(offer.left)
            assert left[0] <= offer.amount <= left[-1]


def test_with_only_1p_and_a_pound_left_the_offer_lies_between_them():
    match = offer_due(begin("show", board="uk"), [1, 100])
    offers = {Computer(seed=seed)(match).amount for seed in range(50)}
    assert 1 < min(offers) < max(offers) < 100


@pytest.mark.parametrize("seed", range(10))
def test_asking_again_and_again_gains_nothing(seed):
    banker = Computer(seed=seed)
    match = offer_due(begin("duel", counters=20), [100, 100_000, 5_000_000, 50_000_000])
    match = match.play(banker(match))
    opening = match.turn.deal
    match = make(match, "counter", opening * 2)
    match = match.play(banker(match))
    raised = match.turn.deal
    assert opening <= raised <= opening * 1.2
    for step in range(19, 0, -1):
        match = make(match, "counter", raised + step)
        match = match.play(banker(match))
        assert (match.turn.step, match.turn.deal) == ("answer", raised)


def test_the_banker_agrees_to_a_modest_first_counter():
    banker = Computer(seed=1)
    match = offer_due(begin("duel"), [100, 100_000, 5_000_000, 50_000_000])
    match = match.play(banker(match))
    assert banker(make(match, "counter", match.turn.deal + 100)).type == "deal"


@pytest.mark.parametrize("character", CHARACTERS)
@pytest.mark.parametrize(("offer", "answer"), [(7_500_000, "deal"), (100_000, "no_deal")])
def test_the_contestant_takes_the_most_and_refuses_the_least(character, offer, answer):
    match = make(offer_due(begin("show"), [100_000, 7_500_000]), "offer", offer)
    assert {Computer(character, seed)(match).type for seed in range(20)} == {answer}


@pytest.mark.parametrize(("top", "paid"), [(100_000_000, True), (100_000, False)])
def test_a_holder_pays_only_for_a_guess_that_is_worth_its_fee(top, paid):
    match = offer_due(begin("kitty", 3), [100, 500, 1_000, top])
    match = make(make(match, "offer", 0), "no_deal")
    guess = Computer(seed=1)(make(match, "open", match.turn.cases[0]))
    assert (guess.type, guess.paid) == ("guess", paid)
    assert not paid or guess.amount == top


def test_the_first_case_opened_has_nothing_to_do_with_the_pick():
    start, neighbours = begin("show"), 0
    for seed in range(300):
        pick = Computer(seed=seed)(start)
        neighbours += abs(Computer(seed=seed)(start.play(pick)).case - pick.case) == 1
    assert 10 < neighbours < 40  # By chance it is 1 in 13, or 23.


@pytest.mark.parametrize("character", ["television", "cautious", "bold"])
@pytest.mark.parametrize("name", ["us", "uk", "quick"])
@pytest.mark.parametrize(("times", "unit"), [(3, "GBP"), (100, "JPY"), (700, "sweets")])
def test_a_board_so_many_times_over_gets_offers_so_many_times_over(character, name, times, unit):
    def offers(board):
        bots = dict.fromkeys((0, 1), Computer(character, seed=1))
        match = Table(begin("duel", 2, board, laps=2), bots, seed=1).play()
        return [offer.amount for game in match.games for offer in game.offers]

    board = load_board(name)
    larger = Board("larger", unit, [amount * times for amount in board.amounts], board.rounds)
    assert offers(larger) == [offer * times for offer in offers(board)]


def test_the_characters_deal_in_order_of_nerve_and_television_about_when_people_do():
    def rounds(character):
        for seed in range(60):
            bots = {0: Computer(seed=seed), 1: Computer(character, seed)}
            moves = Table(begin("show", board="us"), bots, seed=seed).play().moves
            yield 1 + sum(move.type == "no_deal" for move in moves)

    cautious, television, bold = (
        fmean(rounds(name)) for name in ("cautious", "television", "bold")
    )
    assert cautious + 0.7 < television < bold - 0.7
    assert television == pytest.approx(7.7, abs=0.5)  # People's, with never dealing as round 10.
