"""A row of somebody's list, which remembers enough to be named in an error."""

from collections.abc import Iterable
from itertools import zip_longest
from typing import NamedTuple

from dond.rules.board import FEWEST_PRIZES, MOST_PRIZES
from dond.rules.errors import DondError
from dond.rules.message import Message, msg, plural
from dond.rules.text import quoted

# Room for titles, notes and totals, and a bound on the work that any file can cause.
MOST_ROWS = 200
MOST_COLUMNS = 100
LONGEST_ROW = 2_000

TOO_LONG = msg("Row {row}, {text}, is too long to be part of a prize list.")


class Row(NamedTuple):
    number: int
    text: str
    cells: tuple[str, ...]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def fault(self, message: Message) -> DondError:
        """The message names this row by {row} and {text}."""
        return DondError(message.given(row=str(self.number), text=quoted(self.text)))


def squared(rows: Iterable[Row]) -> list[Row]:
    """The rows at one width, without the rows and columns that are blank."""
    kept = [row for row in rows if any(row.cells)]
    check_count(len(kept))
    for row in kept:
        if len(row.filled) > MOST_COLUMNS or sum(map(len, row.cells)) > LONGEST_ROW:
            raise row.fault(TOO_LONG)
    used = sorted({at for row in kept for at, cell in enumerate(row.cells) if cell})
    if len(used) > MOST_COLUMNS:
        raise DondError(
            plural(
                "The list has over {count} column, which is too many.",
                "The list has over {count} columns, which is too many.",
                MOST_COLUMNS,
            )
        )
    return [
        row._replace(cells=tuple(row.cells[at] if at < len(row.cells) else "" for at in used))
        for row in kept
    ]


def transposed(rows: list[Row]) -> list[Row]:
    """A list that runs across the page, turned to run down it."""
    columns = zip_longest(*(row.cells for row in rows), fillvalue="")
    return squared(Row(rows[-1].number, ", ".join(filter(None, c)), c) for c in columns)


def check_count(rows: int) -> None:
    if rows > MOST_ROWS:
        raise DondError(
            plural(
                "A board has {fewest} to {most} prizes, and this has {count} row.",
                "A board has {fewest} to {most} prizes, and this has {count} rows.",
                rows,
                fewest=FEWEST_PRIZES,
                most=MOST_PRIZES,
            )
        )


def most(facts: Iterable[object]) -> bool:
    """Whether at least half are true, and at least one."""
    truths = [bool(fact) for fact in facts]
    return any(truths) and 2 * sum(truths) >= len(truths)
