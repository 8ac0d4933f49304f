"""What holds in any match, checked on random legal matches of every mode, size and option."""

import itertools
import random
from collections import Counter

import pytest

from dond.record import from_text, to_json, to_text
from dond.rules.board import Board
from dond.rules.errors import IllegalMove
from dond.rules.events import GameBegan, GameEnded, MatchEnded
from dond.rules.game import Payment
from dond.rules.moves import Move
from dond.rules.options import TWISTS
from tests.helpers import begin, random_match, random_move

SMALLEST = Board("smallest", "sweets", (0, 0, 100), (1,), (None, "Nothing", "A sweet"))
LARGEST = Board("largest", "EUR", tuple(range(50)), (24, 23, 1))
HOUSE_RULES = [
    {"kitty_750": taker, "last_offer": again, "banker_pays": pays}
    for taker, again, pays in itertools.product(("holder", "contestant"), *[(True, False)] * 2)
]
SETUPS = [
    *(("show", people, SMALLEST, {}) for people in range(2, 42)),
    *(("cards", people, "quick", {"counters": people % 3}) for people in range(2, 13)),
    *(("kitty", people, "us", options) for people in range(3, 7) for options in HOUSE_RULES),
    *(("duel", 2, "quick", {"laps": laps, "counters": 2 * laps}) for laps in range(1, 11)),
    *(
        (mode, 2, board, {})
        for mode in ("show", "cards", "duel")
        for board in ("us", "uk", LARGEST)
    ),
    ("show", 3, "quick", {"laps": 10, "counters": 20}),
    ("kitty", 3, "us", {"counters": 0}),
    ("kitty", 6, "us", {"last_guess": "contestant"}),
    *(("show", 9, "quick", {"gamble": True, "last_box": box}) for box in ("five", "double")),
]
PROBED = [
    ("show", 3, "quick", {"counters": 1, "laps": 3}),
    ("cards", 2, "quick", {}),
    ("cards", 5, "quick", {"counters": 2}),
    ("duel", 2, SMALLEST, {"laps": 5}),
    ("kitty", 3, "us", {}),
    ("kitty", 6, "us", {"last_offer": False}),
    ("show", 9, "quick", {"gamble": True, "last_box": "double", "laps": 10}),
]
BARE = (
    *("flip", "no_deal", "offer_swap", "keep", "swap", "skip", "pass"),
    *("offer_gamble", "gamble", "buy"),
)


def named(setup):
    mode, people, board, options = setup
    return "-".join(map(str, (mode, people, getattr(board, "name", board), *options.values())))


def positions(setup):
    """A random match as it began, and after each move."""
    match, chance = begin(*setup), random.Random(named(setup))
    yield match
    for _ in range(20_000):
        match = match.play(random_move(match, chance))
        yield match
        if match.finished:
            return
    pytest.fail("The match did not end.")


def sample(setup):
    """The first few positions of each kind, since trying every move in all of them is slow."""
    seen = Counter()
    for match in positions(setup):
        if turn := match.turn:
            kind = (turn.step, turn.moves, turn.paid, len(match.game.left) <= 2)
            seen[kind] += 1
            if seen[kind] <= 3:
                yield match


def candidates(match):
    """Well-formed moves of every type, in and around every bound, for the seat whose turn it is."""
    turn, amounts = match.turn, match.board.amounts
    seat, numbers = turn.seat or 0, range(-1, len(amounts) + 2)
    edges = (0, turn.low, turn.high, turn.deal or 0, match.board.top)
    sums = {*amounts, *(edge + step for edge in edges for step in (-1, 0, 1))}
    yield from (Move(kind, seat) for kind in BARE)
    yield from (Move("unbox", outcome=each) for each in ("double", "half", "nothing", "", "Half"))
    for number in numbers:
        yield from (Move(kind, seat, case=number) for kind in ("pick", "open"))
        yield Move("reveal", case=number, prize=(*match.game.left, 0)[0])
        yield Move("reveal", case=(*turn.cases, 1)[0], prize=number)
    for amount in sums:
        yield from (Move(kind, seat, amount=amount) for kind in ("offer", "counter", "deal"))
        yield from (Move("guess", seat, amount=amount, paid=paid) for paid in (False, True))


