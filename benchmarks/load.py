"""500 rooms of kitty, each with a stage and three phones, beside a server that only relays.

python benchmarks/load.py [steady] [flat-out] [start-up]
"""

import asyncio
import gc
import json
import resource
import sqlite3
import statistics
import sys
import time
from contextlib import closing

import uvloop
from client import (
    Watchers,
    connect,
    fresh_server,
    peak_megabytes,
    percentiles,
    processor_seconds,
)
from relay import relay

from dond.rooms.store import FILE
from tests.serving import plain_move

ROOMS, SOCKETS, STEADY_SECONDS, BURST_SECONDS = 500, 4, 70, 5


class Room:
    async def open(self, port, view=None):
        """Given a first view, it is a room on the relay, which needs no opening."""
        self.http, self.watchers = await connect(port), Watchers()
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
        self.watchers.expect()
        began = time.perf_counter()
        if turn := self.view["turn"]:
            body = {"seq": self.view["seq"], "move": {"seat": turn["seat"], **plain_move(turn)}}
            self.view = await self.post("moves", body, self.tokens[turn["seat"]])
        else:
            self.view = await self.post("rematch", {}, self.organiser)
        return await self.watchers.all_heard - began


async def open_rooms(port, view=None):
    return [await Room().open(port, view) for _ in range(ROOMS)]


async def one_match(port):
    """Its views, for the relay to send: the same messages, of the same sizes."""
    room, views = await Room().open(port), []
    while room.view["turn"]:
        await room.move()
        views.append(json.dumps(room.view, separators=(",", ":"), ensure_ascii=False))
    return views


async def steady(name, process, rooms):
    async def play(room, offset):
        delays = []
        for second in range(STEADY_SECONDS):
            await asyncio.sleep(began + second + offset - time.perf_counter())
            delays.append(await room.move())
        return delays

    began = time.perf_counter()
    delays = await asyncio.gather(*(play(room, at / ROOMS) for at, room in enumerate(rooms)))
    took = time.perf_counter() - began
    every = [delay for room in delays for delay in room]
    memory = f"{peak_megabytes(process):.0f} MB"
    print(f"{name}: {len(every) / took:.0f} moves/s, {percentiles(every)}, {memory}")


async def burst(process, rooms):
    """Moves a second, and microseconds of the server's processor time for each."""

    async def play(room):
        moves = 0
        while time.perf_counter() < began + BURST_SECONDS:
            await room.move()
            moves += 1
        return moves

    began, used = time.perf_counter(), processor_seconds(process)
    moves = sum(await asyncio.gather(*map(play, rooms)))
    return moves / (time.perf_counter() - began), (processor_seconds(process) - used) / moves * 1e6


async def under_load(parts):
    with fresh_server() as server:
        views = await one_match(server.port)
        print(f"A view is {statistics.mean(map(len, views)):,.0f} characters on average.")
        with relay(views) as (bare, port):
            ours = server.process, await open_rooms(server.port)
            gc.disable()  # The client's pauses are not the server's.
            if "steady" in parts:
                await steady("dond", *ours)
            theirs = bare, await open_rooms(port, json.loads(views[0]))
            if "flat-out" in parts:
                runs = [(*await burst(*ours), *await burst(*theirs)) for _ in range(5)]
                rate, cost, bare_rate, bare_cost = map(statistics.median, zip(*runs, strict=True))
                print(
                    f"flat out: dond {rate:,.0f} moves/s at {cost:.0f} µs each, the relay "
                    f"{bare_rate:,.0f} at {bare_cost:.0f} µs: {rate / bare_rate:.2f} of it"
                )
            if "steady" in parts:
                await steady("the relay", *theirs)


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
        with closing(sqlite3.connect(full.folder / FILE)) as database, database:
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
    parts = sys.argv[1:] or ["steady", "flat-out", "start-up"]
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 20_000), most))
    if {"steady", "flat-out"} & set(parts):
        uvloop.run(under_load(parts))
    if "start-up" in parts:
        start_up()


if __name__ == "__main__":
    main()
