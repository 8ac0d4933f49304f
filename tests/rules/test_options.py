"""The options: which mode has which, their values and their defaults."""

import pytest

from dond.rules.errors import DondError
from tests.helpers import Script, begin

PEOPLE = {"show": 3, "cards": 3, "duel": 2, "kitty": 3}
DEFAULTS = {
    "show": {"counters": 0, "laps": 1},
    "cards": {"counters": 0},
    "duel": {"counters": 5, "laps": 1},
    "kitty": {"counters": 5, "kitty_750": "holder", "last_offer": True, "banker_pays": True},
}
EVERY_OPTION = DEFAULTS["duel"] | DEFAULTS["kitty"] | {"jokers": 1}


@pytest.mark.parametrize("mode", PEOPLE)
def test_an_option_that_is_left_out_has_its_default(mode):
    assert begin(mode, PEOPLE[mode]).options == DEFAULTS[mode]
    assert begin(mode, PEOPLE[mode], None, {"counters": 2}).options == DEFAULTS[mode] | {
        "counters": 2
    }


@pytest.mark.parametrize(
    ("mode", "name"),
    [(mode, name) for mode in PEOPLE for name in EVERY_OPTION if name not in DEFAULTS[mode]],
)
def test_a_mode_refuses_an_option_that_it_does_not_have(mode, name):
    with pytest.raises(DondError, match=f'no option "{name}"'):
        begin(mode, PEOPLE[mode], None, {name: EVERY_OPTION[name]})


@pytest.mark.parametrize(
    ("mode", "name", "values"),
    [
        ("cards", "counters", [-1, 21, True, 1.0, "1", None, [1]]),
        ("duel", "laps", [0, 11, True]),
        ("kitty", "kitty_750", ["banker", "Holder", 0]),
        ("kitty", "last_offer", [0, 1, "true"]),
        ("kitty", "banker_pays", [0, None]),
    ],
)
def test_other_values_are_refused(mode, name, values):
    for value in values:
        with pytest.raises(DondError, match=f"option {name} must be"):
            begin(mode, PEOPLE[mode], None, {name: value})


@pytest.mark.parametrize(("value", "said"), [("5", 'not "5"'), (5.0, "not 5.0")])
def test_a_refusal_tells_text_from_a_number(value, said):
    with pytest.raises(DondError, match=said):
        begin("duel", 2, None, {"counters": value})


@pytest.mark.parametrize("mode", PEOPLE)
@pytest.mark.parametrize("counters", [0, 1, 20])
def test_counters_is_how_many_a_round_has(mode, counters):
    script = Script(mode, PEOPLE[mode], counters=counters).until("answer")
    for _ in range(counters):
        script.play("counter", 100).play("offer", 0)
    assert script.turn.moves == ("deal", "no_deal")


@pytest.mark.parametrize("mode", ["show", "duel"])
@pytest.mark.parametrize("laps", [1, 10])
def test_laps_is_how_many_games_each_contestant_has(mode, laps):
    match = Script(mode, PEOPLE[mode], "quick", laps=laps).end_match().match
    assert len(match.games) == match.length == 2 * laps
