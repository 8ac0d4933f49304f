"""Which row is the header, and which columns have the names, the amounts and the donors."""

import re
import string
from collections.abc import Sequence
from typing import NamedTuple

from dond.boards.headings import Role, doubt, is_header, is_heading, role
from dond.boards.lines import priced_name, unhedged
from dond.rules.board import FEWEST_PRIZES
from dond.rules.errors import DondError
from dond.rules.message import Message, all_of, any_of, msg, plural
from dond.rules.text import quoted
from dond.sheets.currencies import currency
from dond.sheets.notation import is_amount, is_priced, shared_word, written
from dond.sheets.rows import Row, most

_ORDINALS = (
    "first",
    "second",
    "third",
    "fourth",
    "fifth",
    "sixth",
    "seventh",
    "eighth",
    "ninth",
    "tenth",
)
_PRICE_LIKE = re.compile(r"\D{0,3}\d[\d ]*[.,]\d\d\D{0,4}")  # Even if its sign is garbled.
_THING = re.compile(r"[^\sa-z]\S*( [^\sA-Z]+)+")  # Bird box, but not Corner Cafe.
_REMARK = re.compile(r"\b(by|for|from|in|to|until|with)\b", re.IGNORECASE)


class Column(NamedTuple):
    place: int
    heading: str
    cells: list[str]

    @property
    def title(self) -> str:
        return quoted(self.heading) if self.heading else str(self.place + 1)

    @property
    def is_numeric(self) -> bool:
        word = shared_word(self.cells)
        return most(is_amount(cell, word) for cell in self.cells)


class Columns(NamedTuple):
    """By their places, from 0."""

    names: int | None
    amounts: int | None
    units: int | None
    donors: int | None
    places: int | None  # 1st, 2nd, 3rd.
    notes: list[Message]
    cut: list[Row]  # Those where a comma in the amount may have been taken to part two cells.


def has_amount(row: Row) -> bool:
    return any(is_amount(cell) or (len(row.cells) > 1 and written(cell)) for cell in row.filled)


def counts_up(cells: Sequence[str]) -> bool:
    """Whether they number the rows, in any order."""
    numbers = [re.fullmatch(r"(?:box |case |#)?(\d{1,3})[.)]?", cell.lower()) for cell in cells]
    found, size = sorted(int(number[1]) for number in numbers if number), len(cells)
    return size > 1 and found in (list(range(size)), list(range(1, size + 1)))


def place_in(cell: str) -> int | None:
    """2, for 2nd or Second prize."""
    word = re.sub(" (prize|place)$", "", cell.lower())
    if number := re.fullmatch(r"(\d\d?)(st|nd|rd|th)", word):
        return int(number[1])
    return _ORDINALS.index(word) + 1 if word in _ORDINALS else None


def find_header(rows: list[Row]) -> int | None:
    """The row with the most headings, before the prizes begin."""
    found: dict[int, tuple[int, int]] = {}
    priced, any_priced = 0, any(map(has_amount, rows))
    for at, row in enumerate(rows):
        priced += has_amount(row)
        if priced >= FEWEST_PRIZES or (found and has_amount(row)):
            break
        # Lower down, one word such as Prize is a prize.
        in_place = len(row.filled) > 1 or (at < 2 and not priced)
        # A word such as tickets only heads amounts if there are some.
        is_sure = any_priced or any(map(is_heading, row.filled))
        is_other = all(map(currency, row.filled)) or any(map(place_in, row.filled))
        if (
            in_place
            and is_sure
            and not is_other
            and is_header(row.cells, not found and _tops_amounts(rows[at:][:8]))
        ):
            found[at] = (sum(map(is_heading, row.filled)), -at if len(row.filled) > 1 else at)
    return max(found, key=found.__getitem__, default=None)


def _tops_amounts(rows: list[Row]) -> bool:
    columns = zip(*(row.cells for row in rows), strict=True)
    first_is_full = all(rows[0].cells) and len(rows) > FEWEST_PRIZES
    return first_is_full and any(most(map(is_amount, column[1:])) for column in columns)


def headings_in(rows: list[Row], top: int | None) -> tuple[tuple[str, ...], int]:
    """The headings, with any units from the row below them, and where the prizes start."""
    if top is None:
        return ("",) * len(rows[0].cells), 0
    header, below = rows[top].cells, rows[top + 1 : top + 2]
    if not below or not all(re.fullmatch(r"-|\(\D+\)", c) or currency(c) for c in below[0].filled):
        return header, top + 1
    units = zip(header, below[0].cells, strict=True)
    return tuple(f"{cell} ({unit})" if unit.strip("-") else cell for cell, unit in units), top + 2


