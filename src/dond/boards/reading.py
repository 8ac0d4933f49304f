"""One best reading of somebody's list, which says what it took, and which they can correct."""

from typing import NamedTuple, cast

from dond.boards.amounts import read_amounts
from dond.boards.asides import asides, title_in
from dond.boards.columns import Columns, find_columns, find_header, headings_in
from dond.boards.draft import Draft, draft_of
from dond.boards.entries import Entry, donor_in, entries_in, fault_in, ranks
from dond.boards.headings import heading_marks
from dond.boards.json_lists import is_own, json_rows
from dond.boards.layout import lay_out
from dond.boards.lines import without_quantity
from dond.boards.rounds import rounds_for
from dond.boards.splitting import LIMITS, has_prizes, prize_rows
from dond.boards.totals import BY_CHANCE
from dond.files import parse_json
from dond.record import board_from_json
from dond.rules.board import Board
from dond.rules.errors import DondError
from dond.rules.message import Message, all_of, msg
from dond.rules.money import Money, figure
from dond.rules.text import LONGEST_LABEL, quoted
from dond.sheets import read_sheet
from dond.sheets.currencies import POINTS
from dond.sheets.decoding import tidy
from dond.sheets.rows import LEFT_BY_CHOICE, TITLE, Line, Row

_NO_PRIZES = msg("The list has no prizes in it.")
_IN_ORDER = msg("There are no amounts, so the prizes are worth 1, 2, 3 points, with the best last.")
_BY_PLACE = msg("There are no amounts, so the prizes are worth 1, 2, 3 points, by their places.")
_QUANTITIES = msg("Each row is one prize, whatever its quantity: repeat a row to repeat a prize.")


class Corrections(NamedTuple):
    """A column is a heading or a number from 1, and 0 is none. A row is its place in `lines`."""

    sheet: str | None = None
    encoding: str | None = None
    names: str | None = None
    amounts: str | None = None
    taken: frozenset[int] = frozenset()
    left_out: frozenset[int] = frozenset()


class Reading(NamedTuple):
    """The header and the columns are places from 0. `draft` has the prizes that could be read."""

    lines: list[Line]
    header: int | None
    names: int | None
    amounts: int | None
    notes: list[Message]
    draft: Draft
    donors: list[str]  # One for each of the draft's rows, or "".
    outcome: Board | Message  # The board, or the first reason why there is none.
    sheet: str | None = None
    sheets: tuple[str, ...] = ()
    encoding: str | None = None  # The code page, if the file is not Unicode.

    def board(self) -> Board:
        if isinstance(self.outcome, Message):
            raise DondError(self.outcome)
        return self.outcome


def read_prizes(content: bytes, name: str, corrections: Corrections) -> Reading:
    """The list is called `name` unless it has a title. Only what is no list at all is refused."""
    sheet = read_sheet(content, corrections.sheet, corrections.encoding, LIMITS, has_prizes)
    if not sheet.is_json:
        reading = read_rows(prize_rows(sheet), name, corrections)
    elif is_own(data := parse_json(sheet.text)):
        reading = _as_exported(board_from_json(data))
    else:
        reading = read_rows(json_rows(data), name, corrections)
    return reading._replace(
        notes=[*sheet.notes, *reading.notes],
        sheet=sheet.name,
        sheets=tuple(sheet.names),
        encoding=sheet.encoding,
    )


def _as_exported(board: Board) -> Reading:
    """Nothing in it is guessed, so it has no lines to correct."""
    return Reading([], None, None, None, [], draft_of(board), [""] * len(board.amounts), board)


def read_rows(given: list[Row], name: str, corrections: Corrections) -> Reading:
    if not given:
        raise DondError(_NO_PRIZES)
    LIMITS.check(given)
    rows = lay_out(given)
    LIMITS.check(rows)
    top = find_header(rows)
    header, start = headings_in(rows, top)
    body = [row for row in rows[start:] if row.cells != header]
    columns = find_columns(header, body, corrections.names, corrections.amounts)
    entries = entries_in(rows, columns)
    decided = _corrected(asides(entries, top, start, corrections.taken), corrections, len(rows))
    why = {at: reason for at, reason in decided.items() if reason is not BY_CHANCE}
    counted = {at: entry for at, entry in entries.items() if at not in why}

    unit, values = _values(list(counted.values()), header, columns)
    why |= {
        at: value for at, value in zip(counted, values, strict=True) if isinstance(value, Message)
    }
    why |= {at: fault for at, entry in counted.items() if (fault := fault_in(entry, columns))}
    read = zip(counted, values, strict=True)
    prizes = sorted((value, at) for at, value in read if isinstance(value, int) and at not in why)

    lines = [
        Line(row.number, row.cells, at in counted, row.named_in(why[at]) if at in why else None)
        for at, row in enumerate(rows)
    ]
    notes = _notes(list(counted.values()), columns, was_table=len(given[0].cells) > 1)
    notes += [rows[at].named_in(reason) for at, reason in sorted(decided.items()) if at != top]
    title = title_in(rows[0]) if why.get(0) is TITLE else tidy(name)
    draft: Draft = {
        "name": title[:LONGEST_LABEL].strip() or "Prizes",
        "unit": unit,
        "rows": [{"label": entries[at].name, "amount": figure(value)} for value, at in prizes],
        "rounds": "",
    }
    donors = [donor_in(rows[at], columns) for _, at in prizes]
    outcome = _outcome(lines, draft, [value for value, _ in prizes])
    return Reading(lines, top, columns.names, columns.amounts, notes, draft, donors, outcome)


def _corrected(why: dict[int, Message], corrections: Corrections, rows: int) -> dict[int, Message]:
    left_out = {at: LEFT_BY_CHOICE for at in corrections.left_out if 0 <= at < rows}
    return {at: reason for at, reason in why.items() if at not in corrections.taken} | left_out


def _values(
    entries: list[Entry], header: tuple[str, ...], columns: Columns
) -> tuple[str, list[Money | Message]]:
    if columns.amounts is None:
        return POINTS, ranks(entries, columns)
    return read_amounts([entry.amount for entry in entries], heading_marks(header[columns.amounts]))


def _notes(entries: list[Entry], columns: Columns, was_table: bool) -> list[Message]:
    """What was taken from the rows that count, and what was not."""
    notes = []
    used = (columns.names, columns.amounts, columns.places)
    rest = [c for e in entries for at, c in enumerate(e.row.cells) if c and at not in used]
    if was_table and entries and len(entries[0].row.cells) > 1:
        notes += columns.notes
    elif rest:
        texts = all_of(map(quoted, dict.fromkeys(rest)))
        notes.append(msg("The names leave out {texts}.", texts=texts))
    if columns.amounts is None:
        notes.append(_IN_ORDER if columns.places is None else _BY_PLACE)
    if any(without_quantity(entry.row.text)[1] for entry in entries):
        notes.append(_QUANTITIES)
    return notes


def _outcome(lines: list[Line], draft: Draft, amounts: list[Money]) -> Board | Message:
    if fault := next((line.why for line in lines if line.counts and line.why), None):
        return fault
    if not amounts:
        return _NO_PRIZES
    labels = tuple(row["label"] for row in draft["rows"])
    try:
        return Board(draft["name"], draft["unit"], tuple(amounts), rounds_for(len(amounts)), labels)
    except DondError as error:
        return cast(Message, error.message)
