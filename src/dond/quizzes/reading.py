"""One best reading of somebody's questions, which says what it took, and which they can correct."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from dond.boards.totals import is_total
from dond.files import parse_json
from dond.quizzes import tables, worksheets
from dond.quizzes.answers import Found
from dond.quizzes.format import FORMAT, VERSION, QuizData, fault_in, quiz_data, quiz_from_json
from dond.quizzes.quiz import LONGEST_TITLE, MOST_QUESTIONS, Quiz, about_question, check_count
from dond.rules.errors import DondError
from dond.rules.message import Message, all_of, msg
from dond.rules.text import quoted
from dond.sheets import read_sheet
from dond.sheets.decoding import tidy
from dond.sheets.rows import LEFT_BY_CHOICE, TITLE, Limits, Line, Row, Sheet, most
from dond.sheets.text import delimited

LIMITS = Limits(rows=12 * MOST_QUESTIONS, row_length=4_000)

_NO_QUESTIONS = msg("The list has no questions in it.")
_NOT_A_QUESTION = msg("Row {row}, {text}, is left out, since it is not a question.")
_NO_TITLE = re.compile(r"template|_{3}|^name\b", re.IGNORECASE)


class Corrections(NamedTuple):
    """A column is a number from 1, and 0 is none. A row is its place in `lines`."""

    sheet: str | None = None
    encoding: str | None = None
    questions: int | None = None
    right: int | None = None
    taken: frozenset[int] = frozenset()
    left_out: frozenset[int] = frozenset()


class Reading(NamedTuple):
    """`found` has every question, and those with a fault too. Typed lines have no `columns`."""

    title: str
    found: Sequence[Found]
    lines: Sequence[Line] = ()
    header: int | None = None
    columns: tables.Columns | None = None
    notes: Sequence[Message] = ()
    sheet: str | None = None
    sheets: Sequence[str] = ()
    encoding: str | None = None  # The code page, if the file is not Unicode.

    @property
    def draft(self) -> QuizData:
        questions = [each.question for each in self.found]
        return {"format": FORMAT, "version": VERSION, "title": self.title, "questions": questions}

    def quiz(self) -> Quiz:
        if not self.found:
            raise DondError(_NO_QUESTIONS)
        for number, each in enumerate(self.found, 1):
            if each.fault:
                raise DondError(about_question(number, each.question["text"], each.fault))
        return quiz_from_json(self.draft)


def read_questions(content: bytes, name: str, corrections: Corrections) -> Reading:
    """The quiz is called `name` unless it has a title. Only what is no list at all is refused."""
    sheet = read_sheet(content, corrections.sheet, corrections.encoding, LIMITS, _has_questions)
    if sheet.is_json:
        data = quiz_data(parse_json(sheet.text))
        return Reading(data["title"], [Found((), q, fault_in(q)) for q in data["questions"]])
    if not sheet.rows:
        raise DondError(_NO_QUESTIONS)
    rows = [row._replace(text=tidy(", ".join(row.filled))) for row in _rows(sheet)]
    reading = _read(rows, name, corrections)
    if reading.found:
        check_count(len(reading.found))
    notes = [*sheet.notes, *reading.notes]
    return reading._replace(
        notes=notes, sheet=sheet.name, sheets=sheet.names, encoding=sheet.encoding
    )


def _has_questions(rows: list[Row]) -> bool:
    return tables.find_header(rows) is not None or most("?" in row.text for row in rows)


def _rows(sheet: Sheet) -> list[Row]:
    """A table, or lines of one cell. Commas in instructions and in answers prove nothing."""
    if tables.find_header(sheet.rows) is not None:
        return sheet.rows
    for separator in "\t;,":
        top = delimited(sheet.lines[: tables.HIGHEST_HEADER], separator) if sheet.lines else []
        if tables.find_header(top) is not None:
            return delimited(sheet.lines, separator)
    texts = [(row.number, tidy(row.text)) for row in sheet.lines or sheet.rows]
    if not sheet.lines:  # In a workbook, a number or a letter may have a cell to itself.
        texts = [(row.number, tidy(" ".join(row.filled))) for row in sheet.rows]
    lines = [Row(number, text, (text,)) for number, text in texts if text]
    is_prose = sheet.separator == "," and most("? " in line.text for line in lines)
    is_table = sheet.separator == "\t" and all(
        len(row.filled) > 1 and len(row.filled[0]) > len("Answer:") for row in sheet.rows
    )
    is_typed = is_prose or (not is_table and worksheets.has_marks(lines))
    return lines if is_typed or len(sheet.rows[0].cells) < 2 else sheet.rows


def _read(rows: list[Row], name: str, corrections: Corrections) -> Reading:
    if len(rows[0].cells) == 1:
        reading = Reading(name, worksheets.questions_in(rows, corrections.taken))
    else:
        reading = _read_table(rows, name, corrections)
    dropped = {
        at for each in reading.found if each.places[0] in corrections.left_out for at in each.places
    }
    found = [
        each._replace(fault=each.fault or fault_in(each.question))
        for each in reading.found
        if each.places[0] not in dropped
    ]
    counted = {at for each in found for at in each.places}
    why = {
        at: row.named_in(LEFT_BY_CHOICE if at in dropped else _NOT_A_QUESTION)
        for at, row in enumerate(rows)
        if at not in counted and at != reading.header and not _is_unused(row)
    }
    if 0 in why and 0 not in dropped and _is_title(rows[0]):
        name, why[0] = rows[0].filled[0].strip("#*: "), rows[0].named_in(TITLE)
    notes = [*reading.notes, *why.values()]
    for number, each in enumerate(found, 1):
        if said := each.fault or each.doubt:
            why[each.places[0]] = about_question(number, each.question["text"], said)
            notes.append(why[each.places[0]])
    lines = [Line(row.number, row.cells, at in counted, why.get(at)) for at, row in enumerate(rows)]
    title = tidy(name)[:LONGEST_TITLE].strip() or "Quiz"
    return reading._replace(title=title, found=found, lines=lines, notes=notes)


def _is_title(row: Row) -> bool:
    return (
        len(row.filled) == 1 and len(row.text) <= LONGEST_TITLE and not _NO_TITLE.search(row.text)
    )


def _is_unused(row: Row) -> bool:
    """A template's row, with only its number and perhaps a time limit."""
    return all(cell.rstrip(".").isdecimal() for cell in row.filled)


