"""Rooms of kitty, each with a stage and three phones.

steady    each room moves once a second, on dond and on a server that only relays
flat-out  each room moves as fast as it can, on the same two
cost      a move's processor time, on dond and on its first release
start-up  with no room stored, and with 10,000
"""

import argparse
import asyncio
import gc
import json
import resource
import sqlite3
import statistics
import time
from contextlib import closing
from itertools import chain
from typing import NamedTuple

import uvloop
from client import (
    Watchers,
    as_sent,
    connect,
    first_release,
    fresh_server,
    peak_megabytes,
    percentiles,
    processor_seconds,
)
from relay import relay

from tests.serving import plain_move

PARTS = "steady", "flat-out", "cost", "start-up"
SOCKETS = 4
TURN = 5  # Seconds for which one server is measured, before it is the other's turn.


class Room:
    async def open(self, port, view=None):
        """Given a first view, it is a room on the relay, which needs no opening."""
        self.port, self.http, self.watchers = port, await connect(port), Watchers()
        self.code, self.organiser, self.tokens, self.view = str(id(self)), "", [""] * 3, view
        if view is None:
            opened = await self.http.post("/api/rooms", {"mode": "kitty"})
            self.code, self.organiser = opened["code"], opened["token"]
            self.tokens = [(await self.post("seats", {"name": name}))["token"] for name in "ABC"]
            self.view = await self.post("start", {}, self.organiser)
        await self.watchers.join(port, self.code, SOCKETS)
        return self

    def post(self, path, body, token=""):
        return self.http.post(f"/api/rooms/{self.code}/{path}", body, token)

    async def move(self):
        """The seconds from sending a move until every screen has it."""
        if self.http.transport.is_closing():  # It sat idle while the other rooms were opened.
            self.http = await connect(self.port)
        self.watchers.expect()
        began = time.perf_counter()
        if turn := self.view["turn"]:
            body = {"seq": self.view["seq"], "move": {"seat": turn["seat"], **plain_move(turn)}}
            self.view = await self.post("moves", body, self.tokens[turn["seat"]])
        else:
            self.view = await self.post("rematch", {}, self.organiser)
        return await self.watchers.all_heard - began


async def open_rooms(port, count, view=None):
    return [await Room().open(port, view) for _ in range(count)]


async def one_match(port):
    """Its views, for the relay to send: the same messages, of the same sizes."""
    room, views = await Room().open(port), []
    while room.view["turn"]:
        await room.move()
        views.append(as_sent(room.view))
    return views


async def once_a_second(rooms, seconds):
    """Each move's delay. The rooms are spread evenly over the second."""

    async def play(room, offset):
        delays = []
        for second in range(seconds):
            await asyncio.sleep(began + second + offset - time.perf_counter())
            delays.append(await room.move())
        return delays

    began = time.perf_counter()
    played = await asyncio.gather(*(play(room, at / len(rooms)) for at, room in enumerate(rooms)))
    return list(chain(*played))


async def flat_out(rooms, seconds):
    """Each move's delay."""

    async def play(room):
        delays = []
        while time.perf_counter() < end:
            delays.append(await room.move())
        return delays

    end = time.perf_counter() + seconds
    return list(chain(*await asyncio.gather(*map(play, rooms))))


class Run(NamedTuple):
    delays: list[float]
    rate: float  # Moves a second.
    cost: float  # Microseconds of the server's processor time for each.


async def measure(process, rooms, pace, seconds):
    began, used = time.perf_counter(), processor_seconds(process)
    delays = await pace(rooms, seconds)
    took, used = time.perf_counter() - began, processor_seconds(process) - used
    return Run(delays, len(delays) / took, used / len(delays) * 1e6)


async def by_turns(ours, theirs, pace, turns):
    """Each server's runs. They alternate, so that the machine's moods fall on both."""
    pairs = [
        [await measure(*server, pace, TURN) for server in (ours, theirs)] for _ in range(turns)
    ]
    return zip(*pairs, strict=True)


def summary(runs):
    """Means, since pings and checkpoints fall in only some of the runs, and are a cost too."""
    rate = statistics.fmean(run.rate for run in runs)
    cost = statistics.fmean([run.cost for run in runs], [len(run.delays) for run in runs])
    return rate, cost


