"""A board in the editor."""

from typing import cast

from typing_extensions import TypedDict

from dond.analysis.aids import about
from dond.boards.draft import Draft, as_typed, board_from_draft, rounds_text, row_order
from dond.boards.reading import Reading
from dond.record import board_to_json
from dond.rules.errors import DondError
from dond.rules.message import Amount, msg
from dond.rules.modes import MODES
from dond.views.scene import board_view
from dond.views.schema import BoardData, BoardView
from dond.views.tables import MarkedTable, marked_table
from dond.words.language import Language


class Made(TypedDict):
    board: BoardData
    view: BoardView
    order: list[int]  # The row that each prize came from.
    rounds: str
    cost: str


class Preview(TypedDict):
    made: Made | None
    fault: str | None


class PrizesRead(TypedDict):
    """An exported board has no table, since nothing in it is guessed."""

    draft: Draft
    donors: list[str]
    table: MarkedTable | None


def prizes_read(reading: Reading, content: bytes, language: Language) -> PrizesRead:
    roles = [("names", msg("Prizes"), reading.names), ("amounts", msg("Amounts"), reading.amounts)]
    table = marked_table(reading, roles, content, language, faulty="unreadable")
    draft = as_typed(reading.draft, language.habit)
    return {"draft": draft, "donors": reading.donors, "table": table}


def preview(draft: Draft, language: Language) -> Preview:
    try:
        board = board_from_draft(draft, language.habit)
    except DondError as error:  # Half-typed drafts are expected here, so this is no failure.
        return {"made": None, "fault": language.say(error.message)}
    cost = msg(
        "A game costs {mean} on average with no deal, and {top} at worst. "
        "Deals under the average make it cheaper.",
        mean=Amount(about(sum(board.amounts) / len(board.amounts)), board.unit),
        top=Amount(board.top, board.unit),
    )
    made: Made = {
        "board": cast(BoardData, board_to_json(board)),
        "view": board_view(board, MODES["show"], language),
        "order": row_order(draft, board, language.habit),
        "rounds": rounds_text(board),
        "cost": language.say(cost),
    }
    return {"made": made, "fault": None}
