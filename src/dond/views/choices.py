"""The modes, boards and computer players to choose from."""

from typing_extensions import TypedDict

from dond.boards.builtin import BOARDS
from dond.bots.characters import CHARACTERS
from dond.rules.message import msg, plural
from dond.rules.modes import MODES
from dond.rules.modes.mode import Mode
from dond.rules.options import VALUES
from dond.words.language import Language
from dond.words.options import OPTIONS
from dond.words.turns import length

_BOARDS = {
    "us": plural("US: {count} prize", "US: {count} prizes"),
    "uk": plural("UK: {count} prize", "UK: {count} prizes"),
    "quick": plural("Quick: {count} prize", "Quick: {count} prizes"),
}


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
    size: str
    lengths: list[Length]
    any_board: bool
    own_banker: bool
    options: list[OptionInfo]


class Catalogue(TypedDict):
    modes: list[ModeInfo]
    boards: list[Choice]
    characters: list[Choice]


def choices(language: Language) -> Catalogue:
    say = language.say
    return {
        "modes": [_mode_info(mode, language) for mode in MODES.values()],
        "boards": [
            {"value": name, "label": say(_BOARDS[name].given(count=len(board.amounts)))}
            for name, board in BOARDS.items()
        ],
        "characters": [
            {"value": name, "label": say(each.label)} for name, each in CHARACTERS.items()
        ],
    }


def _mode_info(mode: Mode, language: Language) -> ModeInfo:
    say, banker = language.say, mode.has_own_banker  # Who is not counted among the people.
    fewest, most = mode.people[0] - banker, mode.people[-1] - banker
    size = msg("For {most}") if fewest == most else msg("For {fewest} to {most}")
    return {
        "name": mode.name,
        "title": say(mode.title),
        "summary": say(mode.summary),
        "size": say(size.given(fewest=fewest, most=most)),
        "lengths": [
            {"people": seats - banker, "text": say(length(mode, seats, BOARDS[mode.board], {}))}
            for seats in mode.people[:12]
        ],
        "any_board": mode.any_board,
        "own_banker": banker,
        "options": [_option_info(name, language) for name in mode.defaults],
    }


def _option_info(name: str, language: Language) -> OptionInfo:
    label, words = OPTIONS[name]
    choices: list[Choice] = [
        {"value": value, "label": language.say(words.get(value, value))} for value in VALUES[name]
    ]
    return {"name": name, "label": language.say(label), "choices": choices}
