"""Today's game, challenges, and what a device's record needs."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from dond.rooms.challenges import Challenge, Solo
from dond.rooms.commands import matches
from dond.rules.message import Amount
from dond.service.call import Call
from dond.service.routing import ROOM, Routes
from dond.views.own_games import OwnGames, own_games

routes = Routes()


class Challenging(TypedDict):
    challenge: str


class Dealing(TypedDict, total=False):
    day: str
    challenge: str  # In place of a day.


class Challenged(TypedDict):
    id: str  # That the game will have.
    won: int


class Sum(TypedDict):
    amount: Annotated[int, Field(ge=0, lt=2**53)]
    unit: Annotated[str, Field(min_length=1, max_length=30)]


class Sums(TypedDict):
    sums: list[Sum]


class Texts(TypedDict):
    texts: list[str]


@routes.route("POST", f"{ROOM}/solo", matches.start_solo, body=Dealing)
async def start_solo(call: Call) -> object:
    body = call.body(Dealing)
    if "challenge" in body:
        return await call.run(matches.start_solo, Challenge.read(body["challenge"]).solo)
    return await call.run(matches.start_solo, Solo.of_day(body.get("day", "")))


@routes.route("POST", "/api/challenge", body=Challenging, answer=Challenged)
async def read_challenge(call: Call) -> Challenged:
    """Which game a challenge is, and what its maker won."""
    solo, won = Challenge.read(call.body(Challenging)["challenge"])
    return {"id": solo.seed.name, "won": won}


@routes.route(
    "GET", f"{ROOM}/own-games", "guest", answer=OwnGames, refusals=["not_started", "malformed"]
)
async def held_games(call: Call) -> OwnGames:
    """The finished games whose contestant is this token's only seat. `?match=` is from 0."""
    return {"games": list(own_games(call.room, call.caller.device, call.number("match")))}


@routes.route("POST", "/api/sums", body=Sums, answer=Texts)
async def word_sums(call: Call) -> Texts:
    """Sums of money, in words."""
    sums = call.body(Sums)["sums"]
    return {"texts": [call.language.say(Amount(each["amount"], each["unit"])) for each in sums]}
