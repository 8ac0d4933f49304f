"""The Python side of the editions with no server, with a stand-in for the page."""

import asyncio
import json
import re
import tomllib
from functools import partial
from pathlib import Path

import pytest

from dond import embedded
from dond.boards import read_board
from dond.rooms.refusals import Refusal
from dond.rules.errors import DondError
from tests.service.inside import Inside

ROOT = Path(__file__).parent.parent


class Page:
    """Its thinker takes so many seconds over each job."""

    def __init__(self, seconds):
        self.seconds, self.jobs = seconds, []

    async def __call__(self, job, given):
        self.jobs.append(job)
        if job != "think":
            return "{}"
        await asyncio.sleep(self.seconds)
        return embedded.think(*json.loads(given))


@pytest.fixture
def run():
    inside = Inside()
    yield inside.run
    inside.loop.close()


def test_a_computers_move_goes_before_a_review_which_then_starts_again(run):
    page, order = Page(5), []
    thinker = embedded.SecondWorker(page)

    async def think(purpose, after):
        await asyncio.sleep(after)
        order.append(await thinker.think(partial(str, purpose), purpose, ""))

    async def both():
        await asyncio.gather(think("study", 0), think("move", 1))

    run(both())
    assert order == ["move", "study"]
    assert page.jobs.count("stopThinking") == 1


def test_work_past_its_budget_is_stopped_and_refused(run):
    page = Page(embedded.BUDGETS["hint"] + 1)
    with pytest.raises(Refusal, match="too long"):
        run(embedded.SecondWorker(page).think(int, "hint", ""))
    assert page.jobs[-1] == "stopThinking"


def test_a_refusal_crosses_from_the_second_worker(run):
    with pytest.raises(DondError, match="no prizes"):
        run(embedded.SecondWorker(Page(0)).think(partial(read_board, b"", "x"), "study", ""))


def test_the_page_runs_the_versions_that_are_tested():
    locked = tomllib.loads((ROOT / "uv.lock").read_text("utf-8"))["package"]
    wheels = dict(re.findall(r"^(\S+)==(\S+)", (ROOT / "scripts/web/wheels.txt").read_text(), re.M))
    del wheels["numpy"]
    assert wheels.items() <= {(each["name"], each["version"]) for each in locked}