def _read_table(rows: list[Row], name: str, corrections: Corrections) -> Reading:
    top = tables.find_header(rows)
    top = tables.unknown_header(rows) if top is None else top
    header = () if top is None else rows[top].cells
    start = next((at for at, row in enumerate(rows) if len(row.filled) > 1), 0)
    body = {
        at: row
        for at, row in enumerate(rows)
        if at in corrections.taken
        or (at >= (top or start) and row.cells != header and not tables.is_guidance(row))
    }
    width, chosen = len(rows[0].cells), (corrections.questions, corrections.right)
    columns = tables.corrected(
        tables.find_columns(header, [*body.values()]),
        [*body.values()],
        *(None if number is None or number > width else number for number in chosen),
    )
    found = [tables.question_in(at, row, columns) for at, row in body.items()]
    found = [each for each in found if each.places[0] in corrections.taken or _is_asked(each, rows)]
    return Reading(name, found, (), top, columns, _columns_taken(header, columns))


def _is_asked(found: Found, rows: list[Row]) -> bool:
    """A row with only a few words is a section's heading, and one with none is unused."""
    question, row = found.question, rows[found.places[0]]
    if question["choices"] or (question["text"] and question["right"]):
        return True
    if is_total(question["text"]):  # Of the marks.
        return False
    return bool(question["text"]) and (len(row.filled) > 1 or row.filled[0].endswith(("?", ".")))


def _columns_taken(header: Sequence[str], columns: tables.Columns) -> list[Message]:
    def named(at: int) -> str:
        return quoted(tidy(header[at])) if header and header[at] else str(at + 1)

    notes = []
    if columns.question is not None and columns.right:
        took = msg("The questions are from column {questions}, and the right answers from {right}.")
        right = all_of(map(named, columns.right))
        notes.append(took.given(questions=named(columns.question), right=right))
    used = {columns.question, columns.kind, *columns.choices, *columns.right}
    if unused := [named(at) for at, cell in enumerate(header) if cell and at not in used]:
        notes.append(msg("These columns are left out: {columns}.", columns=all_of(unused)))
    return notes