def find_columns(
    header: Sequence[str], body: list[Row], names: str | None, amounts: str | None
) -> Columns:
    """`names` and `amounts` are the columns that the person chose, if they did."""
    # A cell alone in its row, such as a section's title, says nothing of its column.
    full = [row for row in body if len(row.filled) > 1] or body
    columns = [
        Column(at, heading, [unhedged(row.cells[at]) for row in full if row.cells[at]])
        for at, heading in enumerate(header)
    ]
    name, amount = _chosen(columns, names), _chosen(columns, amounts)
    free = [column for column in columns if column not in (name, amount)]
    unit = next(filter(_has_units, free), None)
    place = next(filter(_has_places, free), None)
    free = [column for column in free if column not in (unit, place)]
    if amounts is None:
        amount = min(filter(_could_be_amounts, free), key=_doubt_of_amounts, default=None)
    free = [column for column in free if column is not amount]
    if names is None:
        name = min(filter(_could_be_names, free), key=_doubt_of_names, default=None)
        name = next((c for c in free if name and _are_givers_of(name, c)), name)
    if amounts is None and not amount and name and most(priced_name(c)[1] for c in name.cells):
        amount = name
    donor = next((c for c in free if c is not name and role(c.heading) is Role.DONORS), None)
    taken = (name, amount, unit, donor, place)
    notes = _notes(name, amount, donor, [c for c in columns if c not in taken and c.cells])
    n, a, u, d, p = (column.place if column else None for column in taken)
    return Columns(n, a, u, d, p, notes, _cut(amount, name, columns, body) if amount else [])


def _cut(amount: Column, name: Column | None, columns: list[Column], body: list[Row]) -> list[Row]:
    """An unquoted 1,200 in a CSV file would otherwise be read as 1, or as 200."""
    overflows = any(column.heading for column in columns) and not columns[-1].heading
    cut = []
    for other in columns:
        numbers = other is not name and most(is_amount(row.cells[other.place]) for row in body)
        if abs(other.place - amount.place) != 1 or (numbers and not overflows):
            continue
        first = min(other.place, amount.place)
        for row in body:
            both = ",".join(row.cells[first : first + 2])
            if all(row.cells[first : first + 2]) and both in row.text and is_amount(both):
                cut.append(row)
    return cut


def _chosen(columns: list[Column], wanted: str | None) -> Column | None:
    if wanted is None or wanted == "0":
        return None
    numbered = [column for column in columns if str(column.place + 1) == wanted]
    headed = [c for c in columns if c.heading and c.heading.casefold() == wanted.strip().casefold()]
    if found := numbered or headed:
        return found[0]
    why = msg("There is no column {column}: choose {columns}.")
    raise DondError(why.given(column=quoted(wanted), columns=any_of(c.title for c in columns)))


def _has_units(column: Column) -> bool:
    signs = bool(column.cells) and all(map(currency, column.cells))
    return signs or role(column.heading) is Role.UNITS


def _has_places(column: Column) -> bool:
    headed = column.heading.lower() in ("place", "rank", "position") and counts_up(column.cells)
    return headed or most(map(place_in, column.cells))


def _could_be_amounts(column: Column) -> bool:
    if role(column.heading) is Role.AMOUNTS or most(map(is_priced, column.cells)):
        return True
    if not column.heading:  # Any try at an amount will do, so that the others are named.
        return column.is_numeric or any(re.fullmatch(r"\W*\d[\W\d]*", c) for c in column.cells)
    tally = counts_up(column.cells) or {*column.cells} <= {"0", "1"}
    figures = column.is_numeric or most(map(_PRICE_LIKE.fullmatch, column.cells))
    return figures and not tally and role(column.heading) in (None, Role.NAMES)


def _doubt_of_amounts(column: Column) -> tuple[object, ...]:
    return (
        not column.is_numeric,
        not column.heading,
        role(column.heading) is not Role.AMOUNTS,
        not most(map(is_priced, column.cells)),
        doubt(column.heading, Role.AMOUNTS),
        counts_up(column.cells),
        -len(column.cells),
    )


def _could_be_names(column: Column) -> bool:
    if role(column.heading) in (Role.DONORS, Role.OTHER):
        return False
    return role(column.heading) is Role.NAMES or (
        bool(column.cells) and not most(map(is_amount, column.cells))
    )


def _doubt_of_names(column: Column) -> tuple[object, ...]:
    repeats = 3 * len({*column.cells}) <= 2 * len(column.cells)  # As categories do.
    figures = counts_up(column.cells) or most(map(is_amount, column.cells))
    return not column.cells, figures, doubt(column.heading, Role.NAMES), repeats


def _are_givers_of(first: Column, second: Column) -> bool:
    """With no heading to say: Mrs Patel or Corner Cafe, and then Bird box in the same rows."""
    unknown = not role(second.heading) and (not role(first.heading) or first.heading == "Name")
    beside = second.place == first.place + 1 and len({*second.cells}) >= len({*first.cells})
    proper = most(" " in cell and string.capwords(cell) == cell for cell in first.cells)
    things = most(_THING.fullmatch(cell) and not _REMARK.search(cell) for cell in second.cells)
    return unknown and beside and proper and things


def _notes(
    name: Column | None, amount: Column | None, donor: Column | None, rest: list[Column]
) -> list[Message]:
    taken = (
        (name, msg("The names are from column {column}.")),
        (amount, msg("The amounts are from column {column}.")),
        (donor, msg("The donors are from column {column}.")),
    )
    notes = [note.given(column=column.title) for column, note in taken if column]
    left_out = plural("Column {columns} is left out.", "Columns {columns} are left out.", len(rest))
    return [*notes, left_out.given(columns=all_of(c.title for c in rest))] if rest else notes
