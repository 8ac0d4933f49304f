"""scripts/test and scripts/play, in a copy whose tools are stubs and whose PATH is bare."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = [pytest.mark.slow, pytest.mark.needs("Linux")]

ROOT = Path(__file__).parents[1]


def stub(path, script=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)


@pytest.fixture
def clone(tmp_path):
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    for name in ("pyproject.toml", "uv.lock"):
        shutil.copy(ROOT / name, tmp_path)
    for tool in ("uv", "ruff", "mypy", "lint-imports", "python"):
        stub(tmp_path / ".venv/bin" / tool)
    stub(tmp_path / ".venv/bin/pytest", 'echo "without $DOND_TESTS_WITHOUT"')
    return tmp_path


def checked(clone, **environment):
    command = [sys.executable, clone / "scripts/test"]
    environment["PATH"] = str(clone / "path")
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)


@pytest.mark.parametrize("has_apt", [False, True], ids=["no apt", "no way to be root"])
def test_it_runs_what_it_can_and_ends_by_naming_the_rest(clone, has_apt):
    if has_apt:
        stub(clone / "path/apt-get", "exit 100")
    stub(clone / "path/nginx")
    ran = checked(clone)
    assert ran.returncode == 0, ran.stderr
    assert "== catalogue" in ran.stdout
    assert ran.stdout.splitlines()[-5:] == [
        "== pytest",
        "without npm chromium pdftotext",
        "Left out, for want of npm: the page's types and lint.",
        "Left out, for want of chromium: the tests in a browser.",
        "Left out, for want of pdftotext: the tests of printed sheets.",
    ]


def test_a_check_that_fails_still_fails_it(clone):
    stub(clone / ".venv/bin/mypy", "exit 1")
    ran = checked(clone)
    assert (ran.returncode, ran.stderr.splitlines()[-1]) == (1, "Failed: mypy")


def test_in_ci_whatever_is_missing_is_a_failure(clone):
    ran = checked(clone, CI="true")
    assert ran.returncode == 1
    assert "this machine lacks: npm, chromium, pdftotext" in ran.stderr


def playing(clone, pretence):
    """scripts/play, in a process group of its own, after a line that changes its world."""
    # Whatever runs the tests in the background has them ignore Ctrl-C.
    heed = "signal.signal(signal.SIGINT, signal.default_int_handler)"
    code = f"import runpy, setup_env, signal, sys, venv; {heed}; {pretence}; runpy.run_path('play')"
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [sys.executable, "-c", code]
    return subprocess.Popen(command, cwd=clone / "scripts", text=True, process_group=0, **pipes)


@pytest.mark.parametrize(("tool", "code"), [("python", 7), ("uv", 130)], ids=["game", "setup"])
def test_ctrl_c_on_windows_gives_no_traceback_and_lets_the_game_end_itself(clone, tool, code):
    stub(clone / ".venv/bin" / tool, "trap 'exit 7' INT; echo ready >&2; read line")
    with playing(clone, "sys.platform = 'win32'") as play:
        assert "ready\n" in iter(play.stderr)
        os.killpg(play.pid, signal.SIGINT)
        assert (play.wait(30), play.stderr.read()) == (code, "")


def test_the_environment_links_to_python_and_does_not_copy_it(clone):
    shutil.rmtree(clone / ".venv")
    with playing(clone, "venv.EnvBuilder._setup_pip = lambda *_: sys.exit()") as play:
        assert play.wait(60) == 0
    assert (clone / ".venv/bin/python").is_symlink()
