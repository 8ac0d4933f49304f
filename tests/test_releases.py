"""What release 1 stored must open whole, and what it promised must hold.

The files under tests/data/release-* never change.
"""

import json
import pkgutil
import re
import shutil
import sqlite3
from contextlib import closing
from operator import attrgetter
from pathlib import Path

import pytest
import typer

import dond
from dond import Board, Computer, load_board, read_record, saves
from dond.cli import app
from tests.hosting.servers import altered, local
from tests.schemas import narrowings, operations
from tests.serving import Server, bearer, ok, plain_move, refusal
from tests.stored_rooms import StoredRoom

STORED = Path(__file__).parent / "data/release-1"
EXPECTED = json.loads((STORED / "expected.json").read_text("utf-8"))
MORE = Path(__file__).parent / "data/release-1-rooms"
ROOMS, PROMISES, OPENAPI = (
    json.loads((MORE / f"{name}.json").read_text("utf-8"))
    for name in ("expected", "promises", "openapi")
)

STRICTER = """
import pkgutil, dond.rooms, dond.rules.text
dond.rules.text.LONGEST_NAME = 3
for found in pkgutil.walk_packages(dond.rooms.__path__, "dond.rooms."):
    module = vars(pkgutil.resolve_name(found.name))
    module.update({limit: 1 for limit in ("MOST_MEMBERS", "MOST_LATECOMERS") if limit in module})
"""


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


def test_the_further_rooms_have_every_kind_of_entry():
    with closing(
        sqlite3.connect(f"{(MORE / 'rooms.sqlite3').as_uri()}?immutable=1", uri=True)
    ) as db:
        entries = [json.loads(text) for (text,) in db.execute("SELECT entry FROM entries")]
    assert {entry["kind"] for entry in entries} == set(PROMISES["kinds"])


@pytest.fixture(scope="module")
def as_it_is(tmp_path_factory):
    with local(shutil.copytree(MORE, tmp_path_factory.mktemp("release") / "data")) as server:
        yield server


@pytest.fixture(scope="module")
def stricter(tmp_path_factory):
    folder = shutil.copytree(MORE, tmp_path_factory.mktemp("stricter") / "data")
    with altered(folder, STRICTER) as server:
        yield server


@pytest.mark.slow
def test_the_stricter_server_is_stricter_with_newcomers(stricter):
    room = stricter.room("show", ["Al", "Bo"], settings={"audience": True})
    assert refusal(room.post("audience", {"name": "Cyril", "token": "c" * 22}))[0] == 422
    for path, name in ("audience", "Di"), ("latecomers", "Ed"):
        ok(room.post(path, {"name": name, "token": name * 11}))
        assert refusal(room.post(path, {"name": "Flo", "token": "f" * 22})) == (409, "full")


@pytest.mark.slow
@pytest.mark.parametrize("name", ROOMS)
@pytest.mark.parametrize(
    "which",
    ["as_it_is", "stricter"],
)
def test_a_room_opens_as_it_was_and_plays_on(request, which, name):
    was = ROOMS[name]
    room = StoredRoom(request.getfixturevalue(which), was["code"], dict(was["tokens"]))
    facts = room.facts()
    facts["settings"] = {key: facts["settings"][key] for key in was["facts"]["settings"]}
    assert facts == was["facts"]

    for number, unused in enumerate(was["passes"]):
        who = "organiser" if unused["seat"] is None else f"bearer of pass {number}"
        room.tokens[who] = str(number) * 22
        ok(room.post("claims", None, secret=unused["secret"], token=room.tokens[who]))
        held = room.holds(who)
        assert held["organiser"] if unused["seat"] is None else held["seats"] == [unused["seat"]]

    if facts["phase"] == "over":
        ok(room.post("rematch"))
    elif facts["phase"] == "lobby":
        ok(room.post("start"))
    elif facts["paused"]:
        ok(room.post("pause", paused=False))
    assert room.play_until(None)["finished"]
    assert dond.record.from_json(ok(room.get("record"))).finished


@pytest.mark.slow
def test_every_route_is_listed_and_takes_what_it_took(as_it_is):
    today = operations(ok(as_it_is.http.get("openapi.json")))
    for route, was in operations(OPENAPI).items():
        now = today[route]
        assert "contract" in now["tags"] or "contract" not in was["tags"], route
        assert was.get("security") or not now.get("security"), route
        assert list(narrowings(asked_for(was), asked_for(now))) == [], route


def asked_for(operation):
    """Its parameters and its body, as one schema."""
    parts = {each["name"]: each for each in operation.get("parameters", [])}
    body = operation.get("requestBody", {"content": {}})
    parts |= {kind: body | content for kind, content in body["content"].items()}
    return {
        "properties": {name: part["schema"] for name, part in parts.items()},
        "required": [name for name, part in parts.items() if part.get("required")],
    }


