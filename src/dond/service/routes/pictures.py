"""A room's pictures. They travel as data URLs in JSON, so no answer can be opened as a page."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from dond.rooms.commands import matches
from dond.rooms.pictures import LARGEST_PICTURES, Gift, Pictures, by_fingerprint
from dond.rules.board import MOST_PRIZES
from dond.service.call import Call
from dond.service.routing import ROOM, Routes

routes = Routes()


class GiftData(TypedDict):
    picture: str
    donor: str


class PicturesData(TypedDict):
    """Whatever is missing is empty."""

    logo: str
    background: str
    prizes: Annotated[list[GiftData], Field(max_length=MOST_PRIZES)]


class Listed(PicturesData):
    rev: int  # The `pictured` of the views that it goes with.


class Picture(TypedDict):
    picture: str | None


@routes.route(
    "POST",
    f"{ROOM}/pictures",
    matches.show_pictures,
    body=PicturesData,
    refusals=["busy"],
    largest=LARGEST_PICTURES,
)
async def replace(call: Call) -> object:
    call.room.check_lobby()
    body = call.body(PicturesData)
    gifts = body["prizes"]
    kept = by_fingerprint([body["logo"], body["background"], *(each["picture"] for each in gifts)])
    names = {picture: name for name, picture in kept.items()}
    pictures = Pictures(
        names.get(body["logo"], ""),
        names.get(body["background"], ""),
        tuple(Gift(names.get(each["picture"], ""), each["donor"]) for each in gifts),
    )
    matches.show_pictures(call.room, call.caller, pictures)  # A refusal must leave the old ones.
    await call.surroundings.store.keep_pictures(call.room.code, kept)
    return await call.run(matches.show_pictures, pictures)


@routes.route("GET", f"{ROOM}/pictures", answer=Listed)
async def listed(call: Call) -> Listed:
    """The donors, and the pictures' fingerprints. They are by prize, and tell nothing of a case."""
    logo, background, prizes, rev = call.room.pictures
    gifts: list[GiftData] = [{"picture": picture, "donor": donor} for picture, donor in prizes]
    return {"logo": logo, "background": background, "prizes": gifts, "rev": rev}


@routes.route("GET", f"{ROOM}/picture", answer=Picture, refusals=["storage"])
async def picture(call: Call) -> Picture:
    """The picture with the `?fingerprint=`, or null if the room has none such."""
    name = call.request.query.get("fingerprint", "")
    return {"picture": await call.surroundings.store.picture(call.room.code, name)}
