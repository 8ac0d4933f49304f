"""What the page needs outside any room."""

from typing_extensions import TypedDict

from dond.boards.builtin import BOARDS
from dond.bots.characters import CHARACTERS
from dond.rules.modes import MODES
from dond.rules.modes.mode import Mode
from dond.rules.options import VALUES
from dond.server.endpoints import Call, endpoint
from dond.words.language import ENGLISH, find_language
from dond.words.options import OPTIONS
from dond.words.page import PageWords, page_words
from dond.words.turns import length


class Choice(TypedDict):
    value: int | str | bool
    label: str


class OptionInfo(TypedDict):
    name: str
    label: str
    choices: list[Choice]


class Length(TypedDict):
    people: int
    text: str


class ModeInfo(TypedDict):
    name: str
    title: str
    summary: str
    how_to_play: list[str]
    size: str
    lengths: list[Length]
    any_board: bool
    own_banker: bool
    options: list[OptionInfo]


class Catalogue(TypedDict):
    modes: list[ModeInfo]
    boards: list[Choice]
    characters: list[Choice]


class Health(TypedDict):
    ok: bool


@endpoint("GET", "/api/catalogue", answer=Catalogue)
async def catalogue(call: Call) -> Catalogue:
    """The modes, boards and computer players to choose from."""
    return {
        "modes": [_mode_info(mode) for mode in MODES.values()],
        "boards": [
            {"value": name, "label": f"{BOARD_TITLES[name]}: {len(board.amounts)} prizes"}
            for name, board in BOARDS.items()
        ],
        "characters": [
            {"value": name, "label": ENGLISH.say(each.label)} for name, each in CHARACTERS.items()
        ],
    }


BOARD_TITLES = {"us": "US", "uk": "UK", "quick": "Quick"}


def _mode_info(mode: Mode) -> ModeInfo:
    banker = mode.has_own_banker  # Who is not counted among the people.
    return {
        "name": mode.name,
        "title": str(mode.title),
        "summary": str(mode.summary),
        "how_to_play": list(map(str, mode.how_to_play)),
        "size": f"1 to {mode.people[-1] - 1}"
        if banker
        else " to ".join(map(str, sorted({mode.people[0], mode.people[-1]}))),
        "lengths": [
            {"people": seats - banker, "text": str(length(mode, seats, BOARDS[mode.board], {}))}
            for seats in mode.people[:12]
        ],
        "any_board": mode.any_board,
        "own_banker": banker,
        "options": [_option_info(name) for name in mode.defaults],
    }


def _option_info(name: str) -> OptionInfo:
    label, words = OPTIONS[name]
    choices: list[Choice] = [
        {"value": value, "label": str(words.get(value, value))} for value in VALUES[name]
    ]
    return {"name": name, "label": str(label), "choices": choices}


@endpoint("GET", "/api/words", answer=PageWords)
async def words(call: Call) -> PageWords:
    """The page's own text, in the language asked for."""
    return page_words(find_language(call.request.query_params.get("lang")))


@endpoint("GET", "/api/health", answer=Health, stable=True)
async def health(call: Call) -> Health:
    """200 while the server runs and its database can be used."""
    await call.site.house.store.check()
    return {"ok": True}
