"""A disk or a database that cannot be used gets a plain message, and is not made worse."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from dond.rules.errors import DondError
from dond.server.database import FILE, VERSION, Database
from tests.hosting.servers import LOOPBACK, complaints, local
from tests.serving import bearer, ok, refusal, unprivileged
from tests.web import database
from tests.web.client import heard, pick, settled, watch

pytestmark = pytest.mark.slow


def refused(folder, before=()):
    """The one line from a server that cannot start."""
    command = [*before, sys.executable, "-m", "dond", "serve", *LOOPBACK, "--port", "0"]
    ran = subprocess.run([*command, "--data", folder], capture_output=True, text=True, timeout=30)
    assert (ran.returncode, ran.stdout) == (1, "")
    [line] = ran.stderr.splitlines()
    return line


@pytest.fixture
def folder(tmp_path):
    """With a sound database, and a name that a URI would misread."""
    folder = tmp_path / "my rooms? 100% #é"
    folder.mkdir()
    Database(folder).close()
    return folder


@pytest.mark.needs("Linux")
def test_a_full_disk_refuses_moves_and_play_goes_on_once_there_is_room(tmp_path):
    import resource

    with local(tmp_path / "rooms") as server:
        room, process = server.room(), server.process.pid
        usual = resource.prlimit(process, resource.RLIMIT_FSIZE)
        # The move's write is torn part of the way through a page.
        full = (server.folder / f"{FILE}-wal").stat().st_size + 1000
        with watch(room) as socket:
            before = heard(socket)
            resource.prlimit(process, resource.RLIMIT_FSIZE, (full, usual[1]))
            assert refusal(room.post("moves", pick(), room.tokens[1])) == (503, "storage")
            assert refusal(server.http.get("api/health")) == (503, "storage")
            assert settled(room.view) == settled(before)

            resource.prlimit(process, resource.RLIMIT_FSIZE, usual)
            assert ok(server.http.get("api/health")) == {"ok": True}
            assert ok(room.post("moves", pick(case=2), room.tokens[1])) == heard(socket)
        server.restart()
        assert [move.case for move in room.match.moves] == [2]
        reason = "failed: That could not be saved, so nothing has changed: disk I/O error."
        paths = f"rooms/{room.code}/moves", "health"
        assert complaints(server) == [f"ERROR /api/{path} {reason}" for path in paths]


@pytest.mark.needs("Linux")
def test_a_disk_that_is_full_from_the_start(folder):
    before = (folder / FILE).read_bytes()
    assert "cannot be used: disk I/O error" in refused(folder, ["prlimit", "--fsize=0"])
    assert (folder / FILE).read_bytes() == before


@pytest.mark.needs("Linux")
@pytest.mark.parametrize(
    ("locked", "said"),
    [("", "cannot be written: permission denied. Try --data DIR."), (FILE, "readonly database")],
    ids=["folder", "file"],
)
def test_read_only(folder, locked, said):
    before = (folder / FILE).read_bytes()
    (folder / locked).chmod(0o555)
    assert said in refused(folder, unprivileged())
    assert (folder / FILE).read_bytes() == before


def overwritten(at, content=b"not a database, not at all" * 4):
    def damage(path):
        with path.open("r+b") as file:
            file.seek(at)
            file.write(content)

    return damage


def cut_short(path):
    os.truncate(path, 4096)


def changed(script):
    def change(path):
        with closing(sqlite3.connect(path)) as opened:
            opened.executescript(script)

    return change


def newer_and_killed(path):
    """Its last change is still in the write-ahead log."""
    running = shutil.copytree(path.parent, path.parent.with_name("running"))
    with database.opened(running) as opened:
        opened.execute(f"PRAGMA user_version = {VERSION + 1}")
        shutil.copy(running / f"{FILE}-wal", path.parent)


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (overwritten(0), "is damaged"),
        (overwritten(100), "is damaged"),
        (overwritten(4096), "is damaged"),
        (cut_short, "is damaged"),
        (changed("PRAGMA application_id = 0"), "is not a dond database"),
        (changed("PRAGMA application_id = 7; PRAGMA user_version = 40"), "is not a dond database"),
        (changed(f"PRAGMA user_version = {VERSION + 1}"), "is from a newer dond"),
        (newer_and_killed, "is from a newer dond"),
    ],
    ids=["header", "schema", "page", "short", "foreign", "foreign-40", "newer", "newer-killed"],
)
def test_a_database_that_is_not_fit_is_left_as_it_was(folder, spoil, said):
    spoil(folder / FILE)
    before = {path: path.read_bytes() for path in folder.iterdir()}
    with pytest.raises(DondError, match=f"{said}.* It has been left as it was."):
        Database(folder)
    assert {path: path.read_bytes() for path in before} == before


def test_the_server_says_so_in_one_line(folder):
    (folder / FILE).write_text("A shopping list. " * 100)
    assert refused(folder).startswith(f"{folder / FILE} is damaged: ")
    assert (folder / FILE).read_text() == "A shopping list. " * 100


def test_a_rooms_pictures_are_replaced_and_go_when_it_does(calm):
    def kept():
        with database.opened(calm.folder) as opened:
            return opened.execute(
                "SELECT picture FROM pictures WHERE room = ?", [room.code]
            ).fetchall()

    room = calm.room(start=False)
    for logo in "data:image/jpeg;base64,/9j/AAAA", "data:image/jpeg;base64,/9j/BBBB":
        room.organise("pictures", {"logo": logo, "background": "", "prizes": []})
        assert kept() == [(logo,)]
    headers = room.get(f"picture?fingerprint={ok(room.get('pictures'))['logo']}").headers
    assert headers["Content-Type"] == "application/json"
    assert headers["X-Content-Type-Options"] == "nosniff"
    ok(calm.http.delete(f"api/rooms/{room.code}", headers=bearer(room.organiser)))
    assert kept() == []
