"""A room's log, brought in from another edition."""

import json
from pathlib import Path

import pytest

from tests.serving import bearer, ok, plain_move, refusal

EXPORT = Path(__file__).parent.parent / "data/release-2/export.json"


def bring_in(server, code, lines):
    return server.http.post("api/imports", json={"code": code, "lines": lines})


def test_what_a_release_exported_opens_whole(server):
    exported = json.loads(EXPORT.read_bytes())
    expected = json.loads(EXPORT.with_name("expected.json").read_bytes())
    assert exported["rooms"].keys() == expected.keys()
    for code, lines in exported["rooms"].items():
        assert ok(bring_in(server, code, lines)) == {"code": code}
        view = ok(server.http.get(f"api/rooms/{code}"))
        assert {key: view[key] for key in expected[code]} == expected[code]
        token = exported["kept"][f"room.{code}"]["token"]
        assert ok(server.http.get(f"api/rooms/{code}/me", headers=bearer(token)))["organiser"]


def test_nothing_is_overwritten_and_nothing_comes_in_twice(server):
    room, other = server.room("duel"), server.room("cards")
    earlier = list(server.store.logs[room.code])
    room.move(**plain_move(room.view["turn"]))
    before = {code: list(lines) for code, lines in server.store.logs.items()}
    for lines in earlier, before[room.code]:
        assert ok(bring_in(server, room.code, lines))["code"] == room.code
    assert server.store.logs == before

    code = ok(bring_in(server, other.code, before[room.code]))["code"]
    assert server.store.logs == before | {code: before[room.code]} != before


@pytest.mark.parametrize(
    "damage",
    [
        lambda lines: lines[1:],
        lambda lines: [*lines, "{"],
        lambda lines: [*lines, '{"kind": "of a later release"}'],
        lambda lines: [*lines, lines[-1]],  # A case that is picked twice.
        lambda lines: [line.replace('"Ann"', "7") for line in lines],
    ],
)
def test_a_damaged_log_is_refused_and_not_kept(server, damage):
    room = server.room("duel")
    room.move(**plain_move(room.view["turn"]))
    answer = bring_in(server, "BCDF", damage(server.store.logs[room.code]))
    assert refusal(answer) == (422, "malformed")
    assert list(server.store.logs) == [room.code]
