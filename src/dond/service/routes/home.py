"""What is asked outside any room."""

from typing_extensions import TypedDict

from dond.rooms.commands.matches import make_plan
from dond.rooms.everyone import GAMES
from dond.service.bodies import OfMode
from dond.service.call import Call
from dond.service.routing import Routes
from dond.views.choices import Catalogue, choices
from dond.views.rulebook import Rulebook, rulebook_view
from dond.words.page import PageWords, page_words

routes = Routes()


class Health(TypedDict):
    ok: bool


@routes.route("GET", "/api/health", answer=Health, refusals=["storage"], stable=True)
async def health(call: Call) -> Health:
    """200 while the server runs and its database can be used."""
    await call.surroundings.store.check()
    return {"ok": True}


@routes.route("GET", "/api/catalogue", answer=Catalogue)
async def catalogue(call: Call) -> Catalogue:
    """The modes, boards and computer players to choose from."""
    return choices(call.language)


@routes.route("POST", "/api/rules", body=OfMode, answer=Rulebook)
async def how_to_play(call: Call) -> Rulebook:
    """How to play a game, on its usual board and with no house rules."""
    mode = call.body(OfMode)["mode"]
    if mode == "everyone":
        return rulebook_view(make_plan("show", None, {"laps": GAMES}), call.language, everyone=True)
    return rulebook_view(make_plan(mode, None, None), call.language)


@routes.route("GET", "/api/words", answer=PageWords)
async def words(call: Call) -> PageWords:
    """The page's own messages, in the language that is asked for."""
    return page_words(call.language)
