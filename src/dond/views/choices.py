"""The modes, boards and computer players to choose from."""

from typing_extensions import TypedDict

from dond.boards.builtin import BOARDS
from dond.bots.characters import CHARACTERS
from dond.rooms.audience import MOST_MEMBERS
from dond.rooms.everyone import FEWEST_PLAYERS, GAMES
from dond.rules.message import msg, plural
from dond.rules.modes import MODES
from dond.rules.modes.mode import Mode
from dond.rules.options import VALUES
from dond.words.durations import length
from dond.words.everyone import SUMMARY, TITLE
from dond.words.language import Language
from dond.words.options import OPTIONS

_BOARDS = {
    "us": plural("US: {count} prize", "US: {count} prizes"),
    "uk": plural("UK: {count} prize", "UK: {count} prizes"),
    "quick": plural("Quick: {count} prize", "Quick: {count} prizes"),
    "nl": plural("Netherlands: {count} prize", "Netherlands: {count} prizes"),
    "it": plural("Italy: {count} prize", "Italy: {count} prizes"),
    "de": plural("Germany: {count} prize", "Germany: {count} prizes"),
    "fr": plural("France: {count} prize", "France: {count} prizes"),
    "au": plural("Australia: {count} prize", "Australia: {count} prizes"),
    "ph": plural("Philippines: {count} prize", "Philippines: {count} prizes"),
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
    everyone: ModeInfo  # A way to run a show, which is offered as if it were one of them.
    boards: list[Choice]
    characters: list[Choice]


def choices(language: Language) -> Catalogue:
    say = language.say
    return {
        "modes": [_mode_info(mode, language) for mode in MODES.values()],
        "everyone": _everyone(language),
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


def _everyone(language: Language) -> ModeInfo:
    say, show = language.say, MODES["show"]
    takes = say(length(show, show.people[0], BOARDS[show.board], {"laps": GAMES}))
    return {
        **_mode_info(show, language),
        "name": "everyone",
        "title": say(TITLE),
        "summary": say(SUMMARY),
        "size": say(msg("For {fewest} to {most}", fewest=FEWEST_PLAYERS, most=MOST_MEMBERS)),
        "lengths": [{"people": people, "text": takes} for people in range(FEWEST_PLAYERS, 13)],
        "options": [{**_option_info("laps", language), "label": say(msg("Games"))}],
    }


def _option_info(name: str, language: Language) -> OptionInfo:
    label, words = OPTIONS[name]
    choices: list[Choice] = [
        {"value": value, "label": language.say(words.get(value, value))} for value in VALUES[name]
    ]
    return {"name": name, "label": language.say(label), "choices": choices}
