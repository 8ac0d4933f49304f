"""House rules. Each mode says which of them it has, and its own defaults."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from dond.rules.arguments import expect
from dond.rules.errors import DondError
from dond.rules.message import Message, all_of, any_of, in_english, msg
from dond.rules.text import as_written, quoted


class Options(NamedTuple):
    counters: int = 0
    laps: int = 1
    kitty_750: str = "holder"
    last_offer: bool = True
    banker_pays: bool = True
    last_guess: str = "holder"
    gamble: bool = False
    last_box: str = "none"


VALUES: dict[str, Sequence[int | str | bool]] = {
    "counters": range(21),
    "laps": range(1, 11),
    "kitty_750": ("holder", "contestant"),
    "last_offer": (True, False),
    "banker_pays": (True, False),
    "last_guess": ("holder", "contestant"),
    "gamble": (False, True),
    "last_box": ("none", "five", "double"),
}
# Each is off at its first value, and then goes unwritten, so that older readers open a plain game.
TWISTS = ("last_guess", "gamble", "last_box")


def twists(options: Options) -> list[str]:
    """Those that are on."""
    return [name for name in TWISTS if getattr(options, name) != VALUES[name][0]]


def choose(mode: str, defaults: Mapping[str, Any], chosen: Mapping[str, object]) -> Options:
    expect(chosen, Mapping, in_english("The options must be a dict, by name, not {value}."))
    for name, value in chosen.items():
        if name not in defaults:
            why = msg("The mode {mode} has no option {option}: it has {options}.")
            raise DondError(why.given(mode=mode, option=quoted(name), options=all_of(defaults)))
        values = VALUES[name]
        if type(value) is not type(values[0]) or value not in values:
            raise DondError(_must_be(values).given(option=name, value=as_written(value)))
    return Options(**{**defaults, **chosen})


def _must_be(values: Sequence[int | str | bool]) -> Message:
    if isinstance(values, range):
        why = msg("The option {option} must be a whole number from {low} to {high}, not {value}.")
        return why.given(low=values[0], high=values[-1])
    choices = any_of(str(value).lower() for value in values)  # As JSON spells true and false.
    return msg("The option {option} must be {choices}, not {value}.", choices=choices)