def is_listed(turn, move):
    if move.type not in turn.moves:
        return False
    match move.type:
        case "pick" | "open":
            return move.case in turn.cases
        case "reveal":
            return move.case in turn.cases and move.prize in turn.prizes
        case "offer" | "counter":
            return turn.low <= move.amount <= turn.high
        case "unbox":
            return move.outcome in turn.outcomes
        case "deal":
            return move.amount == turn.deal
        case "guess":
            return move.amount in turn.amounts and move.paid in turn.paid
    return True


def spoiled(move, people):
    """A legal move with one thing wrong: its seat, its type, or the form of a field."""
    for seat in range(-1, people + 1):
        if seat != move.seat:
            yield move._replace(seat=seat)
    for kind in (move.type.upper(), "", None, 1, [move.type]):
        yield move._replace(type=kind)
    for name in ("seat", "case", "prize", "amount", "paid"):
        value = getattr(move, name)
        if value is None:
            wrongs = [0, False]
        else:
            lookalike = int(value) if name == "paid" else bool(value)
            wrongs = [None, lookalike, float(value), str(value), [value]]
        yield from (move._replace(**{name: wrong}) for wrong in wrongs)
    yield move._replace(outcome=1 if move.type == "unbox" else "double")
    yield move._replace(label=1 if move.type == "offer" else "a cake")


def accepts(match, move):
    try:
        match.play(move)
    except IllegalMove:
        return False
    return True


@pytest.mark.parametrize("setup", SETUPS, ids=named)
def test_a_match_ends_with_its_money_accounted_for_and_replays_from_its_record(setup):
    mode, people, *_ = setup
    purses = Counter(dict.fromkeys(range(people), 1_125_000_00 if mode == "kitty" else 0))
    events = Counter()
    for match in positions(setup):
        for event in match.events:
            events[type(event)] += 1
            if isinstance(event, Payment):
                assert event.amount > 0
                assert mode == "kitty" or event.payer == "bank" or event.reason in TWISTS
                purses[event.payer] -= event.amount
                purses[event.payee] += event.amount
        assert match.scores == tuple(purses[seat] for seat in range(people))
        assert match.game.kitty == purses["kitty"]
        assert min(*match.scores, match.game.kitty) >= 0
        assert bool(match.winners) == match.finished
    assert events[GameBegan] == events[GameEnded] == len(match.games) == match.length
    assert events[MatchEnded] == 1
    assert {match.scores[seat] for seat in match.winners} == {max(match.scores)}
    assert from_text(to_text(to_json(match))) == match


@pytest.mark.parametrize("setup", PROBED, ids=named)
def test_the_moves_that_a_turn_lists_are_accepted_and_no_others(setup):
    for match in sample(setup):
        accepted = [move for move in candidates(match) if accepts(match, move)]
        assert accepted == [move for move in candidates(match) if is_listed(match.turn, move)]
        assert {move.type for move in accepted} == set(match.turn.moves)


@pytest.mark.parametrize("setup", PROBED, ids=named)
def test_a_move_from_the_wrong_seat_or_of_the_wrong_form_is_refused(setup):
    for match in sample(setup):
        legal = {move.type: move for move in candidates(match) if is_listed(match.turn, move)}
        for move in legal.values():
            wrong = spoiled(move, len(match.players))
            assert [each for each in wrong if accepts(match, each)] == []


@pytest.mark.parametrize("setup", PROBED, ids=named)
def test_no_move_legal_or_not_changes_the_match_it_is_played_on(setup):
    for match, twin in zip(sample(setup), sample(setup), strict=True):
        for move in candidates(match):
            accepts(match, move)
        assert (match, match.turn, match.events) == (twin, twin.turn, twin.events)


def test_the_probed_positions_cover_every_type_of_move():
    types = {kind for setup in PROBED for match in sample(setup) for kind in match.turn.moves}
    assert types == {*BARE, "pick", "open", "reveal", "offer", "counter", "deal", "guess", "unbox"}


def test_a_finished_match_takes_no_more_moves():
    with pytest.raises(IllegalMove, match="match is over"):
        random_match("duel", 2, seed=0).play(Move("pick", 1, case=1))
