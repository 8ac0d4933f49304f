"""However the server ends, it ends soon, quietly and whole."""

import os
import re
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.hosting.servers import (
    HEAVY,
    half_a_request,
    local,
    raw,
    unread_socket,
)
from tests.serving import eventually, ok, refusal
from tests.web.client import heard, watch

pytestmark = [pytest.mark.slow, pytest.mark.needs("Linux")]


def solvers(server):
    """The ids of the server's solving processes."""
    lists = Path(f"/proc/{server.process.pid}/task").glob("*/children")
    children = [int(child) for each in lists for child in each.read_text().split()]
    return [child for child in children if b"spawn_main" in command_of(child)]


def command_of(process):
    """Empty once it has ended."""
    try:
        return Path(f"/proc/{process}/cmdline").read_bytes()
    except OSError:
        return b""


def solve(server, threads, times):
    """Keeps the solver busy for much longer than a test takes."""
    board = {"name": "Wide", "unit": "GBP", "amounts": list(range(1, 28)), "rounds": [1] * 25}
    body = {"board": board, "gone": [0], "offer": ""}
    return [threads.submit(server.http.post, "api/coach/advice", json=body) for _ in range(times)]


def is_starting(process):
    """Python has set up Ctrl-C, and would now print a traceback for it."""
    masks = re.findall(r"Sig(?:Cgt|Ign):\s*(\w+)", Path(f"/proc/{process}/status").read_text())
    return any(int(mask, 16) & 1 << (signal.SIGINT - 1) for mask in masks)


def is_solving(process):
    return "numpy" in Path(f"/proc/{process}/maps").read_text()


@pytest.mark.parametrize(
    ("sent", "stage"),
    [(signal.SIGINT, is_solving), (signal.SIGINT, is_starting), (signal.SIGTERM, is_solving)],
)
def test_a_signal_ends_it_despite_stalled_clients_and_a_solve(tmp_path, sent, stage):
    with ExitStack() as stack:
        threads = stack.enter_context(ThreadPoolExecutor(12))
        server = stack.enter_context(local(tmp_path / "rooms", before=["setsid"]))
        room = server.room("show", board=HEAVY)
        stack.enter_context(unread_socket(room))
        for _ in range(150):
            ok(room.post("hurry", token=room.organiser))
        stack.enter_context(half_a_request(server))
        stack.enter_context(raw(server))
        heard(stack.enter_context(watch(room)))
        answers = solve(server, threads, 12)
        [solver] = eventually(lambda: solvers(server))
        eventually(lambda: stage(solver))

        began = time.monotonic()
        os.killpg(server.process.pid, sent)  # To the whole group, as a terminal sends Ctrl-C.
        code = server.process.wait(15)
        print(f"It ended in {time.monotonic() - began:.2f} s.")

        assert "Traceback" not in server.log.read_text()
        assert code == 0
        assert not command_of(solver)
        assert not (server.folder / "rooms.sqlite3-wal").exists()
        told = [each.result() for each in answers if not each.exception()]
        assert (503, "coach") in [refusal(each) for each in told if each.is_error]


def test_a_solver_that_dies_is_replaced_and_none_outlives_a_killed_server(tmp_path):
    with ThreadPoolExecutor(12) as threads, local(tmp_path / "rooms") as server:
        [answer] = solve(server, threads, 1)
        [first] = eventually(lambda: solvers(server))
        os.kill(first, signal.SIGKILL)
        assert refusal(answer.result()) == (503, "coach")

        solve(server, threads, 12)
        [second] = eventually(lambda: solvers(server))
        eventually(lambda: is_solving(second))
        server.process.kill()
        eventually(lambda: not command_of(second))
