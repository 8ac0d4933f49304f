import random
from itertools import chain

import pytest

import dond
from dond.analysis.bankers import find_banker
from dond.analysis.caution import caution_at, worth
from dond.analysis.measure import Clue, measure, measured
from dond.analysis.review import clues
from dond.analysis.toss import LEAST, MOST
from dond.words.language import ENGLISH

BOARD = dond.load_board("quick")


def games_of(share, games, waver=0):
    """The clues from each game of a player whose caution is known."""
    banker, chance, found = find_banker(BOARD), random.Random(1), []
    for seed in range(games):
        computer = dond.Computer(seed=seed)

        def player(match, computer=computer):
            if match.turn.step != "answer":
                return computer(match)
            today = caution_at(share * chance.lognormvariate(0, waver), BOARD.top)
            on = worth(match.game.amounts_left, banker, today).value
            return match.turn.move("deal" if match.turn.deal >= on else "no_deal")

        table = dond.Table(
            dond.Match.begin("show", ["B", "P"], BOARD), {0: computer, 1: player}, seed
        )
        found.append(clues(*dond.review(table.play()), BOARD))
    return found


@pytest.mark.parametrize(("share", "waver"), [(0.12, 0), (0.35, 0), (0.2, 0.2)])
def test_a_known_caution_is_recovered_in_a_range_that_narrows(share, waver):
    found = games_of(share, 40, waver)
    few, (low, high) = (measure([*chain(*found[:count])]) for count in (4, 40))
    assert low <= share <= high
    assert high - low < min(0.1, (few[1] - few[0]) / 2)


@pytest.mark.parametrize(
    ("limit", "deals", "offers", "told"),
    [
        (LEAST, 6, 12, "between £0 and £250."),
        (0, 3, 3, "between £0 and £250."),
        (0.2, 6, 12, "about £50,000."),
        (MOST, 6, 12, "between £220,000 and £250,000."),
    ],
)
def test_a_range_never_runs_from_an_amount_to_itself(limit, deals, offers, told):
    found = [Clue(limit, at < deals) for at in range(offers)]
    assert ENGLISH.say(measured(found, 3, dond.load_board("uk"))[0]).endswith(told)


def test_it_is_set_beside_televisions_contestants_once_there_is_enough():
    def said(found):
        return " ".join(map(ENGLISH.say, measured([*chain(*found)], len(found), BOARD)))

    assert said([[]]) == "1 game is too few to measure your caution by."
    assert "You are more cautious than television's contestants" in said(games_of(0.08, 12))
