"""Rooms with no server. A seat's device has the seat's name, and the organiser's is "boss"."""

import pytest

from dond.deck import Deck
from dond.rooms import automatic
from dond.rooms.host import _follow
from dond.rooms.log import entry, fold
from dond.rooms.refusals import Refusal
from dond.server.routes.contract import planned
from tests.helpers import NAMES


def lobby(mode="duel", people=2, board=None, **settings):
    plan = planned({"mode": mode, "board": board})
    room = fold("KXRT", [entry("open", **plan, organiser="boss", seed="seed")])
    for name in NAMES[:people]:
        room = enter(room, "join", name=name, device=name)
    return enter(room, "settle", settings=settings)


def started(*plan, **more):
    """In the first game, case n holds the nth lowest prize."""
    room = lobby(*plan, **more)
    deck = Deck(tuple(range(len(room.plan.board.amounts))), "salt")
    return _follow(room, [entry("start"), entry("shuffle", deck=deck.to_json())])[-1][1]


def enter(room, kind, **fields):
    """The room after this entry and all that follows from it at once."""
    return _follow(room, [entry(kind, **fields)])[-1][1]


def refused(room, kind, **fields):
    with pytest.raises(Refusal) as refusal:
        enter(room, kind, **fields)
    return refusal.value.code


def play(room, kind, value=None, **more):
    return enter(room, "move", move=room.turn.move(kind, value, **more).given())


def wait(room):
    """The room once the move that is due later has been made."""
    return enter(room, **automatic.made(automatic.later(room).move()))


def dull(room):
    turn = room.turn
    for kind in ("skip", "pass", "no_deal", "keep", "flip"):
        if kind in turn.moves:
            return play(room, kind)
    return play(room, turn.step, 100_000 if turn.step == "offer" else turn.cases[0])


def until(room, step):
    """Play dully up to this step, or with None to the end of the match."""
    while (room.turn and room.turn.step) != step:
        room = dull(room)
    return room


def next_game(room):
    number = room.match.game.number
    while room.match.game.number == number:
        room = dull(room)
    return room


def dealt(room):
    return play(until(room, "answer"), "deal")


def names(seats):
    return [seat.name for seat in seats]


def last_moves(room, count):
    return [move.type for move in room.match.moves[-count:]]
