"""What is kept afterwards: a page to print, or a spreadsheet in either format."""

from functools import partial

from dond.rooms.refusals import Code, Refusal
from dond.rules.message import any_of, msg
from dond.service.call import Call
from dond.service.exchange import Answer
from dond.service.routing import ROOM, THINKING, Routes
from dond.views import reports
from dond.views.leaderboard import results_rows
from dond.words.spreadsheet import XLSX, Rows, to_csv_file, to_xlsx

routes = Routes()

_SAVING: tuple[Code, ...] = ("malformed", *THINKING)


@routes.route("GET", f"{ROOM}/winners", "organiser", answer=reports.Printed, refusals=_SAVING)
async def winners(call: Call) -> object:
    """Who won what, in all the room's matches. `?format=csv` or `xlsx` gives a spreadsheet."""
    return await _report(call, reports.winners(call.room))


@routes.route(
    "GET", f"{ROOM}/scores", "organiser", answer=reports.Printed, refusals=["not_started", *_SAVING]
)
async def scores(call: Call) -> object:
    """The scores of `?match=`, which counts from 0. `?format=csv` or `xlsx` gives a spreadsheet."""
    return await _report(call, reports.scores(call.room, call.number("match")))


@routes.route("GET", f"{ROOM}/evening", "organiser", answer=reports.Printed, refusals=_SAVING)
async def evening(call: Call) -> object:
    """Points by places, over all the matches. `?format=csv` or `xlsx` gives a spreadsheet."""
    return await _report(call, reports.evening(call.room))


@routes.route("GET", f"{ROOM}/results", "organiser", answer=str, refusals=_SAVING)
async def results(call: Call) -> Answer:
    """Each person's result in each game, as CSV, or with `?format=xlsx` as a workbook."""
    return await _spreadsheet(call, results_rows(call.room, call.language))


@routes.route(
    "GET", f"{ROOM}/answers", "organiser", answer=str, refusals=["not_started", "no_quiz", *_SAVING]
)
async def answers(call: Call) -> Answer:
    """A quiz by team and question, for `?match=`: as CSV, or with `?format=xlsx` as a workbook."""
    call.room.quizzing()
    report = reports.answers(call.room, call.number("match"))
    return await _spreadsheet(call, reports.in_cells(report, call.language))


async def _report(call: Call, report: reports.Report) -> object:
    if "format" in call.request.query:
        return await _spreadsheet(call, reports.in_cells(report, call.language))
    return reports.on_paper(report, call.room, call.language)


async def _spreadsheet(call: Call, rows: Rows) -> Answer:
    match call.request.query.get("format", "csv"):
        case "csv":
            return Answer(to_csv_file(rows), "text/csv")
        case "xlsx":  # A page loads the library only in the place where it thinks.
            return Answer(await call.think(partial(to_xlsx, rows)), XLSX)
    known = any_of(["csv", "xlsx"])
    raise Refusal("malformed", msg("The format must be {formats}.", formats=known))
