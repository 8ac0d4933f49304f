"""dond backup and dond prune."""

import shlex
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from dond.server.database import FILE
from tests.hosting.crashes import Table
from tests.hosting.servers import example, local
from tests.web import database

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    """A killed server's folder, and its rooms' codes. All but one are a hundred days old."""
    with local(tmp_path_factory.mktemp("stored") / "data") as server:
        names = "over", "ended", "recent", "playing", "lobby", "damaged"
        rooms = {name: server.room("show", board="quick", start=name != "lobby") for name in names}
        rooms["over"].until(None)
        for name in "ended", "recent", "damaged":
            rooms[name].organise("end")
    codes = {name: room.code for name, room in rooms.items()}
    with database.opened(server.folder) as opened:
        age = "UPDATE entries SET at = at - 100 * 86400 WHERE room != ? OR rev = 0"
        opened.execute(age, [codes["recent"]])
        opened.execute("DELETE FROM entries WHERE room = ? AND rev = 1", [codes["damaged"]])
    return server.folder, codes


@pytest.fixture
def folder(stored, data_folder):
    return shutil.copytree(stored[0], data_folder)


def test_a_backup_made_during_play_is_restored_as_the_manual_says(dond, tmp_path):
    with ThreadPoolExecutor(1) as threads, local(tmp_path / "rooms") as server:
        room, table = server.room(board="quick"), Table(server)
        room.until("answer")
        before = room.match
        busy = threads.submit(table.play_until_killed)
        assert table.playing.wait(20)
        ran = dond("backup", tmp_path / "monday.sqlite3", "--data", server.folder)
        assert (ran.code, ran.error) == (0, "")
        assert [path.name for path in tmp_path.glob("monday*")] == ["monday.sqlite3"]
        room.move("no_deal")
        server.process.kill()
        busy.result()
        server.kill()

        steps = example("mv ").replace("/var/lib/dond", shlex.quote(str(server.folder)))
        subprocess.run(["sh", "-ec", steps], cwd=tmp_path, check=True)
        server.start()
        assert room.match == before
        assert room.until(None)["finished"]
        assert server.log.read_text() == ""


def test_a_backup_never_overwrites_and_leaves_nothing_when_it_fails(dond, folder, tmp_path):
    file = tmp_path / "copy"
    assert dond("backup", file).out.startswith(f"Copied 6 rooms to {file}.")
    for taken in file, folder / FILE:
        before = taken.read_bytes()
        assert dond("backup", taken) == (1, "", f"{taken} exists already. Choose another name.")
        assert taken.read_bytes() == before
    assert "cannot be written: no such file" in dond("backup", tmp_path / "nowhere/copy").error
    assert "There are no rooms" in dond("backup", tmp_path / "other", "--data", tmp_path).error

    with (folder / FILE).open("r+b") as damaged:
        damaged.seek(-4096, 2)
        damaged.write(b"\xff" * 4096)
    assert "could not be copied" in dond("backup", tmp_path / "other").error
    assert not list(tmp_path.glob("other*"))


@pytest.mark.parametrize(
    ("flags", "kept"),
    [
        ((101, "--unfinished"), {"over", "ended", "recent", "playing", "lobby", "damaged"}),
        ((99,), {"recent", "playing", "lobby", "damaged"}),
        ((99, "--unfinished"), {"recent"}),
    ],
)
def test_prune_takes_an_unfinished_game_only_when_asked(dond, stored, folder, flags, kept):
    with ThreadPoolExecutor(1) as thread:  # Playwright may own this thread's loop.
        ran = thread.submit(dond, "prune", "--days", *flags).result()
    assert ran == (0, f"Deleted {6 - len(kept)} rooms, and kept {len(kept)}.\n", "")
    with database.opened(folder) as opened:
        for query in "SELECT code FROM rooms", "SELECT room FROM entries":
            assert set(opened.execute(query)) == {(stored[1][name],) for name in kept}


def test_prune_leaves_a_running_server_alone(dond, calm):
    room = calm.room()
    assert (
        "already running" in dond("prune", "--days", 0, "--unfinished", "--data", calm.folder).error
    )
    assert database.entries(room, "start")
