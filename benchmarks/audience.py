"""Everyone votes within two seconds, at 30 and at 300, beside a server that only relays."""

import asyncio
import json
import random
import time

import uvloop
from client import Watchers, connect, fresh_server, percentiles, processor_seconds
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

    cast = counted = 0
    while turn := view["turn"]:
        if (ballot := view["audience"]["vote"]) and ballot["open"]:
            await asyncio.gather(*(vote(token, ballot["ballot"], False) for token in phones))
            view = await http.post(path + "/settings", {}, room.organiser)
            cast, counted = (
                cast + people,
                counted + int(view["audience"]["vote"]["text"].split()[0]),
            )
            view = await http.post(
                path + "/close-vote", {"ballot": ballot["ballot"]}, room.organiser
            )
            await asyncio.sleep(0.1)
            continue
        watchers.expect(mark=b'"frames":[{')
        body = {"seq": view["seq"], "move": {"seat": turn["seat"], **plain_move(turn)}}
        began = time.perf_counter()
        view = await http.post(f"{path}/moves", body, room.tokens[turn["seat"]])
        delays.append(await watchers.all_heard - began)
    cost = processor_seconds(server.process) - used
    watchers.close()
    print(f"{people} people: {counted:,} of {cast:,} votes counted, {cost:.2f} s of processor time")
    print(f"  a move reaches them all: {percentiles(delays)}")

    with relay([json.dumps(view)]) as (_, port):
        http, watchers, delays = await connect(port), Watchers(), []
        await watchers.join(port, "X", people)
        for _ in range(90):
            watchers.expect()
            began = time.perf_counter()
            await http.post("/api/rooms/X/moves", {})
            delays.append(await watchers.all_heard - began)
        print(f"  through the relay: {percentiles(delays)}")


with fresh_server() as running:
    for size in 30, 300:
        uvloop.run(lesson(running, size))
