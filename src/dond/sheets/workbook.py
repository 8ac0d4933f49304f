"""Workbooks, which are read by a process of their own.

Calamine lays out every cell in a sheet's range, and aborts the whole process if it cannot. A few
damaged bytes can claim any range, so it must never run inside a server.
"""

import pickle
import subprocess
import sys
from collections.abc import Callable
from typing import TypeAlias

from dond.rules.errors import DondError
from dond.rules.message import Message, all_of, any_of, msg
from dond.rules.text import quoted
from dond.sheets.rows import Limits, Row, Sheet

PATIENCE = 10  # Seconds.
DAMAGED = msg("The workbook is damaged, locked or too large to read: save the list as CSV.")

# Each visible sheet, or why it cannot be read. The one that was open comes first.
Book: TypeAlias = dict[str, Sheet | Message | str]


def read_workbook(
    content: bytes, name: str | None, limits: Limits, suits: Callable[[list[Row]], bool]
) -> Sheet:
    read = _read_here if sys.platform == "emscripten" else _read_apart
    book = read(content, limits)
    if not book:
        return Sheet([])
    name = _first(book, suits) if name is None else _named(book, name)
    sheet = book[name]
    if not isinstance(sheet, Sheet):
        raise DondError(sheet)
    notes = list(sheet.notes)
    if others := [quoted(other) for other in book if other != name]:
        note = msg("The sheet {sheet} was read, and not {others}.")
        notes.insert(0, note.given(sheet=quoted(name), others=any_of(others)))
    return sheet._replace(notes=notes, name=name, names=list(book))


def _first(book: Book, suits: Callable[[list[Row]], bool]) -> str:
    suited = (name for name, each in book.items() if isinstance(each, Sheet) and suits(each.rows))
    return next(suited, next(iter(book)))


def _named(book: Book, wanted: str) -> str:
    for name in book:
        if name.strip().casefold() == wanted.strip().casefold():
            return name
    why = msg("The workbook has no sheet called {sheet} with anything on it, only {others}.")
    raise DondError(why.given(sheet=quoted(wanted), others=all_of(map(quoted, book))))


def _read_apart(content: bytes, limits: Limits) -> Book:
    # -P keeps modules in the current folder from being imported.
    command = [sys.executable, "-P", "-m", "dond.sheets.reader"]
    job = pickle.dumps((content, limits))
    try:
        done = subprocess.run(command, input=job, capture_output=True, timeout=PATIENCE, check=True)
    except (subprocess.SubprocessError, OSError):
        raise DondError(DAMAGED) from None
    answer: Book | Message = pickle.loads(done.stdout)
    if isinstance(answer, Message):
        raise DondError(answer)
    return answer


def _read_here(content: bytes, limits: Limits) -> Book:
    """A page has no processes. This runs in a worker there, which is ended if it takes too long."""
    from dond.sheets.reader import read_book

    try:
        return read_book(content, limits)
    except DondError:
        raise
    except Exception:
        raise DondError(DAMAGED) from None
