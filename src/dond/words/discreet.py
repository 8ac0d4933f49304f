"""A language that keeps values to itself. Only money that is itself a prize or an offer is said."""

from collections.abc import Callable
from functools import cache

from dond.rules.board import Board
from dond.rules.message import Amount, Listed, Message, Percent, Thing, Value, msg
from dond.rules.money import Money
from dond.words.language import Language

# Translators: In place of an amount that is kept from the hall: "Ann wins with a secret sum!"
_SECRET = msg("a secret sum")


class Discreet(Language):
    hides_values = True

    def __init__(self, frank: Language) -> None:
        self._frank, self.code, self.habit = frank, frank.code, frank.habit
        self._sentence, self._list = frank._sentence, frank._list  # type: ignore[method-assign]

    def say(self, value: Value | None) -> str:
        if isinstance(value, Thing):
            return value.label or self._frank.say(value)
        if isinstance(value, Amount):
            return self._frank.say(_SECRET)
        has_parts = isinstance(value, (Message, Listed))
        return super().say(value) if has_parts else self._frank.say(value)

    def aside(self, message: Message | None) -> str:
        return "" if _has_a_figure(message) else self.say(message)

    def figure(self, name: Thing | Amount) -> str:
        return self.say(name) if isinstance(name, Thing) and not name.label else ""

    def money_of(self, board: Board) -> Callable[[Money], str]:
        return lambda _: ""


discreet = cache(Discreet)


def _has_a_figure(value: Value | None) -> bool:
    if isinstance(value, Message):
        said = (each for name, each in value.values.items() if f"{{{name}}}" in value.text)
        return any(map(_has_a_figure, said))
    if isinstance(value, Listed):
        return any(map(_has_a_figure, value.items))
    return isinstance(value, (Amount, Percent))
