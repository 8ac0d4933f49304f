"""dond serve and dond organiser: starting, stopping, and plain answers."""

import signal
import subprocess
import sys

import pytest

from tests.serving import ok
from tests.web.client import heard, watch


def refused(*arguments):
    """What a server that cannot start says. It has its own process, in case it does start."""
    command = [sys.executable, "-m", "dond", "serve", *map(str, arguments)]
    ran = subprocess.run(command, capture_output=True, text=True, timeout=30)
    assert (ran.returncode, ran.stdout) == (1, "")
    return ran.stderr


@pytest.mark.needs("Linux")
def test_it_says_who_can_reach_it_and_ctrl_c_stops_it_quietly_with_a_screen_open(own_server):
    assert own_server.url.startswith("http://127.0.0.1:")
    with watch(own_server.room()) as socket:
        heard(socket)
        own_server.process.send_signal(signal.SIGINT)
        assert own_server.process.wait(20) == 0
    assert own_server.kill().splitlines() == [
        "Only this computer can reach this game.",
        f"Rooms are kept in {own_server.folder}",
        "Ctrl-C stops it.",
    ]
    assert own_server.log.read_text() == ""


@pytest.mark.slow
def test_a_port_in_use(server):
    said = refused("--port", server.port)
    assert said == f"Port {server.port} is in use. Choose another with --port.\n"


@pytest.mark.slow
def test_a_second_server_on_one_folder_points_to_the_first(server):
    said = refused("--port", 0, "--data", server.folder)
    assert said == f"dond is already running on {server.folder}, at {server.url}.\n"
    assert ok(server.http.get("api/health")) == {"ok": True}


@pytest.mark.slow
def test_a_data_folder_that_is_a_file(tmp_path):
    (tmp_path / "file").touch()
    [said] = refused("--port", 0, "--data", tmp_path / "file").splitlines()
    assert said.startswith(f"{tmp_path / 'file'} cannot be written: ")


def test_dond_alone_opens_the_browser_on_a_server_that_is_already_running(
    dond, server, monkeypatch
):
    opened = []
    monkeypatch.setattr("webbrowser.open", lambda url: opened.append(url) or True)
    ran = dond("--port", server.port, "--data", server.folder)
    assert "already running" in ran.error
    assert opened == [server.url]


def test_organiser_needs_a_room_and_makes_nothing_without_one(dond, server, data_folder):
    assert dond("organiser", "AAAA") == (1, "", f"There are no rooms in {data_folder}.")
    assert not data_folder.exists()
    ran = dond("organiser", "aa aa", "--data", server.folder)
    assert ran == (1, "", f'There is no room with the code "AAAA" in {server.folder}.')
    assert not list(server.folder.glob("*AAAA"))


def test_organiser_says_why_a_data_folder_cannot_be_read(dond, tmp_path):
    folder = tmp_path / ("x" * 300)
    ran = dond("organiser", "AAAA", "--data", folder)
    assert ran == (1, "", f"{folder} cannot be read: file name too long.")
