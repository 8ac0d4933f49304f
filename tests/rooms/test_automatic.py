"""What a room does for people: standing guesses, steps with no choice, and the turn timer."""

import random
from dataclasses import replace

import pytest

from dond.rooms import automatic
from dond.rooms.commands import play as playing
from dond.rooms.commands import seats
from dond.rooms.entries.seats import Handed
from dond.rules.errors import DondError
from dond.rules.moves import Move
from tests.helpers import random_move
from tests.rooms.driving import (
    after,
    ask,
    dealt,
    last_moves,
    next_game,
    play,
    refused,
    started,
    until,
    wait,
)

MODES = [("show", 3), ("duel", 2), ("cards", 3), ("kitty", 4)]


def random_rooms(mode, people, **settings):
    """The room at each turn of some random matches."""
    for seed in range(4):
        room, chance = started(mode, people, **settings), random.Random(seed)
        while room.turn:
            yield room
            room = ask(room, playing.move_for, None, random_move(room.match, chance))


@pytest.mark.parametrize(("mode", "people"), MODES)
def test_unasked_a_room_only_reveals(mode, people):
    seen = 0
    for room in random_rooms(mode, people):
        assert automatic.later(room) is None
        moves = room.match.moves
        assert sum(move.type != "reveal" for move in moves[seen:]) <= 1
        seen = len(moves)


@pytest.mark.parametrize(("mode", "people"), MODES)
def test_the_timer_has_a_move_for_every_turn_and_never_deals_or_spends(mode, people):
    for room in random_rooms(mode, people, timer=20):
        later = automatic.later(room)
        move = later.choose()
        assert (later.seconds, later.timer) == (20, True)
        assert move.type not in ("deal", "counter", "guess", "swap")
        assert room.match.play(move).scores == room.match.scores
        if (mode, move.type) == ("kitty", "offer"):  # It would come out of the Banker's cash.
            assert move.amount == 0


def test_the_timer_makes_a_real_offer_where_the_bank_pays():
    assert wait(until(started(timer=20), "offer")).turn.deal > 0


def guessing(amount):
    """Cy holds every case, and has left a guess. Case 3 holds $5, and case 4 holds $10."""
    return ask(play(started("kitty", 3), "pick", 1), playing.leave_guess, 2, amount=amount, by="Cy")


def test_a_standing_guess_is_free_and_is_not_waited_for():
    before = guessing(500)
    room = play(before, "open", 3)
    assert last_moves(room, 3) == ["open", "guess", "reveal"]
    assert room.match.moves[-2] == Move("guess", 2, amount=500, paid=False)
    assert room.match.scores[2] == before.match.scores[2] + 500_000


def test_the_nearest_amount_stands_in_for_a_standing_guess_that_has_gone():
    room = play(play(guessing(500), "open", 3), "open", 4)
    assert room.match.moves[-2].amount == 100


def test_a_standing_guess_answers_a_turn_that_is_waiting_but_not_during_a_pause():
    paused = ask(until(started("kitty", 3), "guess"), playing.pause, paused=True)
    left = ask(paused, playing.leave_guess, 2, amount=500, by="Cy")
    assert left.match == paused.match
    assert last_moves(ask(left, playing.pause, paused=False), 2) == ["guess", "reveal"]


def test_a_standing_guess_ends_when_withdrawn_or_with_the_game():
    withdrawn = ask(guessing(500), playing.leave_guess, 2, amount=None, by="Cy")
    assert play(withdrawn, "open", 3).turn.step == "guess"
    assert next_game(guessing(500)).seats[2].standing is None


def test_a_standing_guess_never_pays_for_the_bankers_guess():
    room = dealt(ask(started("kitty", 3), playing.leave_guess, 0, amount=100_000_000, by="Ann"))
    assert (room.turn.step, room.turn.seat, room.turn.paid) == ("guess", 0, (True,))


def test_a_standing_guess_must_be_on_the_board():
    with pytest.raises(DondError, match="on the board"):
        guessing(123)


def test_a_flip_on_another_device_waits_and_then_turns_itself():
    room = until(started("cards", 3, automatic=True), "flip")
    assert automatic.later(room).seconds == automatic.FLIPS_ITSELF
    assert last_moves(wait(room), 2) == ["flip", "reveal"]


@pytest.mark.parametrize(("asked", "last"), [(True, "reveal"), (False, "open")])
def test_a_flip_on_the_contestants_device_plays_at_once_if_asked(asked, last):
    room = after(started("cards", 3, automatic=asked), [Handed("Cy", "Bo")])
    assert last_moves(play(play(room, "pick", 1), "open", 2), 1) == [last]


@pytest.mark.parametrize(("asked", "last"), [(True, "reveal"), (False, "deal")])
def test_a_banker_who_cannot_afford_a_guess_passes_at_once_if_asked(asked, last):
    room = until(started("kitty", 3, automatic=asked), "offer")
    # A first Banker can always afford it, so this one is made poor.
    game = room.match.game
    poor = game._replace(scores=(100, *game.scores[1:]))
    room = room._replace(match=replace(room.match, game=poor))
    assert last_moves(play(play(room, "offer", 100), "deal"), 1) == [last]


def test_a_game_plays_itself_out_only_after_a_deal_and_when_asked():
    room = started("cards", 3, automatic=True)
    assert refused(room, playing.play_out, None) == "no_deal_yet"
    room = dealt(room)
    assert automatic.later(room) is None
    room = ask(room, playing.play_out, None)
    while room.match.game.number == 0:
        room = wait(room)
    assert len(room.match.games[0].opened) == 22
    assert (room.playing_out, automatic.later(room)) == (False, None)


def test_the_contestant_playing_out_does_not_speak_for_the_banker():
    room = ask(dealt(started("show")), playing.play_out, None)
    while room.turn.step == "open":
        room = wait(room)
    assert (room.turn.step, automatic.later(room)) == ("would_offer", None)


@pytest.mark.parametrize(("fast", "waits"), [(False, [2.95, 0.45]), (True, [0.45, 0.45])])
def test_a_computer_waits_once_for_a_new_rule_to_be_read(fast, waits):
    room = ask(started("kitty", 3, fast=fast), seats.hand, "Bo", "bold")
    picked = play(room, "pick", 1)
    assert [automatic.later(each).seconds for each in (room, picked)] == pytest.approx(waits)
