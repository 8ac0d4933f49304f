"""Entries that set up, begin and end a room's matches."""

from collections.abc import Mapping, Sequence
from typing import Any

from dond.record import board_from_json
from dond.rooms.refusals import Refusal
from dond.rooms.room import Plan, Room
from dond.rooms.seating import seat_latecomers
from dond.rules.board import FEWEST_PRIZES, Board
from dond.rules.errors import DondError
from dond.rules.match import Match
from dond.rules.message import msg
from dond.rules.modes import find_mode
from dond.rules.text import line
from dond.words.people import count


def read_plan(mode: str, board: object, options: Mapping[str, object]) -> Plan:
    rules, prizes = find_mode(mode), board_from_json(board)
    rules.check_board(prizes)
    return Plan(rules, prizes, rules.by_name(rules.options(options)))


def plan(room: Room, mode: str, board: object, options: Mapping[str, object]) -> Room:
    room.check_lobby()
    plan = read_plan(mode, board, options)
    if len(room.seats) > plan.mode.people[-1]:
        raise Refusal(
            "full",
            f"{plan.mode.title} is for at most {plan.mode.people[-1]}: remove someone first.",
        )
    return _checked(seat_latecomers(room._replace(plan=plan)))


def settle(room: Room, settings: dict[str, Any]) -> Room:
    if settings.get("title"):
        settings = settings | {"title": line(settings["title"], msg("Title"), 60)}
    old, new = room.settings, room.settings._replace(**settings)
    if (old.audience, old.dealer == "boxes") != (new.audience, new.dealer == "boxes"):
        room.check_lobby()
    return _checked(room._replace(settings=new))


def _checked(room: Room) -> Room:
    mode, _, options = room.plan
    if room.settings.audience and (not mode.has_own_banker or options["counters"]):
        raise DondError("Everyone can play along only in the television game with no counters.")
    return room


def prizes_won(match: Match) -> list[int]:
    """Those that the next board could do without."""
    kept = {game.own_prize for game in match.games if game.deal is None}
    won = sorted(prize for prize in kept if prize is not None)
    enough = len(match.board.amounts) - len(won) >= FEWEST_PRIZES
    return won if enough and match.setup.mode.any_board else []


def board_without(board: Board, gone: Sequence[int]) -> Board:
    """The longest rounds give up a case each."""
    kept, rounds = [p for p in range(len(board.amounts)) if p not in gone], list(board.rounds)
    for _ in gone:
        rounds[rounds.index(max(rounds))] -= 1
    amounts, labels = zip(*((board.amounts[p], board.label(p)) for p in kept), strict=True)
    return Board(board.name, board.unit, amounts, tuple(filter(None, rounds)), labels)


def why_not_ready(room: Room) -> str | None:
    missing = room.plan.mode.people[0] - len(room.seats)
    return f"This game needs {count(missing, 'more player')}." if missing > 0 else None


def start(room: Room) -> Room:
    room.check_lobby()
    if reason := why_not_ready(room):
        raise Refusal("too_few", reason)
    mode, board, options = room.plan
    match = Match.begin(mode.name, [seat.name for seat in room.seats], board, options)
    return room._replace(match=match).reseated()


def end(room: Room) -> Room:
    room.in_play()
    closed = tuple(ballot for ballot in room.audience.ballots if not ballot.open)
    audience = room.audience._replace(ballots=closed)
    return room._replace(ended_early=True, paused=False, undo=(), audience=audience).reseated()


def back_to_lobby(room: Room) -> Room:
    match = room.started()
    if room.phase != "over":
        raise Refusal("started", "The match is still being played.")
    room = room._replace(
        match=None,
        decks={},
        undo=(),
        playing_out=False,
        ended_early=False,
        past=(*room.past, match),
        seats=tuple(seat._replace(standing=None) for seat in room.seats),
    )
    return seat_latecomers(room)
