"""No client can hold up another's game. Work is held at a gate, so that nothing here is timed."""

import asyncio
import multiprocessing
import os
import signal
from functools import partial, wraps

import pytest

from dond.rooms.refusals import Refusal
from dond.server import workers as module
from tests.hosting import jobs

pytestmark = pytest.mark.slow


@pytest.fixture
def workers(monkeypatch):
    monkeypatch.setattr(module, "BUDGETS", dict.fromkeys(module.BUDGETS, 600))
    workers = module.Workers()
    yield workers
    workers.close()


@pytest.fixture
def gate(tmp_path):
    return tmp_path / "gate"


def on_a_loop(test):
    @wraps(test)
    def run(**fixtures):
        asyncio.run(asyncio.wait_for(test(**fixtures), 120))

    return run


def ask(workers, purpose="study", asker="Ann", work=os.getpid):
    return asyncio.create_task(workers.think(work, purpose, asker))


async def held(workers, gate, purpose="study"):
    """A job of Ann's that is running, and its process."""
    job = ask(workers, purpose, work=partial(jobs.hold, gate))
    while not gate.with_suffix(".pid").exists():
        await asyncio.sleep(0.01)
    return job, int(gate.with_suffix(".pid").read_text())


async def refusal(job):
    with pytest.raises(Refusal) as raised:
        await job
    return raised.value.code


def processes():
    return {each.pid for each in multiprocessing.active_children()}


@on_a_loop
async def test_one_process_starts_when_needed_and_gives_answers_and_errors(workers):
    assert not processes()
    process = await ask(workers)
    assert await refusal(ask(workers, work=jobs.refuse)) == "full"
    with pytest.raises(FileNotFoundError):  # The work's own, which is no sign of a broken pipe.
        await ask(workers, work=partial(open, ""))
    assert await ask(workers, work=partial(os.nice, 0)) == min(19, os.nice(0) + 5)
    assert processes() == {process}


@on_a_loop
async def test_a_hint_waits_for_no_study_and_a_move_for_neither(workers, tmp_path):
    study, _ = await held(workers, tmp_path / "study")
    hint, _ = await held(workers, tmp_path / "hint", "hint")
    move = await ask(workers, "move")
    assert not study.done()
    assert not hint.done()
    assert move in processes()

    waiting = ask(workers)
    await asyncio.sleep(0)
    workers.close()
    assert not processes()
    assert {await refusal(job) for job in (study, hint, waiting, ask(workers))} == {"coach"}


@on_a_loop
async def test_askers_take_turns(workers, gate):
    first, _ = await held(workers, gate)
    askers = ("Ann", "Ann", "Bo", "Bo", "Bo", "Cy")
    rest = [ask(workers, asker=asker, work=partial(str, asker)) for asker in askers]
    order = []
    for job in rest:
        job.add_done_callback(lambda job: order.append(job.result()))
    gate.touch()
    await asyncio.gather(first, *rest)
    assert order == ["Bo", "Cy", "Ann", "Bo", "Ann", "Bo"]


@on_a_loop
async def test_whoever_fills_the_queue_makes_room_for_the_others(workers, gate):
    first, _ = await held(workers, gate)
    *kept, last_but_one, last, extra = (ask(workers) for _ in range(module.MOST_WAITING))
    others = ask(workers, asker="Bo"), ask(workers, "move", "ROOM")
    assert {await refusal(job) for job in (last_but_one, last, extra)} == {"busy"}
    gate.touch()
    await asyncio.gather(first, *kept, *others)


@on_a_loop
async def test_a_move_finds_room_in_a_queue_full_of_different_askers(workers, gate):
    first, _ = await held(workers, gate)
    *kept, last, extra = (ask(workers, asker=str(n)) for n in range(module.MOST_WAITING))
    move = ask(workers, "move", "ROOM")
    assert {await refusal(job) for job in (last, extra)} == {"busy"}
    gate.touch()
    await asyncio.gather(first, *kept, move)


@on_a_loop
async def test_work_past_its_budget_is_ended_and_the_next_has_its_own(workers, gate):
    module.BUDGETS["study"] = 0.01
    endless, following = ask(workers, work=partial(jobs.hold, gate)), ask(workers)
    assert await refusal(endless) == "too_long"
    module.BUDGETS["study"] = 600
    assert {await following} == processes() != {int(gate.with_suffix(".pid").read_text())}


@on_a_loop
async def test_a_moves_budget_counts_its_wait(workers, gate):
    first, process = await held(workers, gate, "move")
    module.BUDGETS["move"] = 0.01
    assert await refusal(ask(workers, "move", "ROOM")) == "too_long"
    gate.touch()
    assert await first == process


@on_a_loop
async def test_a_moves_budget_does_not_count_the_start_of_its_process(workers, gate, monkeypatch):
    monkeypatch.setattr(module, "USUAL_START", 600)
    module.BUDGETS["move"] = 0.01
    assert await refusal(ask(workers, "move", work=partial(jobs.hold, gate))) == "too_long"
    while not gate.with_suffix(".pid").exists():  # It was begun, though a start takes far longer.
        await asyncio.sleep(0.01)


@on_a_loop
async def test_cancelling_ends_a_job_that_runs_or_waits(workers, gate):
    running, process = await held(workers, gate)
    waiting = ask(workers, work=gate.touch)
    await asyncio.sleep(0)
    waiting.cancel()
    running.cancel()
    assert {await ask(workers)} == processes() != {process}
    assert not gate.exists()


@on_a_loop
async def test_a_cancelled_job_that_ends_in_a_moment_costs_no_process(workers, gate, monkeypatch):
    monkeypatch.setitem(module.GRACE, "study", 600)
    job, process = await held(workers, gate)
    job.cancel()
    await asyncio.wait([job])
    gate.touch()
    assert await ask(workers, work=str) == ""
    assert processes() == {process}


@pytest.mark.needs("Linux")
@on_a_loop
async def test_a_process_that_dies_at_work_or_at_rest_is_replaced(workers, gate):
    job, first = await held(workers, gate)
    waiting = ask(workers)
    os.kill(first, signal.SIGKILL)
    assert await refusal(job) == "coach"
    second = await waiting
    os.kill(second, signal.SIGKILL)
    while processes():
        await asyncio.sleep(0.01)
    assert await ask(workers) not in (first, second)


@pytest.mark.needs("Linux")
@on_a_loop
async def test_ctrl_c_is_ignored_from_the_start(workers):
    job, signalled = ask(workers), set()
    while not job.done():
        for process in processes():
            os.kill(process, signal.SIGINT)
            signalled.add(process)
        await asyncio.sleep(0.01)
    assert signalled == {job.result()}
