"""The board editor and the print page."""

from functools import partial
from random import SystemRandom
from typing import cast

from typing_extensions import TypedDict

from dond.analysis.aids import about
from dond.boards import LARGEST_WORKBOOK, read_board
from dond.boards.rounds import rounds_for
from dond.record import board_to_json
from dond.rooms.thinking import think
from dond.rules.board import FEWEST_PRIZES, MOST_PRIZES, US, Board
from dond.rules.errors import DondError
from dond.rules.modes import MODES
from dond.rules.modes.kitty import FEES
from dond.rules.money import Money, figure
from dond.rules.text import line, quoted
from dond.server.bodies import BoardData, OnBoard
from dond.server.endpoints import Call, endpoint
from dond.server.routes.contract import named_board
from dond.views.scene import board_view
from dond.views.schema import BoardView
from dond.words.money import money_of, read_amount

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


class Made(TypedDict):
    board: BoardData
    view: BoardView
    rounds: str
    cost: str


class Preview(TypedDict):
    made: Made | None
    fault: str | None


class Printable(TypedDict):
    view: BoardView
    rounds: list[int]
    packing: list[int]  # The prize for each case, from case 1.
    fees: list[str]


@endpoint("POST", "/api/boards/read", body=bytes, answer=Draft, largest=LARGEST_WORKBOOK)
async def read(call: Call) -> Draft:
    """Read the prize list, workbook or exported board in the body. `?name=` names it."""
    name = call.request.query_params.get("name", "")[:60].strip() or "My prizes"
    board = await think(partial(read_board, call.content, name))
    usual = board.rounds == rounds_for(len(board.amounts))
    return {
        "name": board.name,
        "unit": board.unit,
        "rows": [
            {"label": board.label(prize) or "", "amount": figure(amount)}
            for prize, amount in enumerate(board.amounts)
        ],
        "rounds": "" if usual else _rounds_text(board),
    }


@endpoint("POST", "/api/boards/preview", body=Draft, answer=Preview)
async def preview(call: Call) -> Preview:
    """The board that a draft makes, or why it makes none."""
    draft = call.body(Draft)
    try:
        board = _board(draft)
    except DondError as error:  # Half-typed drafts are expected here, so this is no failure.
        return {"made": None, "fault": str(error)}
    money, mean = money_of(board), about(sum(board.amounts) / len(board.amounts))
    made: Made = {
        "board": cast(BoardData, board_to_json(board)),
        "view": board_view(board, MODES["show"]),
        "rounds": _rounds_text(board),
        "cost": f"A game costs {money(mean)} on average with no deal, and {money(board.top)} at "
        "worst. Deals under the average make it cheaper.",
    }
    return {"made": made, "fault": None}


@endpoint("POST", "/api/boards/print", body=OnBoard, answer=Printable)
async def printable(call: Call) -> Printable:
    """What the print page needs, with a fresh shuffle for filling the boxes."""
    board = named_board(call.body(OnBoard)["board"])
    prizes = range(len(board.amounts))
    return {
        "view": board_view(board, MODES["show"]),
        "rounds": list(board.rounds),
        "packing": SystemRandom().sample(prizes, len(prizes)),
        "fees": list(map(money_of(US), FEES)),
    }


def _rounds_text(board: Board) -> str:
    return ", ".join(map(str, board.rounds))


def _board(draft: Draft) -> Board:
    unit = line(draft["unit"], "The unit", 30)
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
        return read_amount(row["amount"], unit), line(label, "A label") if label else None
    except DondError as error:
        raise DondError(f"Row {number}: {error}") from None
