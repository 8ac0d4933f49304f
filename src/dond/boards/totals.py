"""Totals, by their words or by their sums."""

import re
from collections.abc import Mapping, Sequence
from math import gcd

from dond.boards.amounts import read_amounts
from dond.boards.entries import Entry
from dond.boards.headings import words
from dond.rules.board import FEWEST_PRIZES
from dond.rules.message import Message, msg
from dond.rules.money import Money, whole
from dond.sheets.notation import Marks, is_amount
from dond.sheets.rows import most

_TOTAL = msg("Row {row}, {text}, is left out as a total.")
_BELOW_TOTAL = msg("Row {row}, {text}, is left out because it is below the total.")
BY_CHANCE = msg("Row {row}, {text}, is taken as a prize, though it is the sum of rows above it.")

_TOTAL_WORDS = {
    *words("""
    total totals subtotal sum altogether average mean summe gesamt gesamtsumme gesamtwert
    gesamtbetrag insgesamt zwischensumme totaal totale totalt somme suma razem итого всего
    合计 合計 总计 합계
""")
}
_WITH_TOTAL = {
    *words("""
    grand sub overall all of the in prize prizes value amount cost worth money fund pot budget
    points général raised spent donated so far to date
""")
}


def totals(entries: Mapping[int, Entry], taken: frozenset[int]) -> dict[int, Message]:
    """The totals, what stands below the last, and the prizes that are sums `BY_CHANCE`."""
    values = dict(zip(entries, _values([entry.amount for entry in entries.values()]), strict=True))
    found: dict[int, Message] = {}
    prizes: list[int] = []
    section: list[int] = []
    end = None
    for at, entry in entries.items():
        said = {word for cell in entry.row.cells for word in words(cell)}
        # A sum passes over a row that cannot be read, and so must its test.
        valued = ([each for each in above if values[each]] for above in (section, prizes))
        parts = next((each for each in valued if _adds_up(at, each, entries, values)), [])
        called_so = any(map(is_total, entry.row.cells)) or (parts and said & _TOTAL_WORDS)
        is_sum = len(parts) >= FEWEST_PRIZES
        if at not in taken and (
            called_so or (is_sum and not _by_chance(at, parts, entries, values))
        ):
            found[at] = _TOTAL
            if parts and section:
                end = None  # The total before it was only its section's.
            if end is None and prizes and not said & {"sub", "subtotal", "zwischensumme"}:
                end = at
            section = []
            continue
        if is_sum:
            found[at] = BY_CHANCE
        prizes.append(at)
        section.append(at)
    return found | {at: _BELOW_TOTAL for at in prizes if end is not None and at > end}


def is_total(cell: str) -> bool:
    """Total or Grand total (£), but not Total Recall DVD."""
    own = {*words(re.sub(r"\(.*\)", "", cell))}
    return bool(own & _TOTAL_WORDS) and own <= _TOTAL_WORDS | _WITH_TOTAL


def _values(cells: Sequence[str]) -> list[Money]:
    return [each if isinstance(each, int) else 0 for each in read_amounts(cells, Marks())[1]]


def _adds_up(
    at: int, above: list[int], entries: Mapping[int, Entry], values: Mapping[int, Money]
) -> bool:
    if len(above) < 2:
        return False
    if entries[at].amount:
        return values[at] == sum(values[each] for each in above)
    # With no amount of its own, it may be the total of another column, such as Line total.
    filled = [place for place, cell in enumerate(entries[at].row.cells) if is_amount(cell)]
    if not filled:
        return False
    last, *rest = _values([entries[each].row.cells[filled[-1]] for each in (at, *above)])
    return last == sum(rest) > whole(len(rest))


def _by_chance(
    at: int, parts: list[int], entries: Mapping[int, Entry], values: Mapping[int, Money]
) -> bool:
    """As in 5, 10, 15, 30, or where the list runs on. A total often lacks what the prizes have."""
    entry, above = entries[at], [entries[each] for each in parts]
    sparser = len(entry.row.filled) < min(len(each.row.filled) for each in above)
    if sparser or not entry.amount or (not entry.name and most(each.name for each in above)):
        return False
    steps = values[at] // gcd(*(values[each] for each in parts))
    runs_on = sum(bool(value) for each, value in values.items() if each > at) >= FEWEST_PRIZES
    return steps <= 10 or runs_on or (steps <= 20 and not entry.name)
