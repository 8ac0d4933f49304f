"""Write, then tell: a room in memory, on a real store."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from dond.rooms import automatic, host
from dond.rooms.house import House
from dond.rooms.log import entry, fold
from dond.rooms.refusals import Refusal
from dond.rooms.store import Store
from dond.server.routes.contract import planned
from tests.web.database import unwritable

PICK = entry("move", move={"type": "pick", "seat": 1, "case": 1})


@pytest.fixture
def run(tmp_path):
    """Runs a scenario on a started duel, in a thread, since Playwright may own this one's loop."""

    async def main(scenario):
        with closing(House(Store(tmp_path), lambda host, *_: str(host.room.seq))) as house:
            seats = [entry("join", name=name, device=name) for name in ("Ann", "Bo")]
            duel = await house.open_room(planned({"mode": "duel"}), "boss", seats)
            await duel.change(lambda _: [entry("start")])
            try:
                await asyncio.wait_for(scenario(house, duel), 20)
            finally:
                house.send_everyone_home()

    with ThreadPoolExecutor(1) as thread:
        yield lambda scenario: thread.submit(asyncio.run, main(scenario)).result()


async def eventually(duel, condition):
    told = asyncio.Event()
    duel.watchers.add(lambda _: told.set())
    while not condition():
        told.clear()
        await told.wait()


def test_a_change_is_in_the_database_before_anyone_hears_of_it(run):
    async def scenario(house, duel):
        code, stored = duel.room.code, []
        duel.watchers.add(lambda _: stored.append(fold(code, house.store.entries(code))))
        changed = await duel.change(lambda _: [PICK])
        assert stored == [changed.room]
        assert changed.room.seq == 1

    run(scenario)


def test_changes_that_arrive_together_are_decided_in_order_and_a_refusal_spoils_none(run):
    async def scenario(house, duel):
        def pick(room):
            room.check_seq(0)
            return [PICK]

        def title(text):
            return lambda _: [entry("settle", settings={"title": text})]

        asked = map(duel.change, [title("One"), pick, pick, title("Two")])
        answers = await asyncio.gather(*asked, return_exceptions=True)
        assert [isinstance(each, Refusal) for each in answers] == [False, False, True, False]
        assert (duel.room.seq, duel.room.settings.title) == (1, "Two")
        assert fold(duel.room.code, house.store.entries(duel.room.code)) == duel.room

    run(scenario)


def test_a_computer_that_cannot_save_says_so_and_tries_again(run, tmp_path, monkeypatch):
    monkeypatch.setattr(automatic, "THINKING", 0)
    monkeypatch.setattr(host, "RETRY", 0.01)

    async def scenario(house, duel):
        await duel.change(lambda _: [entry("hand", name="Bo", character="television")])
        with unwritable(tmp_path):
            await eventually(duel, lambda: duel.trouble)
            assert "the disk is full" in duel.trouble
            assert duel.room.seq == 0
        await eventually(duel, lambda: duel.room.seq)
        assert duel.trouble is None

    run(scenario)


def test_the_timer_runs_on_through_other_changes_stops_for_a_pause_and_then_moves(run):
    async def scenario(house, duel):
        await duel.change(lambda _: [entry("settle", settings={"timer": 600})])
        deadline = duel.deadline
        await duel.change(lambda _: [entry("come_late", name="Xi", device="Xi")])
        assert duel.deadline == deadline
        await duel.change(lambda _: [entry("pause", paused=True)])
        assert duel.deadline is None
        await duel.change(lambda _: [entry("pause", paused=False)])
        assert duel.deadline > deadline
        await duel.change(lambda _: [entry("settle", settings={"timer": 0.01})])
        await eventually(duel, lambda: duel.room.seq)
        assert duel.room.match.moves[0].type == "pick"

    run(scenario)


def test_an_idle_room_leaves_memory_unless_watched_and_comes_back_the_same(run):
    async def scenario(house, duel):
        code = duel.room.code
        duel.watchers.add(lambda _: None)
        house.let_idle_rooms_go(0)
        assert code in house.hosts
        duel.watchers.clear()
        house.let_idle_rooms_go(-1)
        assert code not in house.hosts
        first, second = await asyncio.gather(house.find(code), house.find(code.lower()))
        assert first is second
        assert first.room == duel.room

    run(scenario)
