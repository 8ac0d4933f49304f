"""What each row says, once its columns are known."""

import re
from typing import NamedTuple

from dond.boards.columns import Columns, place_in
from dond.boards.lines import priced_name, unhedged
from dond.rules.message import Message, msg, plural
from dond.rules.money import Money, whole
from dond.rules.text import LONGEST_LABEL, quoted
from dond.sheets.rows import Held, Row

_THANKS = re.compile(r"(?i:(?:kindly )?(?:donated|given|sponsored) by|courtesy of) (.+)")


class Entry(NamedTuple):
    """A row, with what its columns say."""

    row: Row
    name: str
    amount: str


def entries_in(rows: list[Row], columns: Columns) -> dict[int, Entry]:
    def cell(row: Row, column: int | None) -> str:
        return "" if column is None else row.cells[column]

    entries = {}
    for at, row in enumerate(rows):
        name, amount = cell(row, columns.names), unhedged(cell(row, columns.amounts))
        if amount and (unit := cell(row, columns.units)) not in amount:
            amount = f"{amount} {unit}"
        amount = "" if columns.amounts == columns.names else amount
        # A list may mix "Mug, £5" with a bare "£1", or with "£10 book token".
        if name and not amount and columns.amounts is not None:
            name, amount = priced_name(name)
        entries[at] = Entry(row, name, amount)
    return entries


def ranks(entries: list[Entry], columns: Columns) -> list[Money | Message]:
    order = list(range(len(entries)))
    if columns.places is not None:
        cells = [entry.row.cells[columns.places] for entry in entries]
        places = [int(cell) if cell.isdecimal() else place_in(cell) or 100 for cell in cells]
        order.sort(key=lambda at: (-places[at], -at))
    return [whole(order.index(at) + 1) for at in range(len(entries))]


def fault_in(entry: Entry, columns: Columns) -> Message | None:
    """What stops a row from being read, whatever its amount."""
    row, name, amount = entry
    if isinstance(name, Held) and name.kind == "broken":
        why = msg("Row {row}, {text}, has {cell} for its name: mend it in the spreadsheet.")
        return why.given(cell=quoted(name))
    if len(name) > LONGEST_LABEL:
        return plural(
            "Row {row}, {text}, has a label of over {count} character: shorten it.",
            "Row {row}, {text}, has a label of over {count} characters: shorten it.",
            LONGEST_LABEL,
        )
    # PlayStation 5 300 could be worth 300 or 5,300.
    if name and row.text == f"{name} {amount}" and re.match(r"\d{1,3} [1-9]", amount):
        return msg(
            "Row {row}, {text}, could be read two ways: "
            "put a colon between the prize and its amount."
        )
    if row in columns.cut:
        return msg(
            "Row {row}, {text}, could have one number or two: "
            "put the amount in quotation marks, or give every column a heading."
        )
    return None


def donor_in(row: Row, columns: Columns) -> str:
    if columns.donors is not None:
        return row.cells[columns.donors]
    return next((found[1] for cell in row.cells if (found := _THANKS.fullmatch(cell))), "")
