"""Playing along."""

from typing import Annotated, NotRequired

from fastapi import Response
from pydantic import Field
from typing_extensions import TypedDict

from dond.rooms import codes, voting
from dond.rooms.log import Entry, entry
from dond.rooms.room import Room
from dond.server.bodies import OwnToken
from dond.server.endpoints import ROOM, Call, endpoint
from dond.server.routes.guests import Done
from dond.views import audience
from dond.words.language import ENGLISH

Count = Annotated[int, Field(ge=0, le=10_000)]


class PlayingAlong(TypedDict):
    name: str
    token: OwnToken


class Vote(TypedDict):
    ballot: int
    deal: bool


class ShowOfHands(TypedDict):
    deal: Count
    no_deal: Count


class Closing(TypedDict):
    ballot: int
    hands: NotRequired[ShowOfHands]


class Members(TypedDict):
    names: list[str]


@endpoint("POST", f"{ROOM}/audience", body=PlayingAlong, answer=Done)
async def play_along(call: Call) -> Done:
    """Join the audience. If the organiser wants nicknames, the name is not used."""
    body = call.body(PlayingAlong)
    device = codes.hashed(body["token"])

    def decide(room: Room) -> list[Entry]:
        if device in room.audience.members:
            return []
        name = voting.nickname(room) if room.settings.nicknames else body["name"]
        return [entry("play_along", name=name, device=device)]

    await call.change(decide)
    return {}


@endpoint("POST", f"{ROOM}/votes", "guest", body=Vote, answer=Done)
async def vote(call: Call) -> Done:
    """Choose deal or no deal. It can be changed until the vote closes."""
    await call.enter(entry("vote", **call.body(Vote), device=call.device))
    return {}


@endpoint("POST", f"{ROOM}/close-vote", "organiser", body=Closing)
async def close_vote(call: Call) -> object:
    """Close the vote, with a show of hands for those who have no phone."""
    return await call.enter(entry("close_ballot", **call.body(Closing)))


@endpoint("GET", f"{ROOM}/members", "organiser", answer=Members)
async def members(call: Call) -> Members:
    """Who is playing along, latest first."""
    return {"names": [each.name for each in call.host.room.audience.members.values()][::-1]}


@endpoint("GET", f"{ROOM}/leaderboard", answer=audience.Leaderboard)
async def leaderboard(call: Call) -> audience.Leaderboard:
    """The audience's totals, and who dealt when in each finished game."""
    return audience.leaderboard(call.host.room, ENGLISH)


@endpoint("GET", f"{ROOM}/results", "organiser", answer=str)
async def results(call: Call) -> Response:
    """Each person's result in each game, as CSV."""
    return Response(audience.results_csv(call.host.room, ENGLISH), media_type="text/csv")
