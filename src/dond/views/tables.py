"""Somebody's own table, with a reading of it marked. Any reader of lists can fill it in."""

from typing import Literal

from typing_extensions import TypedDict

from dond.sheets.decoding import samples


class MarkedRow(TypedDict):
    number: int
    cells: list[str]
    status: Literal["heading", "taken", "left_out", "unreadable"]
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
    rows: list[MarkedRow]
    roles: list[ColumnRole]
    notes: list[str]
    sheet: str | None
    sheets: list[str]
    encoding: str | None
    encodings: list[CodePage]


def code_pages(content: bytes) -> list[CodePage]:
    return [{"name": name, "sample": sample} for name, sample in samples(content).items()]
