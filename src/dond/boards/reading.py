"""One best reading of somebody's list, which says what it took, and which they can correct."""

from typing import NamedTuple

from dond.boards import read_board
from dond.boards.draft import Draft, draft_of
from dond.rules.message import Message


class Corrections(NamedTuple):
    """A column is a heading or a number from 1, and 0 is none. A row is its place in `lines`."""

    sheet: str | None = None
    encoding: str | None = None
    names: str | None = None
    amounts: str | None = None
    taken: frozenset[int] = frozenset()
    left_out: frozenset[int] = frozenset()


class Line(NamedTuple):
    """A row of their table. One that counts and has a `why` cannot be read."""

    number: int  # As in the file, where several may share a line.
    cells: tuple[str, ...]
    counts: bool
    why: Message | None = None


class Reading(NamedTuple):
    """The header and the columns are places from 0. `draft` has the prizes that could be read."""

    lines: list[Line]
    header: int | None
    names: int | None
    amounts: int | None
    notes: list[Message]
    draft: Draft
    donors: list[str]  # One for each of the draft's rows, or "".
    sheet: str | None = None
    sheets: tuple[str, ...] = ()
    encoding: str | None = None  # The code page, if the file is not Unicode.


def read_prizes(content: bytes, name: str, corrections: Corrections) -> Reading:
    """The list is called `name` unless it has a title. Only what is no list at all is refused."""
    draft = draft_of(read_board(content, name))
    rows = enumerate(draft["rows"], 1)
    lines = [Line(number, (row["label"], row["amount"]), True) for number, row in rows]
    return Reading(lines, None, 0, 1, [], draft, [""] * len(lines))
