from itertools import permutations
from random import Random

import pytest

from dond.quizzes.order import shown_order


def orders(choices):
    chance = Random(1)
    return {tuple(choices[at] for at in shown_order(choices, chance)) for _ in range(300)}


@pytest.mark.parametrize(
    "choices",
    [
        ("Paris", "Rome", "Bern", "Oslo"),
        ("Vitamins A and C", "Iron", "A cell"),
        ("All mammals", "Above the clouds", "None survive"),
        ("1 litre", "2 kg", "1.2 m"),
        ("1 and 2", "2 and 3", "1 and 3"),
        ("2 and 3", "5 and 7", "6 and 9"),
        ("2ab", "ab", "a + b"),
        ("a = 2", "b = 5", "7"),
        ("東京", "大阪", "京都"),
    ],
)
def test_choices_come_in_every_order(choices):
    assert orders(choices) == set(permutations(choices))


@pytest.mark.parametrize(
    "choices",
    [
        ("True", "False"),
        ("Sí", "No"),
        ("Vrai", "Faux"),
        ("-3", "007", "12", "1,000"),
        ("1/4", "1/2", "3/4"),
        ("2,25", "2,5", "10"),
        ("9 cm", "10 cm", "None of these"),
        ("A", "B", "C"),
    ],
)
def test_choices_with_an_order_of_their_own_are_put_into_it_whichever_came_first(choices):
    chance = Random(1)
    for given in permutations(choices):
        assert tuple(given[at] for at in shown_order(given, chance)) == choices


@pytest.mark.parametrize(
    "last", ["All of the above", "None of the above.", "Both", "Todas las anteriores"]
)
def test_a_choice_that_sums_up_the_others_comes_last(last):
    wanted = {("Oak", "Ash", last), ("Ash", "Oak", last)}
    assert orders(("Oak", "Ash", last)) == orders((last, "Oak", "Ash")) == wanted


@pytest.mark.parametrize(
    "third", ["Both A and B", "(a) or (b)", "A, B", "A y B", "1 and 2 only", "Both of the above"]
)
def test_choices_that_name_each_other_stay_as_they_were_written(third):
    choices = ("Oak", "Ash", third, "Fern")
    assert orders(choices) == {choices}
