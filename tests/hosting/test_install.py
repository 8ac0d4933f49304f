"""The wheel, installed outside the checkout, is the whole game."""

import subprocess
import sys
import tomllib
import zipfile

import pytest

from dond import read_record
from tests.browser.players import Player, set_up
from tests.browser.screens import ROOT
from tests.hosting.browsing import on_screens
from tests.hosting.servers import local
from tests.serving import ok

pytestmark = pytest.mark.slow


def run(*command, **options):
    ran = subprocess.run(command, capture_output=True, text=True, timeout=600, **options)
    assert ran.returncode == 0, ran.stderr
    return ran.stdout


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """A folder with the wheel, and a new environment that has it and only what it asks for."""
    folder, uv = tmp_path_factory.mktemp("installed"), ROOT / ".venv/bin/uv"
    run(uv, "build", "--wheel", "--out-dir", folder, ROOT)
    [wheel] = folder.glob("*.whl")
    # The locked versions, so that somebody else's release cannot fail the test.
    locked = run(uv, "export", "--frozen", "--no-emit-project", "--no-hashes", cwd=ROOT)
    (folder / "locked.txt").write_text(locked)
    run(uv, "venv", "--python", sys.executable, "env", cwd=folder)
    run(uv, "pip", "install", "--python", "env", "--constraint", "locked.txt", wheel, cwd=folder)
    return folder


@pytest.fixture(autouse=True)
def away_from_the_checkout(installed, monkeypatch):
    monkeypatch.chdir(installed)
    monkeypatch.delenv("PYTHONPATH", raising=False)


def test_the_wheel_has_every_file_of_the_package_and_knows_its_version(installed):
    [wheel] = installed.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        packed = set(archive.namelist())
    files = (path for path in ROOT.glob("src/dond/**/*") if path.is_file())
    source = {path.relative_to(ROOT / "src").as_posix() for path in files if path.suffix != ".pyc"}
    wanted = {"dond/py.typed", "dond/analysis/television.json", "dond/page/index.html"}
    assert wanted | source <= packed
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert run("env/bin/dond", "--version") == f"dond {version}\n"
    assert run("env/bin/python", "-c", "import dond; print(dond.__file__)").startswith(
        str(installed)
    )


def test_a_game_in_the_terminal(data_folder):
    said = run("env/bin/dond", "play", "--board", "quick", input="1\n2\n3\n4\ndeal\nskip\n")
    [path] = data_folder.glob("records/*.json")
    assert read_record(path).finished
    assert "You leave with" in said


def test_a_game_in_the_browser_and_the_coach(installed):
    def play(open_screen):
        screen = open_screen(server.url)
        set_up(screen, "The television game", ["Ann"], Board="Quick: 10 prizes")
        screen.tap("Start")
        Player(screen, long_games=0).play_match()
        assert server.replay(screen.code).finished

    with local(installed / "rooms", python=installed / "env/bin/python") as server:
        on_screens(play)
        position = {"board": "quick", "gone": [0, 1, 2], "offer": "1"}
        assert ok(server.http.post("api/coach/advice", json=position))["advice"] == "no_deal"
        assert server.log.read_text() == ""
