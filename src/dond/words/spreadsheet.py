"""CSV that a spreadsheet opens as it was meant."""

import csv
import io
from collections.abc import Iterable
from decimal import Decimal

from dond.rules.money import Money


def units(amount: Money) -> Decimal:
    return Decimal(amount).scaleb(-2)


def to_csv(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(_cell, row) for row in rows)
    return text.getvalue()


def _cell(value: object) -> object:
    """An apostrophe keeps a name from being run as a formula, or turned into a number or date."""
    if not isinstance(value, str) or not value:
        return value
    plain = value[0].isalpha() and value.casefold() not in ("true", "false")
    # A spreadsheet that splits at semicolons would begin a new cell after one.
    return (value if plain else f"'{value}").replace(";", "; ")
