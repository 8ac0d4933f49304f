"""A place to think, in other processes. A thread would hold up every room, by holding the GIL.

Each purpose has a process and a queue of its own, so a move never waits behind a review.
"""

import asyncio
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from dond.rooms.refusals import Refusal
from dond.rules.message import msg
from dond.server.worker import Worker
from dond.service.thinker import Purpose, Thought, stopped, too_long

MOST_WAITING = 50

# In seconds. A move's counts from when it was asked, and any other from when work on it begins.
BUDGETS: dict[Purpose, float] = {"move": 3, "hint": 10, "study": 30}
# Live games come first. Much nicer, and any busy program would starve work past its budget.
NICENESS: dict[Purpose, int] = {"move": 1, "hint": 3, "study": 5}

# Work that nobody wants any more may run until it is this old: about what a new process costs.
# A computer's first move also samples games for its later ones, and those die with the process.
GRACE: dict[Purpose, float] = {"move": 10, "hint": 1, "study": 1}

USUAL_START = 3.0  # The most that a move waits for a new process, on top of its budget.
LONGEST_START = 30.0


@dataclass(eq=False)
class _Job:
    work: Callable[[], Any]
    purpose: Purpose
    asker: str
    answer: asyncio.Future[Any]

    def refuse(self, refusal: Refusal) -> None:
        if not self.answer.done():
            self.answer.set_exception(refusal)

    def allow(self, seconds: float) -> None:
        """Of several limits, the first to run out holds."""
        timer = asyncio.get_running_loop().call_later(seconds, self.refuse, too_long())
        self.answer.add_done_callback(lambda _: timer.cancel())


class Workers:
    """A `Thinker`. Its processes start when they are first needed."""

    def __init__(self) -> None:
        self._queues = {purpose: _Queue(purpose) for purpose in BUDGETS}
        self._closed = False

    async def think(self, work: Callable[[], Thought], purpose: Purpose, asker: str) -> Thought:
        if self._closed:
            raise stopped()
        answer: asyncio.Future[Thought] = asyncio.get_running_loop().create_future()
        job = _Job(work, purpose, asker, answer)
        self._make_room(job)
        if not answer.done():
            self._queues[purpose].add(job)
        return await answer

    def close(self) -> None:
        self._closed = True
        for queue in self._queues.values():
            queue.close()

    def _make_room(self, new: _Job) -> None:
        """If too many wait, whoever has asked for most loses their latest. Moves go last."""
        jobs = [new, *(job for queue in self._queues.values() for job in reversed(queue.jobs))]
        if len(jobs) > MOST_WAITING:
            asked = Counter(job.asker for job in jobs)
            unbegun = (job for job in jobs if job is not self._queues[job.purpose].running)
            loser = max(unbegun, key=lambda job: (job.purpose != "move", asked[job.asker]))
            loser.refuse(Refusal("busy", msg("The coach is busy. Try again in a moment.")))


class _Queue:
    """The jobs of one purpose, and the process that does them."""

    def __init__(self, purpose: Purpose) -> None:
        self.purpose = purpose
        self.running: _Job | None = None
        self._jobs: list[_Job] = []
        self._turns: list[str] = []  # The askers, with whoever is next first.
        self._worker: Worker | None = None
        self._serving: asyncio.Task[None] | None = None

    @property
    def jobs(self) -> list[_Job]:
        """Those that are still to be answered, oldest first."""
        self._jobs = [job for job in self._jobs if not job.answer.done()]
        return self._jobs

    def add(self, job: _Job) -> None:
        self.jobs.append(job)
        if job.asker not in self._turns:
            self._turns.append(job.asker)
        if self.purpose == "move":
            job.allow(BUDGETS["move"] + (0 if self._worker and self._worker.ready else USUAL_START))
        if self._serving is None or self._serving.done():
            self._serving = asyncio.create_task(self._serve())

    def close(self) -> None:
        for job in self.jobs:
            job.refuse(stopped())
        self._dismiss()

    async def _serve(self) -> None:
        while self.jobs:
            if self._worker and self._worker.ready:
                await self._take_turn(self._worker)
            else:
                await self._hire()
        self._turns.clear()

    async def _hire(self) -> None:
        self._dismiss()
        try:
            self._worker = Worker(NICENESS[self.purpose])
            await asyncio.wait_for(self._worker.start(), LONGEST_START)
        except (EOFError, OSError):  # Running out of time is an OSError too.
            self.close()
        if self.purpose == "move":
            for job in self.jobs:
                job.allow(BUDGETS["move"])

    async def _take_turn(self, worker: Worker) -> None:
        asker = self._turns[0]
        if job := next((job for job in self.jobs if job.asker == asker), None):
            self.running = job
            await self._run(job, worker)
            self.running = None
        self._turns.remove(asker)
        if any(job.asker == asker for job in self.jobs):
            self._turns.append(asker)

    async def _run(self, job: _Job, worker: Worker) -> None:
        loop = asyncio.get_running_loop()
        began, outcome = loop.time(), worker.run(job.work)
        job.allow(BUDGETS[self.purpose])
        await asyncio.wait([outcome, job.answer], return_when=asyncio.FIRST_COMPLETED)
        if not outcome.done():
            await asyncio.wait([outcome], timeout=began + GRACE[self.purpose] - loop.time())
        if outcome.cancel() or isinstance(outcome.exception(), EOFError | OSError):
            self._dismiss()
            job.refuse(stopped())
        elif not job.answer.done():
            try:
                job.answer.set_result(outcome.result().unwrap())
            except Exception as error:
                job.answer.set_exception(error)

    def _dismiss(self) -> None:
        if self._worker:
            self._worker.end()
            self._worker = None
