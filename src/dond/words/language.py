"""Messages into words, at the edge. A language is a `.po` file in locales/, and CLDR's data."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from dond.rules.board import Board
from dond.rules.message import Amount, Listed, Message, Percent, Thing, Value, msg
from dond.rules.money import Money
from dond.rules.text import Quoted
from dond.words.money import money

if TYPE_CHECKING:
    from babel.messages import Catalog

    from dond.sheets.habit import Habit

LOCALES = Path(__file__).with_name("locales")


class Language:
    """English, in which the messages are written. Every other language is a `Translation`."""

    code = "en"
    hides_values = False  # See `Discreet`.
    habit: Habit | None = None  # How its people type an amount.

    def __init__(self) -> None:
        # Remembered, since each view words the same few dozen amounts.
        self._money_in = lru_cache(32)(lambda unit: lru_cache(4_096)(partial(self._money, unit)))

    def say(self, value: Value | None) -> str:
        """None is nothing to say."""
        if isinstance(value, Message):
            values = {}
            for name, each in value.values.items():
                values[name] = each if type(each) is str else self.say(each)
            return self._sentence(value, values)
        if isinstance(value, Amount):
            return self._money_in(value.unit)(value.hundredths)
        if isinstance(value, Thing):
            return self._thing(value)
        if isinstance(value, (int, float)):
            return self._number(value)
        if isinstance(value, Quoted):
            # Translators: What somebody typed, in your language's quotation marks.
            return self.say(msg('"{text}"', text=value[1:-1]))
        if value is None or isinstance(value, str):
            return value or ""
        if isinstance(value, Listed):
            return self._list(value, [self.say(each) for each in value.items])
        return self._percent(value)

    def aside(self, message: Message | None) -> str:
        """A sentence that is better left out than said without its figures."""
        return self.say(message)

    def figure(self, name: Thing | Amount) -> str:
        """The value alone, to stand beside any label."""
        return self.say(name.amount if isinstance(name, Thing) else name)

    def money_of(self, board: Board) -> Callable[[Money], str]:
        return self._money_in(board.unit)

    def __reduce__(self) -> tuple[object, ...]:
        return find_language, (self.code,)

    def _sentence(self, message: Message, values: dict[str, str]) -> str:
        return (message.english if message.plural else message.text).format_map(values)

    def _thing(self, thing: Thing) -> str:
        label, amount = thing
        # Translators: A prize or an offer, and what it is worth, as in "A bicycle (£900)".
        return self.say(msg("{label} ({amount})", label=label, amount=amount) if label else amount)

    def _money(self, unit: str, amount: Money) -> str:
        return money(amount, unit)

    def _list(self, listed: Listed, texts: list[str]) -> str:
        return listed.join(texts)

    def _percent(self, percent: Percent) -> str:
        return str(percent)

    def _number(self, number: float) -> str:
        return f"{number:,}" if isinstance(number, int) else f"{number:,g}"


ENGLISH = Language()


def spoken(tag: str) -> Language | None:
    """`es`, `ES`, `es-MX` and `es_MX.UTF-8` are Spanish. None for a language that dond lacks."""
    code = re.split("[^a-z]", tag.strip().lower(), maxsplit=1)[0]
    if code == ENGLISH.code:
        return ENGLISH
    return _translation(code) if code in translated() else None


def find_language(*wishes: str | None) -> Language:
    """The first of these that dond speaks, or else English."""
    return next(filter(None, map(spoken, filter(None, wishes))), ENGLISH)


@cache
def translated() -> frozenset[str]:
    return frozenset(path.stem for path in LOCALES.glob("*.po"))


@cache
def read_catalogue(code: str) -> Catalog:
    from babel.messages.pofile import read_po

    with (LOCALES / f"{code}.po").open("rb") as file:
        return read_po(file, code)


@cache
def _translation(code: str) -> Language:
    from dond.words.translation import Translation  # Babel is slow to import.

    return Translation(code, read_catalogue(code))