@pytest.mark.parametrize(
    ("wide", "narrow"),
    [
        ({"properties": {"a": {}}}, {"properties": {"a": {}}, "required": ["a"]}),
        ({"properties": {"a": {"maximum": 9}}}, {"properties": {"a": {"maximum": 8}}}),
        ({"anyOf": [{"type": "integer"}, {"type": "null"}]}, {"type": "integer"}),
        ({"items": {"type": "string"}}, {"items": {"type": "string", "minLength": 1}}),
        ({"enum": ["deck", "held"]}, {"enum": ["deck"]}),
        ({"type": "string"}, {"type": "string", "pattern": "^a"}),
        ({"type": "object"}, {"type": "object", "additionalProperties": False}),
    ],
)
def test_a_narrower_request_would_be_noticed(wide, narrow):
    assert list(narrowings(wide, narrow))
    assert not list(narrowings(narrow, wide))


def test_every_documented_name_is_there():
    names = "Board Computer DondError IllegalMove Match Move Table load_board typical_offer"
    for name in names.split():
        assert callable(getattr(dond, name))
    for name in "from_text", "from_json", "read_record":
        assert callable(pkgutil.resolve_name(f"dond.record:{name}"))
    for name in "DondError", "IllegalMove":
        assert pkgutil.resolve_name(f"dond.rules.errors:{name}") is getattr(dond, name)
    match = dond.Match.begin(mode="duel", players=["Ann", "Bo"], board=load_board("us"), options={})
    members = {
        "match": "play moves scores finished winners mode players board options",
        "match.board": "name unit amounts rounds labels",
        "match.turn": "seat step moves cases prizes low high deal amounts paid fee move",
        "match.game": "number round banker contestant amounts_left deal kitty",
    }
    table = dond.Table(match=match, bots=None, seed=1)
    for owner, names in members.items():
        assert [name for name in names.split() if not hasattr(attrgetter(owner)(table), name)] == []
    assert dond.record.from_text(table.record()).players == match.players
    fields = {"seat": 1, "case": 2, "prize": 3, "amount": 4, "paid": True, "label": "A car"}
    assert attrgetter(*fields)(dond.Move("offer", *fields.values())) == tuple(fields.values())


@pytest.mark.parametrize("name", PROMISES["flags"])
def test_a_command_has_every_flag(name):
    root = typer.main.get_command(app)
    command = root.commands[name] if name else root
    flags = {flag for each in command.params for flag in each.opts + each.secondary_opts}
    assert {flag for flag in PROMISES["flags"][name] if flag.startswith("-")} <= flags


@pytest.mark.slow
def test_every_error_code_is_given_as_it_was(as_it_is):
    http, room = as_it_is.http, as_it_is.room(names=["Ann"], start=False)
    ann, pick = room.tokens[0], {"seq": 0, "move": {"type": "pick", "seat": 0, "case": 1}}
    given = {
        "no_room": http.get("api/rooms/NOSUCHROOM"),
        "no_route": http.get("api/nothing"),
        "other_site": http.post("api/rooms", headers={"Origin": "https://example.org"}),
        "too_large": room.post("seats", {"name": "x" * 70_000}),
        "malformed": room.post("seats", {"name": 1}),
        "name_taken": room.post("seats", {"name": "ann"}),
        "no_token": room.post("start"),
        "not_organiser": room.post("start", token=ann),
        "too_few": room.post("start", token=room.organiser),
        "not_started": room.post("moves", pick, ann),
    }
    bo = ok(room.post("seats", {"name": "Bo"}))["token"]
    given["full"] = room.post("seats", {"name": "Cy"})
    room.organise("start")
    given["started"] = room.post("seats", {"name": "Cy"})
    given["not_your_seat"] = room.post("moves", pick, bo)
    given["stale"] = room.post("moves", pick | {"seq": 1}, ann)
    given["illegal"] = room.post("moves", pick, ann)
    room.organise("pause", {"paused": True})
    given["paused"] = room.post("moves", pick, ann)
    room.organise("end")
    given["over"] = room.post("moves", pick, ann)
    for code, answer in given.items():
        assert refusal(answer) == (int(PROMISES["errors"][code][:3]), code)

    # The rest take a limit or a broken disk, which tests/hosting arranges.
    source = "".join(path.read_text("utf-8") for path in Path(dond.__file__).parent.rglob("*.py"))
    assert PROMISES["errors"].keys() - given.keys() <= set(re.findall(r'"(\w+)"', source))
