"""The rows of somebody's list, which remember enough to be named in an error."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import Literal, NamedTuple, Self, TypeAlias

from dond.rules.errors import DondError
from dond.rules.message import Message, msg, plural
from dond.rules.text import quoted

MOST_COLUMNS = 100

TOO_LONG = msg("Row {row}, {text}, is too long to be part of a list.")
TITLE = msg("Row {row}, {text}, is the title.")
LEFT_BY_CHOICE = msg("Row {row}, {text}, is left out by your choice.")

# Broken is an error, such as #REF!, or a formula with no saved result.
Kind: TypeAlias = Literal["number", "date", "broken"]


class Held(str):
    """The text of a cell that a workbook holds as something else. Other cells are plain `str`."""

    kind: Kind
    exact: str  # A number, written so that it cannot be misread: 1.2340 for 1.234, or 7 for 007.

    def __new__(cls, text: str, kind: Kind, exact: str = "") -> Self:
        cell = super().__new__(cls, text)
        cell.kind, cell.exact = kind, exact or text
        return cell

    def __reduce__(self) -> tuple[type[Self], tuple[str, Kind, str]]:
        return type(self), (str(self), self.kind, self.exact)


class Row(NamedTuple):
    number: int
    text: str
    cells: tuple[str, ...]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def named_in(self, message: Message) -> Message:
        """The message names this row by {row} and {text}."""
        return message.given(row=str(self.number), text=quoted(self.text))

    def fault(self, message: Message) -> DondError:
        return DondError(self.named_in(message))


class Line(NamedTuple):
    """A row of their table. `why` says why it does not count, or what is wrong with it."""

    number: int  # As in the file, where several may share a line.
    cells: tuple[str, ...]
    counts: bool
    why: Message | None = None


class Sheet(NamedTuple):
    """`rows` are of one width, and none is blank. A cell may hold line breaks."""

    rows: list[Row]
    notes: Sequence[Message] = ()
    # Of a workbook: the sheet taken, and all that are on offer.
    name: str | None = None
    names: Sequence[str] = ()
    # Of text. With no separator it is no table, and each row is a line in one cell.
    text: str = ""
    lines: Sequence[Row] = ()  # Those that are not blank, with `text` as it was typed.
    separator: str | None = None
    encoding: str | None = None  # The code page, if it was not Unicode.
    is_json: bool = False  # It then has only `text`.


class Limits(NamedTuple):
    """A bound on the work that a file can cause."""

    rows: int = 200
    row_length: int = 2_000
    too_many: Message = plural(
        "The list has {count} row, which is too many.",
        "The list has {count} rows, which is too many.",
    )

    def check(self, rows: Sequence[Row]) -> None:
        if len(rows) > self.rows:
            raise DondError(self.too_many.given(count=len(rows)))
        for row in rows:
            if max(len(row.text), sum(map(len, row.cells))) > self.row_length:
                raise row.fault(TOO_LONG)


def squared(rows: Iterable[Row]) -> list[Row]:
    """The rows at one width, without the rows and columns that are blank."""
    kept = [row for row in rows if any(row.cells)]
    for row in kept:
        if len(row.filled) > MOST_COLUMNS:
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


def most(facts: Iterable[object]) -> bool:
    """Whether at least half are true, and at least one."""
    truths = [bool(fact) for fact in facts]
    return any(truths) and 2 * sum(truths) >= len(truths)
