"""dond play"""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from dond import Computer, DondError, Match, Table
from dond.bots.characters import CHARACTERS
from dond.cli.board import A_BOARD, board_named
from dond.cli.ending import in_a_sentence
from dond.cli.serve import Data
from dond.cli.speaking import for_the_game
from dond.files import data_folder
from dond.rules.message import msg
from dond.rules.modes import find_mode
from dond.rules.modes.mode import Mode
from dond.rules.names import looks_taken, typed_name
from dond.rules.text import quoted
from dond.words.people import BANKER, COMPUTER_NAMES, YOU


def play(
    names: Annotated[
        list[str] | None, typer.Argument(metavar="[NAME]...", help="The players, in seat order.")
    ] = None,
    mode: Annotated[str | None, Option(help="show (the default), cards, duel or kitty.")] = None,
    board: Annotated[str | None, Option(help=A_BOARD)] = None,
    computer: Annotated[
        list[str] | None,
        Option(metavar="NAME[=CHARACTER]", help="Give this seat, or a new one, to a computer."),
    ] = None,
    banker: Annotated[
        str | None, Option(metavar="NAME", help="Who banks first, or all through a show.")
    ] = None,
    counters: Annotated[int | None, Option(help="Counter-offers a round, 0 to 20.")] = None,
    laps: Annotated[int | None, Option(help="Games for each contestant, 1 to 10.")] = None,
    kitty_750: Annotated[
        str | None, Option(help="Who takes the kitty at $750: holder or contestant.")
    ] = None,
    last_offer: Annotated[bool | None, Option(help="In kitty, an offer in round 10.")] = None,
    banker_pays: Annotated[bool | None, Option(help="In kitty, the Banker pays a case.")] = None,
    last_guess: Annotated[
        str | None, Option(help="In kitty, who guesses last: holder or contestant.")
    ] = None,
    gamble: Annotated[bool | None, Option(help="In show, a chance to undo a deal.")] = None,
    last_box: Annotated[
        str | None, Option(help="In show, a box to buy at the end: none, five or double.")
    ] = None,
    seed: Annotated[int | None, Option(help="Make the shuffles repeatable.")] = None,
    demo: Annotated[bool, Option("--demo", help="Computers play the whole match.")] = False,
    fast: Annotated[bool, Option("--fast", help="No pauses for drama.")] = False,
    resume: Annotated[bool, Option("--resume", help="Go on with the latest match.")] = False,
    save: Annotated[Path | None, Option(help="Save here, or resume from here.")] = None,
    lang: Annotated[
        str | None, Option(metavar="CODE", help="A language, such as es. By default, the system's.")
    ] = None,
    data: Data = None,
) -> None:
    """Play in the terminal. With no arguments, you play against the Banker."""
    from dond import preferences, saves
    from dond.terminal.screen import Screen
    from dond.terminal.session import Session

    given = {
        "counters": counters,
        "laps": laps,
        "kitty_750": kitty_750,
        "last_offer": last_offer,
        "banker_pays": banker_pays,
        "last_guess": last_guess,
        "gamble": gamble,
        "last_box": last_box,
    }
    options = {name: value for name, value in given.items() if value is not None}
    language = for_the_game(lang)
    with in_a_sentence(language):
        folder, screen = data_folder(data), Screen(fast, language)
        if resume:
            if any((names, mode, board, computer, banker, options, seed is not None, demo)):
                raise DondError(
                    msg("A resumed match keeps its own players and rules: leave those out.")
                )
            save = save or saves.latest(folder)
            if not save.is_file():  # Before the lock, which would make its folder.
                raise DondError(msg("There is no save at {path}.", path=str(save)))
            with saves.held(save):
                Session(saves.read(save), save, folder, screen, saves.history(save)).run()
            return
        if save and save.exists():
            why = msg("{path} is there already: add {flag} to go on with it.")
            raise DondError(why.given(path=str(save), flag="--resume"))

        rules = find_mode(mode or "show")
        players, characters, unnamed = _seat(rules, names or [], computer or [], banker, demo)
        setup = rules.set_up(players, board_named(board or rules.board, language), options)
        match = Match.of(replace(setup, unnamed=unnamed))
        bots = {
            seat: Computer(characters[name]) if seed is None else Computer(characters[name], seed)
            for seat, name in enumerate(players)
            if name in characters
        }
        save = save or folder / "saves" / saves.new_name(folder, rules.name)
        with saves.held(save):
            Session(
                Table(match, bots, seed), save, folder, screen, preferences.history(folder)
            ).run()


def _seat(
    mode: Mode, names: list[str], computers: list[str], banker: str | None, demo: bool
) -> tuple[list[str], dict[str, str], frozenset[int]]:
    """The players by seat, the characters of the computers, and the seats that nobody named."""
    characters, unnamed = dict(map(_computer, computers)), []
    names, banker = list(map(typed_name, names)), None if banker is None else typed_name(banker)
    if banker is None and mode.has_own_banker:
        banker = BANKER
        if BANKER not in names:
            characters.setdefault(BANKER, "television")
            unnamed.append(BANKER)
    players = list(names)
    if not (names or demo or (banker and banker not in characters)):
        players.append(YOU)
        if YOU not in characters:
            unnamed.append(YOU)
    players += (name for name in characters if name not in players)
    if banker is not None:
        if mode.has_own_banker or banker not in players:
            players = [banker, *(name for name in players if name != banker)]
        players = players[players.index(banker) :] + players[: players.index(banker)]
    spare = (name for name in COMPUTER_NAMES if not looks_taken(name, players))
    while len(players) < mode.people[0]:
        players.append(next(spare))
        characters[players[-1]] = "television"
    for seat, name in enumerate(players):
        if looks_taken(name, players[:seat]):
            why = msg("Two players are called {name}: names must differ.", name=quoted(name))
            raise DondError(why)
    if demo:
        characters = dict.fromkeys(players, "television") | characters
    return players, characters, frozenset(map(players.index, unnamed))


def _computer(text: str) -> tuple[str, str]:
    name, equals, character = text.rpartition("=")
    character = character.strip().casefold()
    if equals:
        return typed_name(name), character
    return typed_name(text), character if character in CHARACTERS else "television"
