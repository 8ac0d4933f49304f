"""Everyone votes within two seconds, at 30 and at 300, beside a server that only relays.

python benchmarks/audience.py [PEOPLE ...]
"""

import asyncio
import random
import sys
import time

import uvloop
from client import Watchers, as_sent, connect, fresh_server, percentiles, processor_seconds
from relay import relay

from tests.serving import plain_move


async def lesson(server, people):
    room = server.room("show", settings={"audience": True}, options={"laps": 2})
    path, http, watchers = f"/api/rooms/{room.code}", await connect(server.port), Watchers()
    phones = {f"{number:024}": await connect(server.port) for number in range(people)}
    for token, phone in phones.items():
        await phone.post(f"{path}/audience", {"name": token, "token": token})
    await watchers.join(server.port, room.code, people)
    view, delays, used = room.view, [], processor_seconds(server.process)

    async def vote(token, ballot, deal):
        await asyncio.sleep(random.uniform(0, 2))
        await phones[token].post(f"{path}/votes", {"ballot": ballot, "deal": deal}, token)

    views, cast, counted = [], 0, 0
    while turn := view["turn"]:
        if (ballot := view["audience"]["vote"]) and ballot["open"]:
            await asyncio.gather(*(vote(token, ballot["ballot"], False) for token in phones))
            closing = {"ballot": ballot["ballot"]}
            view = await http.post(f"{path}/close-vote", closing, room.organiser)
            cast, counted = cast + people, counted + view["audience"]["vote"]["no_deal"]
            await asyncio.sleep(0.1)
            continue
        watchers.expect(mark=b'"frames":[{')
        body = {"seq": view["seq"], "move": {"seat": turn["seat"], **plain_move(turn)}}
        began = time.perf_counter()
        view = await http.post(f"{path}/moves", body, room.tokens[turn["seat"]])
        delays.append(await watchers.all_heard - began)
        views.append(as_sent(view))
    cost = processor_seconds(server.process) - used
    watchers.close()
    print(f"{people} people: {counted:,} of {cast:,} votes counted, {cost:.2f} s of processor time")
    print(f"  a move reaches them all: {percentiles(delays)}")

    with relay(views) as (_, port):
        http, watchers, delays = await connect(port), Watchers(), []
        await watchers.join(port, "X", people)
        for _ in views:
            watchers.expect()
            began = time.perf_counter()
            await http.post("/api/rooms/X/moves", {})
            delays.append(await watchers.all_heard - began)
        print(f"  through the relay: {percentiles(delays)}")


with fresh_server() as running:
    for size in map(int, sys.argv[1:] or (30, 300)):
        uvloop.run(lesson(running, size))
