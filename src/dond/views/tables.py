"""Somebody's own table, with a reading of it marked. Any reader of lists can fill it in."""

from collections.abc import Sequence
from typing import Literal, Protocol, TypeAlias

from typing_extensions import TypedDict

from dond.rules.message import Message
from dond.sheets.decoding import samples
from dond.sheets.rows import Line
from dond.words.language import Language

# What is unreadable is left out, and what is doubtful is taken, to be mended.
Status: TypeAlias = Literal["heading", "taken", "doubtful", "left_out", "unreadable"]


class MarkedRow(TypedDict):
    number: int
    cells: list[str]
    status: Status
    why: str | None


class ColumnRole(TypedDict):
    """`key` names the correction that moves it, and `column` counts from 0."""

    key: str
    label: str
    column: int | None


class CodePage(TypedDict):
    name: str
    sample: str


class MarkedTable(TypedDict):
    """`used` has the columns that are read though they have no role."""

    rows: list[MarkedRow]
    roles: list[ColumnRole]
    used: list[int]
    notes: list[str]
    sheet: str | None
    sheets: list[str]
    encoding: str | None
    encodings: list[CodePage]


class Reading(Protocol):
    @property
    def lines(self) -> Sequence[Line]: ...
    @property
    def header(self) -> int | None: ...
    @property
    def notes(self) -> Sequence[Message]: ...
    @property
    def sheet(self) -> str | None: ...
    @property
    def sheets(self) -> Sequence[str]: ...
    @property
    def encoding(self) -> str | None: ...


def marked_table(
    reading: Reading,
    roles: Sequence[tuple[str, Message, int | None]],
    content: bytes,
    language: Language,
    faulty: Status,
    used: Sequence[int] = (),
) -> MarkedTable | None:
    """There is none for dond's own exports, since nothing in them is guessed."""
    if not reading.lines:
        return None
    say = language.say

    def marked(at: int, line: Line) -> MarkedRow:
        why = say(line.why) if line.why else None
        status: Status = "left_out"
        if line.counts:
            status = faulty if why else "taken"
        elif at == reading.header:
            status, why = "heading", None
        return {"number": line.number, "cells": [*line.cells], "status": status, "why": why}

    beside_rows = {str(line.why) for line in reading.lines}
    pages = samples(content) if reading.encoding else {}
    return {
        "rows": [marked(at, line) for at, line in enumerate(reading.lines)],
        "roles": [{"key": key, "label": say(label), "column": at} for key, label, at in roles],
        "used": list(used),
        "notes": [say(note) for note in reading.notes if str(note) not in beside_rows],
        "sheet": reading.sheet,
        "sheets": list(reading.sheets),
        "encoding": reading.encoding,
        "encodings": [{"name": name, "sample": sample} for name, sample in pages.items()],
    }
