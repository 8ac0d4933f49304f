"""A board as it stands in the editor's fields."""

from typing import TYPE_CHECKING

from typing_extensions import TypedDict

from dond.boards.rounds import rounds_for
from dond.rules.board import FEWEST_PRIZES, MOST_PRIZES, Board
from dond.rules.errors import DondError
from dond.rules.message import Message, msg
from dond.rules.money import Money, figure
from dond.rules.text import line, quoted
from dond.sheets.amounts import Flaw
from dond.sheets.currencies import POINTS, unit_named
from dond.sheets.fields import read_fields
from dond.words.money import refusal

if TYPE_CHECKING:  # It imports Babel, which every command would wait for.
    from dond.sheets.habit import Habit


class Row(TypedDict):
    label: str
    amount: str


class Draft(TypedDict):
    """A board as it stands in the editor's fields. Empty rounds are worked out."""

    name: str
    unit: str
    rows: list[Row]
    rounds: str


def draft_of(board: Board) -> Draft:
    usual = board.rounds == rounds_for(len(board.amounts))
    return {
        "name": board.name,
        "unit": board.unit,
        "rows": [
            {"label": board.label(prize) or "", "amount": figure(amount)}
            for prize, amount in enumerate(board.amounts)
        ],
        "rounds": "" if usual else rounds_text(board),
    }


def rounds_text(board: Board) -> str:
    return ", ".join(map(str, board.rounds))


def as_typed(draft: Draft, habit: "Habit | None") -> Draft:
    """A draft that was read from a file, as this person would have typed it."""
    if habit is None:
        return draft
    return {
        **draft,
        "unit": habit.points if draft["unit"] == POINTS else draft["unit"],
        "rows": [{**row, "amount": habit.shown(row["amount"])} for row in draft["rows"]],
    }


def board_from_draft(draft: Draft, habit: "Habit | None" = None) -> Board:
    unit = unit_named(line(draft["unit"], msg("Unit"), 30))
    if habit and unit == habit.points:
        unit = POINTS
    prizes = _prizes(draft["rows"], unit, habit).values()
    amounts, labels = zip(*prizes, strict=True)
    rounds = _rounds(draft["rounds"]) or rounds_for(len(prizes))
    return Board(draft["name"], unit, amounts, rounds, labels)


def row_order(draft: Draft, board: Board, habit: "Habit | None" = None) -> list[int]:
    """For each prize of the draft's board, the row that it came from, counted from 0."""
    return [number - 1 for number in _prizes(draft["rows"], board.unit, habit)]


def _prizes(
    typed: list[Row], unit: str, habit: "Habit | None"
) -> dict[int, tuple[Money, str | None]]:
    """By their rows' numbers, lowest first."""
    rows = _filled(typed)
    worths = read_fields([row["amount"] for row in rows.values()], unit, habit)
    prizes = {
        at: _prize(at, rows[at], worth, unit, habit) for at, worth in zip(rows, worths, strict=True)
    }
    return dict(sorted(prizes.items(), key=lambda each: each[1][0]))


def _filled(rows: list[Row]) -> dict[int, Row]:
    """The rows that are not blank, by their numbers."""
    filled = {at: row for at, row in enumerate(rows, 1) if (row["label"] + row["amount"]).strip()}
    if not FEWEST_PRIZES <= len(filled) <= MOST_PRIZES:
        why = msg("A board has {fewest} to {most} prizes, and this has {count}.")
        raise DondError(why.given(fewest=FEWEST_PRIZES, most=MOST_PRIZES, count=len(filled)))
    return filled


def _prize(
    number: int, row: Row, worth: Money | Flaw, unit: str, habit: "Habit | None"
) -> tuple[Money, str | None]:
    label = row["label"].strip()
    if not row["amount"].strip():
        raise DondError(msg("Row {row}, {text}, has no amount.", row=number, text=quoted(label)))
    if isinstance(worth, Flaw):
        raise _in_row(number, refusal(worth, row["amount"], unit, habit))
    try:
        return worth, line(label, msg("Label")) if label else None
    except DondError as error:
        raise _in_row(number, error.message) from None


def _in_row(number: int, why: Message | str) -> DondError:
    # Translators: {why} is a whole sentence.
    return DondError(msg("Row {row}: {why}", row=number, why=why))


def _rounds(text: str) -> tuple[int, ...]:
    counts = text.replace(",", " ").split()
    if not all(count.isdecimal() and len(count) < 3 for count in counts):
        raise DondError(msg("The rounds must be how many cases each opens, as in 3, 2, 1."))
    return tuple(map(int, counts))
