"""What release 2 stored must open whole, and what it promised must hold.

tests/browser/test_editions.py opens what it kept in a browser.
"""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from dond import Board, Computer, load_board, preferences, read_record, record, saves
from dond.quizzes import quiz_from_json, quiz_to_json
from dond.rooms.challenges import Challenge
from tests import tour
from tests.hosting.servers import local
from tests.promises import promises
from tests.service.conftest import server as inside  # noqa: F401
from tests.serving import bearer, ok

STORED = Path(__file__).parent / "data/release-2"
DOCS = Path(__file__).parents[1] / "docs"


def stored(name):
    return json.loads((STORED / f"{name}.json").read_bytes())


@pytest.mark.parametrize("mode", ["show", "cards", "duel", "kitty"])
def test_a_record(mode):
    match, written = read_record(STORED / f"record-{mode}.json"), stored(f"record-{mode}")
    assert (match.finished, list(match.scores)) == (True, stored("terminal")["records"][mode])
    assert record.to_json(match, record.shuffles(written, match)) == written


def test_a_saved_game(tmp_path):
    table, history = saves.read(STORED / "save.json"), saves.history(STORED / "save.json")
    was = stored("terminal")["save"]
    assert {"offer": table.match.turn.deal, "order": list(table.deck.order)} == was
    saves.write(table, tmp_path / "again.json", history)
    assert json.loads((tmp_path / "again.json").read_bytes()) == stored("save")
    table.bots[1] = Computer()
    assert table.play().finished


def test_what_the_terminal_remembers():
    assert preferences.caution(STORED) == 0.2
    assert preferences.history(STORED).to_json() == stored("history")


def test_a_board_with_pictures_and_donors():
    labels = ["Pen", "Mug", "Mug", "Hamper"]
    expected = Board("Spring fair", "GBP", [100, 500, 500, 4000], [1, 1], labels)
    assert load_board(STORED / "board.json") == expected


def test_a_quiz():
    assert quiz_to_json(quiz_from_json(stored("quiz"))) == stored("quiz")


@pytest.mark.parametrize("number", range(3))
def test_a_challenge_deals_the_same_game_with_the_same_offers(inside, number):  # noqa: F811
    code, was = list(stored("challenges").items())[number]
    challenge = Challenge.read(code)
    assert (challenge.solo.seed.name, challenge.won) == (was["id"], was["won"])
    room = tour.opened(inside, "show")
    room.do("solo", challenge=code)
    for move in was["record"]["moves"]:
        if move.get("seat") == 1:
            room.on_to(lambda view: view["turn"]["seat"] == 1)
            room.at_seq("moves", move=move)
    room.to_step(None)
    # The last box goes by the salt, which only a game that was dealt from a seed passes on.
    again, moves = ok(room.get("record"))["moves"], was["record"]["moves"]
    assert [m for m in again if "outcome" not in m] == [m for m in moves if "outcome" not in m]


def test_an_export_comes_in_with_its_pictures(inside):  # noqa: F811
    everything = stored("everything")
    for code, lines in everything["rooms"].items():
        pictures = everything["pictures"].get(code, [])
        body = {"code": code, "lines": lines, "pictures": pictures}
        assert ok(inside.http.post("api/imports", json=body)) == {"code": code}
        assert sorted(inside.store.pictures.get(code, {}).values()) == sorted(pictures)
        token = everything["kept"][f"room.{code}"]["token"]
        assert ok(inside.http.get(f"api/rooms/{code}/me", headers=bearer(token)))["organiser"]


def test_the_database_has_every_kind_of_entry():
    address = f"{(STORED / 'rooms.sqlite3').as_uri()}?immutable=1"
    with closing(sqlite3.connect(address, uri=True)) as database:
        entries = [json.loads(text) for (text,) in database.execute("SELECT entry FROM entries")]
        assert database.execute("PRAGMA user_version").fetchone() == (2,)
    assert {entry["kind"] for entry in entries} == set(stored("promises")["kinds"])


@pytest.mark.slow
def test_each_room_opens_as_it_was_and_plays_on(tmp_path):
    (tmp_path / "data").mkdir()
    shutil.copy(STORED / "rooms.sqlite3", tmp_path / "data")
    with local(tmp_path / "data") as server:
        for name, was in stored("rooms").items():
            room, before = tour.Room(server, was["code"], was["tokens"]), was["facts"]
            facts = room.facts()
            facts["settings"] = {key: facts["settings"][key] for key in before["settings"]}
            assert facts == before, name
            if facts["phase"] == "over":
                room.do("rematch")
            elif facts["paused"]:
                room.do("pause", paused=False)
            room.on_to(lambda view: view["seq"] > before["seq"])  # noqa: B023


def test_every_name_argument_field_and_flag_is_still_there():
    then, now = stored("promises"), promises()
    assert set(then["kinds"]) <= set(now["kinds"])
    for command, flags in then["flags"].items():
        assert {flag for flag in flags if flag.startswith("-")} <= set(now["flags"][command])
    for part in "arguments", "fields":
        for name, listed in then[part].items():
            assert now[part][name][: len(listed)] == listed, name


def test_the_manual_lists_what_is_public_and_nothing_else():
    manual = "".join((DOCS / name).read_text("utf-8") for name in ("python.md", "agents.md"))
    rows = re.findall(
        r"^\| `(?:dond\.(envs\.))?([A-Z]\w+|\w+(?=\())(?:\.begin)?(\(.*?\))?`", manual, re.M
    )
    listed = {f"dond.{module}{name}": given for module, name, given in rows if name != "move"}
    now = promises()
    assert listed.keys() == now["arguments"].keys()
    for name, arguments in now["arguments"].items():
        bare = [each.strip("*=") for each in arguments]
        assert re.findall(r"(?:\(|, )(\w+)", listed[name]) == bare, name
    manual += (DOCS / "coach.md").read_text("utf-8")
    assert [f for fields in now["fields"].values() for f in fields if f"`{f}`" not in manual] == []
