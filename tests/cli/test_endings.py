"""Whatever the system refuses, a command ends in a sentence. Each fault here is a real one."""

import os
import subprocess
import sys

import pytest

from tests.serving import Server, unprivileged

pytestmark = [pytest.mark.slow, pytest.mark.needs("Linux")]

PLAY = "play --board quick"
SERVE = "serve --host 127.0.0.1 --port 0"
# Typer's output, a print that waits in its buffer, Rich's, and one inside the event loop.
PRINTING = ["--help", "--version", PLAY, SERVE]


def ending(command, stdout=subprocess.DEVNULL, before=()):
    ran = subprocess.run(
        [*before, "sh", "-c", f'exec "$0" -m dond {command}', sys.executable],
        env=os.environ | {"PYTHONUNBUFFERED": ""},
        stdin=subprocess.DEVNULL,
        stdout=stdout,
        stderr=subprocess.PIPE,
        text=True,
        timeout=60,
    )
    return ran.returncode, ran.stderr


@pytest.mark.parametrize("command", PRINTING)
def test_output_to_a_full_disk(command):
    assert ending(f"{command} >/dev/full") == (1, "dond cannot go on: no space left on device.\n")


@pytest.mark.parametrize("command", PRINTING)
def test_a_closed_pipe_ends_it_quietly(command):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w") as pipe:
        assert ending(command, pipe) == (1, "")


@pytest.mark.parametrize("closed", ["<&-", ">&-", "<&- >&- 2>&-"])
def test_with_closed_streams_a_match_is_saved_for_later(closed, data_folder):
    assert ending(f"{PLAY} {closed}") == (0, "")
    assert len(list(data_folder.glob("saves/*.json"))) == 1


def test_input_that_cannot_be_read():
    assert ending(f"{PLAY} 0>/dev/null") == (1, "dond cannot go on: bad file descriptor.\n")


@pytest.mark.parametrize("command", [PLAY, "play --resume", "play --save $DOND_DATA/mine.json"])
def test_a_folder_without_permission(command, data_folder):
    data_folder.mkdir(mode=0)
    code, said = ending(command, before=unprivileged())
    data_folder.chmod(0o700)
    [line] = said.splitlines()
    assert code == 1
    assert line.startswith(str(data_folder))
    assert line.endswith(": permission denied.")


def test_what_is_no_file_among_the_saves_is_passed_over(dond, data_folder):
    dond(*PLAY.split(), typed=[1, 2])
    (data_folder / "saves/dangling.json").symlink_to("gone")
    (data_folder / "saves/loop.json").symlink_to("loop.json")
    (data_folder / "saves/folder.json").mkdir()
    ran = dond("play", "--resume")
    assert (ran.code, "Open 2 more cases." in ran.out) == (0, True)


def test_phones_can_be_invited_after_the_servers_terminal_has_gone(tmp_path):
    with Server(tmp_path / "rooms", "--address", "127.0.0.2") as server:
        room = server.room(start=False)
        server.process.stdout.close()
        assert room.organise("phones")["ways"]
        assert server.log.read_text() == ""
