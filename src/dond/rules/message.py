"""A sentence before it has a language: whole, in English, with its values kept apart."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias, cast

from dond.rules.money import Money, figure


class Amount(NamedTuple):
    hundredths: Money
    unit: str

    def __str__(self) -> str:
        return figure(self.hundredths)  # Only `words` knows how a unit is written.


class Thing(NamedTuple):
    """A prize or an offer. With no label it is money, and its amount is its name."""

    label: str | None
    amount: Amount

    def __str__(self) -> str:
        return f"{self.label} ({self.amount})" if self.label else str(self.amount)


class Percent(NamedTuple):
    share: float
    decimals: int = 0

    def __str__(self) -> str:
        return f"{self.share:.{self.decimals}%}"


class Listed(NamedTuple):
    items: Sequence[Value]
    joiner: Literal["and", "or"]

    def __str__(self) -> str:
        return self.join(map(_plain, self.items))

    def join(self, texts: Iterable[str]) -> str:
        *first, last = texts
        return f"{', '.join(first)} {self.joiner} {last}" if first else last


@dataclass(slots=True)
class Message:
    """`text` is its key in the catalogue. `Language.say` puts it into words."""

    text: str
    values: Mapping[str, Value]
    plural: str | None = None  # The text for any `count` but one.
    context: str | None = None

    def given(self, **values: Value) -> Message:
        return Message(self.text, {**self.values, **values}, self.plural, self.context)

    @property
    def count(self) -> int:
        return cast(int, self.values["count"])

    @property
    def english(self) -> str:
        return self.text if self.plural is None or self.count == 1 else self.plural

    def __str__(self) -> str:
        return self.english.format_map({name: _plain(each) for name, each in self.values.items()})


# Text is shown as it is, and a number as the language groups it.
Value: TypeAlias = str | int | float | Amount | Thing | Percent | Listed | Message


def msg(text: str, /, **values: Value) -> Message:
    return Message(text, values)


def plural(one: str, many: str, count: int = 0, /, **values: Value) -> Message:
    return Message(one, {"count": count, **values}, many)


def msg_in(context: str, text: str, /, **values: Value) -> Message:
    """For English that means two things, as Pass does."""
    return Message(text, values, context=context)


def in_english(text: str, /, **values: Value) -> Message:
    """For programmers alone, and so in no catalogue."""
    return Message(text, values)


def all_of(items: Iterable[Value]) -> Listed:
    return Listed(tuple(items), "and")


def any_of(items: Iterable[Value]) -> Listed:
    return Listed(tuple(items), "or")


def _plain(value: Value) -> str:
    if isinstance(value, float):
        return f"{value:,g}"
    return f"{value:,}" if isinstance(value, int) else str(value)
