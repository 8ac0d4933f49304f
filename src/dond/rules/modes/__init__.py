"""The four modes. Nothing outside a mode asks which one it is."""

from dond.rules.errors import DondError
from dond.rules.message import any_of, msg
from dond.rules.modes.cards import Cards
from dond.rules.modes.duel import Duel
from dond.rules.modes.kitty import Kitty
from dond.rules.modes.mode import Mode
from dond.rules.modes.show import Show
from dond.rules.text import quoted

MODES: dict[str, Mode] = {mode.name: mode for mode in (Show(), Cards(), Duel(), Kitty())}


def find_mode(name: object) -> Mode:
    if not isinstance(name, str) or name not in MODES:
        why = msg("There is no mode called {mode}: choose {modes}.")
        raise DondError(why.given(mode=quoted(name), modes=any_of(MODES)))
    return MODES[name]