async def steady(name, process, rooms, seconds):
    run = await measure(process, rooms, once_a_second, seconds)
    memory = f"{peak_megabytes(process):.0f} MB"
    print(f"{name}: {run.rate:.0f} moves/s, {percentiles(run.delays)}, {memory}")


async def beside_the_relay(asked):
    with fresh_server() as server:
        views = await one_match(server.port)
        print(f"A view is {statistics.mean(map(len, views)):,.0f} characters on average.")
        with relay(views) as (bare, port):
            ours = server.process, await open_rooms(server.port, asked.rooms)
            if "steady" in asked.parts:
                await steady("dond", *ours, asked.seconds)
            theirs = bare, await open_rooms(port, asked.rooms, json.loads(views[0]))
            if "flat-out" in asked.parts:
                runs = await by_turns(ours, theirs, flat_out, asked.turns)
                (rate, cost), (bare_rate, bare_cost) = map(summary, runs)
                print(
                    f"flat out: dond {rate:,.0f} moves/s at {cost:.0f} µs each, the relay "
                    f"{bare_rate:,.0f} at {bare_cost:.0f} µs: {rate / bare_rate:.2f} of it"
                )
            if "steady" in asked.parts:
                await steady("the relay", *theirs, asked.seconds)


async def beside_the_release(asked):
    with first_release() as release, fresh_server() as today:
        both = [
            (each.process, await open_rooms(each.port, asked.rooms)) for each in (today, release)
        ]
        # Steady is first, while the rooms of both are at the same point of their matches.
        for name, pace in ("at a steady rate", once_a_second), ("flat out", flat_out):
            ours, theirs = await by_turns(*both, pace, asked.turns)
            (rate, cost), (old_rate, old_cost) = summary(ours), summary(theirs)
            ratios = [new.cost / old.cost for new, old in zip(ours, theirs, strict=True)]
            print(
                f"{name}: a move costs {cost:.0f} µs at {rate:,.0f} moves/s, and in the first "
                f"release {old_cost:.0f} µs at {old_rate:,.0f}: {cost / old_cost:.2f} of it "
                f"({min(ratios):.2f} to {max(ratios):.2f} by turn)"
            )


def start_up():
    def seconds(server):
        server.kill()
        began = time.perf_counter()
        server.start()
        server.http.get("").raise_for_status()
        return time.perf_counter() - began

    with fresh_server() as empty, fresh_server() as full:
        room = full.room("duel")
        room.until(None)
        with closing(sqlite3.connect(full.folder / "rooms.sqlite3")) as database, database:
            for code in (f"X{number}" for number in range(9_999)):
                database.execute("INSERT INTO rooms VALUES (?)", [code])
                copy = "INSERT INTO entries SELECT ?, rev, at, entry FROM entries WHERE room = ?"
                database.execute(copy, [code, room.code])
            database.commit()
            database.execute("PRAGMA wal_checkpoint(TRUNCATE)")  # As play would have done.
        runs = [(seconds(empty), seconds(full)) for _ in range(7)]
        none, many = map(statistics.median, zip(*runs, strict=True))
        print(f"from the command to the page: {none:.2f} s with no room, {many:.2f} s with 10,000")


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="*", default=PARTS, help="by default, all of them")
    parser.add_argument("--rooms", type=int, default=1_000)
    parser.add_argument("--seconds", type=int, default=70, help="of steady load")
    parser.add_argument("--turns", type=int, default=8, help=f"of {TURN} s, for each server")
    asked = parser.parse_args()
    if unknown := set(asked.parts) - set(PARTS):
        parser.error(f"there is no part called {min(unknown)}")
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 20_000), most))
    gc.disable()  # The client's pauses are not the server's.
    if {"steady", "flat-out"} & set(asked.parts):
        uvloop.run(beside_the_relay(asked))
    if "cost" in asked.parts:
        uvloop.run(beside_the_release(asked))
    if "start-up" in asked.parts:
        start_up()


if __name__ == "__main__":
    main()
