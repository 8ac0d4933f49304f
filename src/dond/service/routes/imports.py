"""Bringing in a room that another edition has exported."""

from typing import Annotated, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from dond.rooms.growth import LARGEST_LOG
from dond.rooms.pictures import by_fingerprint
from dond.service.call import Call
from dond.service.routing import Routes

routes = Routes()


class Imported(TypedDict):
    code: Annotated[str, Field(pattern="^[A-Z]{4,8}$")]


class Exported(Imported):
    lines: Annotated[list[str], Field(min_length=1)]
    pictures: NotRequired[list[str]]


@routes.route(
    "POST",
    "/api/imports",
    body=Exported,
    answer=Imported,
    refusals=["busy", "too_many_rooms", "storage"],
    largest=LARGEST_LOG * 3 // 2,  # As a string, a line's quotes are escaped.
)
async def bring_in(call: Call) -> Imported:
    """Keep a room's log. It gets a new code if its own is another room's, or an older copy's."""
    room = call.body(Exported)
    pictures = by_fingerprint(room.get("pictures", []))
    return {"code": await call.rooms.bring_in(room["code"], room["lines"], pictures)}
