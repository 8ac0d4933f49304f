"""Whole matches through the service alone."""

import json
import random
import sys
from contextlib import contextmanager

import pytest

from tests.helpers import NAMES, random_move
from tests.service.inside import Inside
from tests.serving import ok

MODES = [("show", 3), ("duel", 2), ("cards", 3), ("kitty", 3)]
WATCHED = []


def audit(event, details):
    if WATCHED and event.startswith(("socket.", "_thread.", "subprocess.", "sqlite3.", "open")):
        WATCHED[0].append((event, details[0]))


sys.addaudithook(audit)


@contextmanager
def sockets_threads_and_files():
    WATCHED.append([])
    try:
        yield WATCHED[0]
    finally:
        WATCHED.clear()


def play(server, mode, people):
    """A computer has the first seat, and people the others."""
    room, chance = server.room(mode, NAMES[:people], start=False), random.Random(mode)
    room.organise("hand", {"name": "Ann", "character": "television"})
    heard = server.watch(room)
    room.organise("start")
    while turn := (view := heard[-1])["turn"]:
        if turn["seat"] == 0:
            server.wait(1)
        else:
            body = {"seq": view["seq"], "move": random_move(room.match, chance).given()}
            assert ok(room.post("moves", body, room.tokens[turn["seat"]])) == heard[-1]
    return room, heard


@pytest.mark.parametrize(("mode", "people"), MODES)
def test_a_match_needs_no_socket_thread_or_file(server, mode, people):
    play(server, mode, people)  # Once for the imports, and the data that comes with them.
    with sockets_threads_and_files() as used:
        inside = Inside()
        room, heard = play(inside, mode, people)
        inside.restart()
        match = room.match
    inside.loop.close()
    assert used == []
    assert match.finished
    assert heard[-1]["scores"] == list(match.scores)
    assert [frame["type"] for view in heard for frame in view["frames"]] == [
        move.type for move in match.moves
    ]


def test_the_watch_would_see_a_file(tmp_path):
    with sockets_threads_and_files() as used:
        (tmp_path / "file").touch()
    assert used


def solo(server):
    room = server.room("show", (), start=False, board="quick")
    for route in "computers", "own-seat", "own-seat", "start":
        room.organise(route)
    room.tokens = [None, room.organiser]
    return room


def test_someone_alone_is_you_and_plays_against_the_banker(server):
    room = solo(server)
    view = room.view
    assert [(seat["name"], seat["role"]) for seat in view["seats"]] == [
        ("Banker", "banker"),
        ("You", "you"),
    ]
    assert view["scene"]["seating"] == "You play against the Banker"
    assert view["turn"]["prompt"] == "Pick a case to keep as your own."
    server.restart()
    assert room.view == view


def test_in_company_nobody_is_you_and_in_a_duel_nobody_is_the_banker(server):
    room = solo(server)
    room.organise("end")
    room.organise("rematch", {"lobby": True})
    assert [seat["name"] for seat in room.organise("plan", {"mode": "cards"})["seats"]] == ["You"]
    ok(room.post("seats", {"name": "Cy"}))
    assert room.organise("start")["scene"]["seating"] == "Cy plays, Player banks"


@pytest.mark.parametrize("mode", ["show", "duel", "cards"])
def test_guests_called_you_and_banker_change_nobodys_sentences(mode):
    def all_that_is_said(*names):
        inside = Inside()
        room = inside.room(mode, names, board="quick")
        heard = inside.watch(room)
        room.until(None)
        inside.restart()
        said = json.dumps([*heard, room.view, ok(room.get("sheet"))])
        inside.loop.close()
        return said

    plain = all_that_is_said("Xavier", "Yolanda")
    assert all_that_is_said("Banker", "You") == plain.replace("Xavier", "Banker").replace(
        "Yolanda", "You"
    )


def test_what_is_stored_is_what_was_meant_and_not_what_was_sent(server):
    room = server.room(names=["  Ann  "], start=False, settings={"title": " Fête ", "more": 1})
    _, settings, joined = map(json.loads, server.store.logs[room.code])
    assert (joined["name"], settings["settings"]["title"]) == ("Ann", "Fête")
    assert "more" not in settings["settings"]


def test_the_computers_figure_is_said_and_never_stored(server):
    room = server.room("show", board="quick", settings={"automatic": True})
    heard = server.watch(room)
    room.move("deal", amount=room.until("answer")["turn"]["deal"])
    ok(room.post("play-out", {"seq": room.view["seq"]}, room.tokens[1]))
    server.wait(120)
    frames = [frame for view in heard for frame in view["frames"] if frame["step"] == "would_offer"]
    assert len(frames) == 4
    assert all("would have offered the computer's figure" in each["words"][0] for each in frames)
    labels = [offer["label"] for offer in room.view["scene"]["offers"]]
    assert labels == [None, *["the computer's figure"] * 4]
    assert "figure" not in "".join(server.store.logs[room.code]) + room.get("record").text


def test_a_guest_called_banker_does_not_keep_the_computer_from_banking(server):
    room = server.room("show", ["Banker"], start=False)
    assert [seat["role"] for seat in room.organise("computers")["seats"]] == ["banker", None]
