"""Playing along."""

from typing_extensions import TypedDict

from dond.rooms.audience import Hands
from dond.rooms.commands import votes
from dond.service import bodies
from dond.service.bodies import Done
from dond.service.call import Call
from dond.service.routing import ROOM, Routes
from dond.views.leaderboard import Leaderboard
from dond.views.leaderboard import leaderboard as leaderboard_of

routes = Routes()
routes.command("teams", votes.add_team, bodies.Named)
routes.command("votes-for", votes.vote_for, bodies.TeamVote)


class Members(TypedDict):
    names: list[str]


@routes.route("POST", f"{ROOM}/audience", votes.play_along, body=bodies.Arriving, answer=Done)
async def play_along(call: Call) -> Done:
    body = call.body(bodies.Arriving)
    call.caller = call.caller.holding(body["token"])
    await call.run(votes.play_along, body["name"])
    return {}


@routes.route("POST", f"{ROOM}/votes", votes.vote, body=bodies.Vote, answer=Done)
async def vote(call: Call) -> Done:
    body = call.body(bodies.Vote)
    await call.run(votes.vote, body["ballot"], body.get("answer", body.get("deal", "")))
    return {}


@routes.route("POST", f"{ROOM}/close-vote", votes.close_vote, body=bodies.Closing)
async def close_vote(call: Call) -> object:
    body = call.body(bodies.Closing)
    hands = Hands(**body["hands"]) if "hands" in body else None
    return await call.run(votes.close_vote, body["ballot"], hands)


@routes.route("GET", f"{ROOM}/members", "organiser", answer=Members)
async def members(call: Call) -> Members:
    """Who is playing along, latest first."""
    return {"names": [each.name for each in call.room.audience.members.values()][::-1]}


@routes.route("GET", f"{ROOM}/leaderboard", answer=Leaderboard)
async def leaderboard(call: Call) -> Leaderboard:
    """The audience's totals, and who dealt when in each finished game."""
    return leaderboard_of(call.room, call.language)
