"""Opening a room, and setting up, beginning and ending its matches."""

from collections.abc import Mapping
from typing import Any

from dond.boards.builtin import BOARDS
from dond.rooms import everyone
from dond.rooms.automatic import follow
from dond.rooms.challenges import Solo
from dond.rooms.commands import FINISHING, IN_PLAY, Caller, Entries, command
from dond.rooms.commands.quiz import check_one_game, next_questions
from dond.rooms.commands.seats import NO_SEATS, add_computer, check_free_seat, take_own_seat
from dond.rooms.entries import Entry
from dond.rooms.entries.matches import (
    Ended,
    LobbyReopened,
    Pictured,
    Planned,
    RoomOpened,
    Seeded,
    SettingsChanged,
    Started,
)
from dond.rooms.entries.seats import ContestantNamed, NameGiven, Removed, without_contestants
from dond.rooms.log import Step
from dond.rooms.names import free_name, person_name
from dond.rooms.pictures import LONGEST_DONOR, Gift, Pictures
from dond.rooms.prizes_won import board_without, prizes_won
from dond.rooms.refusals import Refusal
from dond.rooms.room import Plan, Room, Settings
from dond.rules.board import Board
from dond.rules.errors import DondError
from dond.rules.message import Message, msg, plural
from dond.rules.modes import find_mode
from dond.rules.options import twists
from dond.rules.text import line
from dond.words.lines.history import NO_HISTORY, History

LONGEST_TITLE = 60


def make_plan(mode: str, board: Board | None, options: Mapping[str, object] | None) -> Plan:
    """With no board, the mode's usual one."""
    rules = find_mode(mode)
    board = board or BOARDS[rules.board]
    rules.check_board(board)
    return Plan(rules, board, rules.options(options or {}))


def open_room(
    code: str, caller: Caller, plan: Plan, history: History = NO_HISTORY, **settings: Any
) -> list[Step]:
    """A room with no seats, and the caller as its organiser."""
    opened = RoomOpened(plan, caller.device, caller.chance.randbytes(8).hex(), history)
    room = opened.room(code)
    entries = change_settings(room, caller, **settings) if settings else []
    return [Step(opened, room), *follow(room, entries, caller.chance)]


@command("organiser", "started", "full", "malformed")
def change_plan(
    room: Room,
    caller: Caller,
    mode: str,
    board: Board | None = None,
    options: Mapping[str, object] | None = None,
    same_board: bool = False,
) -> Entries:
    """Change the mode or the options before a match, and the board if one is given."""
    room.check_lobby()
    plan = make_plan(mode, room.plan.board if same_board else board, options)
    bankers = [seat for seat in room.seats if seat.role == "banker" and seat.computer]
    leaving = [] if plan.mode.has_own_banker else [Removed(seat.name) for seat in bankers]
    if len(room.seats) - len(leaving) > plan.mode.people[-1]:
        too_many = plural(
            "That game has only {count} seat: remove someone first.",
            "That game has only {count} seats: remove someone first.",
            plan.mode.people[-1],
        )
        raise Refusal("full", too_many)
    _check_audience(room, plan, room.settings)
    entries = [*leaving, Planned(plan)]
    if plan.mode.has_own_banker and not room.plan.mode.has_own_banker:
        show = caller.foresee(room, entries)
        if show.free_seats:  # None of the guests has asked to be its Banker.
            entries += add_computer(show, caller)
    return entries


@command("organiser", "started", "malformed")
def change_settings(room: Room, caller: Caller, /, **changes: Any) -> Entries:
    """Change the settings that are given."""
    if changes.get("title"):
        changes["title"] = line(changes["title"], msg("The title"), LONGEST_TITLE)
    old, new = room.settings, room.settings._replace(**changes)
    if old.everyone or new.everyone:
        new = new._replace(audience=new.everyone)
    if len({(each.audience, each.everyone, each.dealer == "boxes") for each in (old, new)}) > 1:
        room.check_lobby()
    _check_audience(room, room.plan, new)
    entries: list[Entry] = []
    for number, seat in enumerate(room.seats if new.everyone and not old.everyone else ()):
        if seat.role and not seat.computer:  # There, nobody is "you" or the Banker.
            name = person_name(caller.foresee(room, entries), caller.language)
            entries.append(NameGiven(number, name))
    return [*entries, SettingsChanged(new)]


