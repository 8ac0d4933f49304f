"""A board as it stands in the editor's fields."""

from typing_extensions import TypedDict

from dond.boards.rounds import rounds_for
from dond.rules.board import FEWEST_PRIZES, MOST_PRIZES, Board
from dond.rules.errors import DondError
from dond.rules.message import msg
from dond.rules.money import Money, figure
from dond.rules.text import line, quoted
from dond.words.money import read_amount

_UNITS = {"£": "GBP", "$": "USD", "€": "EUR", "gbp": "GBP", "usd": "USD", "eur": "EUR"}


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


def board_from_draft(draft: Draft) -> Board:
    unit = line(draft["unit"], msg("Unit"), 30)
    unit = _UNITS.get(unit.lower(), unit)
    filled = [
        (at, row)
        for at, row in enumerate(draft["rows"], 1)
        if (row["label"] + row["amount"]).strip()
    ]
    if not FEWEST_PRIZES <= len(filled) <= MOST_PRIZES:
        raise DondError(
            f"A board has {FEWEST_PRIZES} to {MOST_PRIZES} prizes, and this has {len(filled)}."
        )
    prizes = sorted((_prize(at, row, unit) for at, row in filled), key=lambda prize: prize[0])
    counts = draft["rounds"].replace(",", " ").split()
    if not all(count.isdecimal() and len(count) < 3 for count in counts):
        raise DondError("The rounds must be how many cases each opens, as in 3, 2, 1.")
    amounts, labels = zip(*prizes, strict=True)
    return Board(
        draft["name"], unit, amounts, tuple(map(int, counts)) or rounds_for(len(prizes)), labels
    )


def _prize(number: int, row: Row, unit: str) -> tuple[Money, str | None]:
    label = row["label"].strip()
    if not row["amount"].strip():
        raise DondError(f"Row {number}, {quoted(label)}, has no amount.")
    try:
        return read_amount(row["amount"], unit), line(label, msg("Label")) if label else None
    except DondError as error:
        raise DondError(f"Row {number}: {error}") from None
