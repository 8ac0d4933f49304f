"""The board editor and the print page."""

from functools import partial

from dond.boards import LARGEST_WORKBOOK, read_board
from dond.boards.draft import Draft, draft_of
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
    answer=Draft,
    refusals=THINKING,
    largest=LARGEST_WORKBOOK,
)
async def read(call: Call) -> Draft:
    """Read the prize list, workbook or exported board in the body. `?name=` names it."""
    name = call.request.query.get("name", "")[:60].strip() or call.language.say(msg("My prizes"))
    return draft_of(await call.think(partial(read_board, call.request.body, name)))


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