@command("organiser", "started", "malformed")
def show_pictures(room: Room, caller: Caller, pictures: Pictures) -> Entries:
    """Replace the logo, the background, and each prize's picture and donor, before a match."""
    room.check_lobby()
    if len(pictures.prizes) not in (0, len(room.plan.board.amounts)):
        raise DondError(msg("The pictures and donors do not match the board's prizes."))
    prizes = tuple(
        Gift(picture, donor and line(donor, msg("Donor"), LONGEST_DONOR))
        for picture, donor in pictures.prizes
    )
    return [Pictured(pictures._replace(prizes=prizes))]


@command("organiser", "started", "too_few")
def start(room: Room, caller: Caller) -> Entries:
    """Start the match."""
    room.check_lobby()
    if reason := why_not_ready(room):
        raise Refusal("too_few", reason)
    return [Started()]


@command("organiser", "started")
def start_solo(room: Room, caller: Caller, solo: Solo) -> Entries:
    """In an empty room, start some day's game or a challenge, with this device as contestant."""
    room.check_lobby()
    if room.names or room.settings.audience or room.settings.dealer == "boxes":
        raise Refusal("started", msg("Today's game or a challenge needs a room of its own."))
    entries: list[Entry] = [Planned(solo.plan)]
    entries += add_computer(caller.foresee(room, entries), caller, solo.banker)
    entries += take_own_seat(caller.foresee(room, entries), caller)
    return [*entries, Seeded(f"{solo.seed.number:x}", solo.seed.day), Started()]


@command("organiser", *IN_PLAY, storing=FINISHING)
def end(room: Room, caller: Caller) -> Entries:
    """End the match here, with the scores as they stand."""
    room.in_play()
    return [Ended()]


@command(
    "organiser",
    "not_started",
    "started",
    "too_few",
    "no_contestant",
    "full",
    "name_taken",
    "malformed",
)
def rematch(
    room: Room,
    caller: Caller,
    lobby: bool = False,
    contestant: str | None = None,
    without_won: bool = False,
) -> Entries:
    """Begin the next match, at once or from the lobby. Latecomers get the seats that are free."""
    match = room.started()
    if room.phase != "over":
        raise Refusal("started", msg("The match is still being played."))
    entries: list[Entry] = [LobbyReopened(), *next_questions(room)]
    if without_won:
        board = board_without(match.board, prizes_won(match))
        entries.append(Planned(room.plan._replace(board=board)))
        if room.pictures.prizes:
            entries.append(Pictured(room.pictures.without(prizes_won(match))))
    if contestant is not None:
        if room.settings.everyone:
            raise Refusal("no_contestant", NO_SEATS)
        if not room.plan.mode.has_own_banker:
            raise Refusal(
                "no_contestant", msg("In this game the players take turns as contestant.")
            )
        others = without_contestants(caller.foresee(room, entries))
        check_free_seat(others)
        entries.append(ContestantNamed(free_name(others, contestant), caller.device))
    return entries if lobby else [*entries, *start(caller.foresee(room, entries), caller)]


def why_not_ready(room: Room) -> Message | None:
    missing = room.plan.mode.people[0] - len(room.seats)
    if room.settings.everyone:
        missing = everyone.FEWEST_PLAYERS - len(room.audience.members)
    needs = plural(
        "This game needs {count} more player.", "This game needs {count} more players.", missing
    )
    return needs if missing > 0 else None


def _check_audience(room: Room, plan: Plan, settings: Settings) -> None:
    if room.quiz:
        check_one_game(plan, settings)
    if settings.everyone and twists(plan.options):
        raise DondError(msg("Everyone at once is played with no twists."))
    if settings.audience and (not plan.mode.has_own_banker or plan.options.counters):
        raise DondError(
            msg("Everyone can play along only in the television game with no counters.")
        )
