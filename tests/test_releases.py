"""What each release stored must open whole. The files under tests/data/release-* never change."""

import json
import shutil
from pathlib import Path

import pytest

from dond import Board, Computer, load_board, read_record, saves
from tests.serving import Server, bearer, ok, plain_move

STORED = Path(__file__).parent / "data/release-1"
EXPECTED = json.loads((STORED / "expected.json").read_text("utf-8"))


def test_a_record():
    match = read_record(STORED / "record.json")
    assert (match.finished, list(match.scores)) == (True, EXPECTED["record"]["scores"])


def test_a_board():
    labels = ["Wooden spoon", "Mug", None, "Hamper", "Télévision"]
    expected = Board("Winter fair", "GBP", [50, 500, 1200, 4000, 30000], [2, 1], labels)
    assert load_board(STORED / "board.json") == expected


def test_a_saved_game():
    table = saves.read(STORED / "save.json")
    assert table.bots == {1: Computer("bold", "a1")}
    assert {"scores": list(table.match.scores), "order": list(table.deck.order)} == EXPECTED["save"]
    table.bots[0] = Computer()
    assert table.play().finished


@pytest.mark.slow
def test_a_database_with_every_kind_of_entry(tmp_path):
    (tmp_path / "data").mkdir()
    shutil.copy(STORED / "rooms.sqlite3", tmp_path / "data")
    with Server(tmp_path / "data", "--host", "127.0.0.1") as server:
        for code, was in EXPECTED["rooms"].items():
            path = f"api/rooms/{code}"
            view = ok(server.http.get(path))
            assert (view["seq"], view["scores"]) == (was["seq"], was["scores"])
            assert ok(server.http.get(f"{path}/record")) == was["record"]
            results = server.http.get(f"{path}/results", headers=bearer(was["organiser"]))
            assert results.text == was["csv"]
            move = {"seat": view["turn"]["seat"], **plain_move(view["turn"])}
            body = {"seq": view["seq"], "move": move}
            ok(server.http.post(f"{path}/moves", json=body, headers=bearer(was["token"])))
