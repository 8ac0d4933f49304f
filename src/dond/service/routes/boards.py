"""The board editor and the print page."""

from functools import partial

from dond.boards import LARGEST_WORKBOOK
from dond.boards.draft import Draft
from dond.boards.reading import Corrections, read_prizes
from dond.rooms.commands.matches import make_plan
from dond.rules.message import msg
from dond.service.bodies import Printing, named_board
from dond.service.call import Call
from dond.service.routing import THINKING, Routes
from dond.views import boards, printing

routes = Routes()


@routes.route(
    "POST",
    "/api/boards/read",
    body=bytes,
    answer=boards.PrizesRead,
    refusals=THINKING,
    largest=LARGEST_WORKBOOK,
)
async def read(call: Call) -> boards.PrizesRead:
    """Read the prize list, workbook or exported board in the body. `?name=` names it.

    `sheet`, `encoding`, `names` and `amounts` correct the reading, as do `taken` and `left_out`,
    which list rows by their places in the answer.
    """
    query, content = call.request.query, call.request.body
    name = query.get("name", "")[:60].strip() or call.language.say(msg("My prizes"))
    corrections = Corrections(
        sheet=query.get("sheet"),
        encoding=query.get("encoding"),
        names=query.get("names"),
        amounts=query.get("amounts"),
        taken=call.numbers("taken"),
        left_out=call.numbers("left_out"),
    )
    reading = await call.think(partial(read_prizes, content, name, corrections))
    return boards.prizes_read(reading, content, call.language)


@routes.route("POST", "/api/boards/preview", body=Draft, answer=boards.Preview)
async def preview(call: Call) -> boards.Preview:
    """The board that a draft makes, or why it makes none."""
    return boards.preview(call.body(Draft), call.language)


@routes.route("POST", "/api/boards/print", body=Printing, answer=printing.Printable)
async def printable(call: Call) -> printing.Printable:
    """What the print page needs, with a fresh shuffle for filling the boxes."""
    body = call.body(Printing)
    board = named_board(body["board"]) if "board" in body else None
    plan = make_plan(body.get("mode", "show"), board, None)
    return printing.printable(plan, call.caller.chance, call.language)
