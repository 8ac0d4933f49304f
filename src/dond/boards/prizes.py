"""From rows of cells to a board."""

from dond.boards.amounts import NO_UNIT, read_amounts
from dond.boards.columns import Columns, find_columns
from dond.boards.headings import heading_marks
from dond.boards.rounds import rounds_for
from dond.boards.table import find_table
from dond.rules.board import FEWEST_PRIZES, Board
from dond.rules.errors import DondError
from dond.rules.message import msg, plural
from dond.rules.money import whole
from dond.rules.text import LONGEST_LABEL
from dond.sheets.decoding import tidy
from dond.sheets.rows import Row


def board_from_rows(rows: list[Row], name: str) -> Board:
    if not rows or not (table := find_table(rows)).rows:
        raise DondError(msg("The list has no prizes in it."))
    columns = find_columns(table)
    rows = [row for row in table.rows if not _is_note(row, columns)]
    labels = [_label(row, columns) for row in rows]
    if columns.amount is None:
        unit, amounts = NO_UNIT, [whole(place + 1) for place in range(len(labels))]
    else:
        cells = [(row, _amount(row, columns.amount, columns.unit)) for row in rows]
        unit, amounts = read_amounts(cells, heading_marks(table.header[columns.amount]))
    prizes = list(zip(amounts, labels, strict=True))
    # The sum of the rest, alone under a list of named prizes, is their total.
    unnamed_last = len(prizes) > FEWEST_PRIZES and all(labels[:-1]) and not labels[-1]
    if unnamed_last and len(rows[-1].filled) == 1 and amounts[-1] == sum(amounts[:-1]):
        prizes.pop()
    prizes.sort(key=lambda prize: prize[0])
    return Board(
        name=(table.title or tidy(name))[:LONGEST_LABEL] or "Prizes",
        unit=unit,
        amounts=tuple(amount for amount, _ in prizes),
        rounds=rounds_for(len(prizes)),
        labels=tuple(label for _, label in prizes),
    )


def _is_note(row: Row, columns: Columns) -> bool:
    """Words in some other column. A box number there would be a prize that is missing."""
    if columns.label is None or columns.amount is None:
        return False
    has_number = any(cell.isdecimal() for cell in row.cells)
    return not (row.cells[columns.label] or row.cells[columns.amount] or has_number)


def _label(row: Row, columns: Columns) -> str:
    label = "" if columns.label is None else row.cells[columns.label]
    if len(label) > LONGEST_LABEL:
        raise row.fault(
            plural(
                "Row {row}, {text}, has a label of over {count} character: shorten it.",
                "Row {row}, {text}, has a label of over {count} characters: shorten it.",
                LONGEST_LABEL,
            )
        )
    return label


def _amount(row: Row, amount: int, unit: int | None) -> str:
    text = row.cells[amount]
    if text and unit is not None and row.cells[unit] not in text:
        return f"{text} {row.cells[unit]}"
    return text
