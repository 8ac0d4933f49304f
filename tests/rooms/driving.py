"""Rooms by themselves. A seat's device has the seat's name, and the organiser's is "boss"."""

from random import Random

import pytest

from dond.boards.builtin import BOARDS
from dond.deck import Deck
from dond.rooms import automatic
from dond.rooms.commands import Caller, matches, seats
from dond.rooms.commands import play as playing
from dond.rooms.entries.play import MoveMade, Shuffled
from dond.rooms.refusals import Refusal
from tests.helpers import NAMES

CHANCE = Random(0)


def lobby(mode="duel", people=2, board=None, options=None, **settings):
    plan = matches.make_plan(mode, board and BOARDS[board], options)
    room = matches.open_room("KXRT", Caller("boss", Random(0)), plan, **settings)[-1].room
    for name in NAMES[:people]:
        room = ask(room, seats.take_seat, name, by=name)
    return room


def started(*plan, **more):
    """In the first game, case n holds the nth lowest prize."""
    room = ask(lobby(*plan, **more), matches.start)
    return after(room, [Shuffled(Deck(tuple(range(len(room.plan.board.amounts))), "salt"))])


def after(room, entries):
    steps = automatic.follow(room, entries, CHANCE)
    return steps[-1].room if steps else room


def ask(room, command, *args, by="boss", **named):
    """The room after this command, and all that follows from it at once."""
    return after(room, command(room, Caller(by, CHANCE), *args, **named))


def refused(*asking, **named):
    with pytest.raises(Refusal) as refusal:
        ask(*asking, **named)
    return refusal.value.code


def play(room, kind, value=None, **more):
    return ask(room, playing.move_for, room.seq, room.turn.move(kind, value, **more))


def take_back(room):
    return ask(room, playing.take_back, room.seq)


def wait(room):
    """The room once the move that is due later has been made."""
    return after(room, [MoveMade(automatic.later(room).choose(), automatic=True)])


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
