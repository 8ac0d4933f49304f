"""House rules. Each mode says which of them it has, and its own defaults."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from dond.rules.errors import DondError
from dond.rules.text import described, listed, quoted


class Options(NamedTuple):
    counters: int = 0
    laps: int = 1
    kitty_750: str = "holder"
    last_offer: bool = True
    banker_pays: bool = True


VALUES: dict[str, Sequence[int | str | bool]] = {
    "counters": range(21),
    "laps": range(1, 11),
    "kitty_750": ("holder", "contestant"),
    "last_offer": (True, False),
    "banker_pays": (True, False),
}


def choose(mode: str, defaults: Mapping[str, Any], chosen: Mapping[str, object]) -> Options:
    for name, value in chosen.items():
        if name not in defaults:
            raise DondError(
                f"The mode {mode} has no option {quoted(name)}: it has {listed(defaults)}."
            )
        values = VALUES[name]
        if type(value) is not type(values[0]) or value not in values:
            allowed = (
                f"a whole number from {values[0]} to {values[-1]}"
                if isinstance(values, range)
                else listed(values, "or").lower()
            )
            raise DondError(f"The option {name} must be {allowed}, not {described(value)}.")
    return Options(**{**defaults, **chosen})
