"""Which column has the amounts, and which the labels."""

import re
from typing import NamedTuple

from dond.boards import headings
from dond.boards.table import Table
from dond.rules.message import msg
from dond.sheets.currencies import currency
from dond.sheets.notation import is_amount, is_priced, shared_word, written
from dond.sheets.rows import most


class Column(NamedTuple):
    place: int
    heading: str
    cells: list[str]
    word: str

    @property
    def is_numeric(self) -> bool:
        return most(is_amount(cell, self.word) for cell in self.cells)

    @property
    def in_money(self) -> bool:
        return most(map(is_priced, self.cells))

    @property
    def has_units(self) -> bool:
        signs = bool(self.cells) and all(map(currency, self.cells))
        return signs or headings.heads_units(self.heading)

    @property
    def counts_up(self) -> bool:
        """Whether it numbers the rows, in any order."""
        numbers = [re.fullmatch(r"(?:box |case |#)?(\d{1,3})[.)]?", c.lower()) for c in self.cells]
        found = sorted(int(number[1]) for number in numbers if number)
        size = len(self.cells)
        return size > 1 and found in (list(range(size)), list(range(1, size + 1)))


class Columns(NamedTuple):
    amount: int | None
    label: int | None
    unit: int | None


def find_columns(table: Table) -> Columns:
    columns = []
    for place, heading in enumerate(table.header):
        cells = [row.cells[place] for row in table.rows if row.cells[place]]
        columns.append(Column(place, heading, cells, shared_word(cells)))
    unit = next((column for column in columns if column.has_units), None)
    columns = [column for column in columns if column is not unit]
    amount = _amount_column(columns, table)
    names = [column for column in columns if column is not amount and _could_be_labels(column)]
    label = min(names, key=lambda column: headings.label_rank(column.heading), default=None)
    if amount is None:
        _check_no_amounts(names, table)
    return Columns(*(None if column is None else column.place for column in (amount, label, unit)))


def _amount_column(columns: list[Column], table: Table) -> Column | None:
    headed = [column for column in columns if headings.heads_amounts(column.heading)]
    figures = [column for column in columns if not headings.heads_numbers(column.heading)]
    numeric = [column for column in figures if column.is_numeric]
    if headed:
        choice = [column for column in headed if column.is_numeric] or headed[-1:]
    else:
        choice = [column for column in numeric if not column.counts_up] or numeric[-1:]
        # With too few amounts, the rows that lack one will be named.
        choice = choice or [column for column in figures if any(map(is_amount, column.cells))][:1]
        if len(priced := [column for column in choice if column.in_money]) == 1:
            choice = priced
    if choice:
        _check_uncut(choice[0], columns, table)
    if len(choice) > 1:
        row = next((r for r in table.rows if all(r.cells[c.place] for c in choice)), table.rows[0])
        raise row.fault(
            msg(
                "Row {row}, {text}, has two columns that could each be the amount: "
                "head only one of them Amount."
            )
        )
    return choice[0] if choice else None


def _check_uncut(amount: Column, columns: list[Column], table: Table) -> None:
    """An unquoted 1,200 in a CSV file would otherwise be read as 1."""
    after = next((column for column in columns if column.place == amount.place + 1), None)
    if after is None or after.counts_up:
        return
    overflows = any(table.header) and not table.header[-1]
    figures = most(is_amount(row.cells[after.place]) for row in table.rows)
    if figures and after.heading and not overflows:
        return
    for row in table.rows:
        cut = f"{row.cells[amount.place]},{row.cells[after.place]}"
        if re.search(r"\d,\d", cut) and cut in row.text and is_amount(cut):
            raise row.fault(
                msg(
                    "Row {row}, {text}, could have one number or two: "
                    "put the amount in quotation marks, or give every column a heading."
                )
            )


def _could_be_labels(column: Column) -> bool:
    if not column.cells or (column.counts_up and not column.cells[0][0].isalpha()):
        return False
    if headings.heads_list(column.heading):
        return True
    return not most(map(is_amount, column.cells)) and not headings.heads_notes(column.heading)


def _check_no_amounts(names: list[Column], table: Table) -> None:
    """Prizes are only ranked if nothing in the list looks like an attempt at amounts."""
    unheaded = len(names) > 1 and not any(table.header)
    for row in table.rows:
        cells = [row.cells[column.place] for column in names]
        figures = any(re.fullmatch(r"[\W\d]*\d[\W\d]*", cell) for cell in cells)
        second = any(map(written, cells[1:])) or (unheaded and any(cells[1:]))
        if figures or second or not any(cells):
            raise row.fault(
                msg(
                    "Row {row}, {text}, has no amount that can be read: "
                    "write a number, such as 20 or 1.50."
                )
            )
