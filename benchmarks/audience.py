"""Everyone votes within two seconds, at 30 and at 300, beside a server that only relays.

First as a lesson, whose organiser closes each vote, and then as Everyone at once.

python benchmarks/audience.py [PEOPLE ...]
"""

import asyncio
import random
import sys
import time

import uvloop
from client import Watchers, as_sent, connect, fresh_server, percentiles, processor_seconds
from relay import relay

from tests.everyone import Party
from tests.serving import plain_move

SHOWN = b'"cue":"answers"'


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
    await through_the_relay(views, people)


async def everyone_at_once(server, people):
    """The time is from the sending of the last answer, which closes the vote."""
    names = [f"Player {number}" for number in range(people)]
    party = Party(server, names, board="us", options={"laps": 2}, settings={"fast": True})
    room, watchers = party.room, Watchers()
    phones = {token: await connect(server.port) for token in party.tokens.values()}
    await watchers.join(server.port, room.code, people)
    views, delays, cast, counted, used = [], [], 0, 0, processor_seconds(server.process)
    watchers.sockets[0].heard = _also(watchers.sockets[0].heard, views)

    async def vote(token, body, within=2):
        await asyncio.sleep(random.uniform(0, within))
        await phones[token].post(f"/api/rooms/{room.code}/votes", body, token)

    while (view := room.view)["turn"]:
        if (ballot := view["audience"]["vote"]) and ballot["open"]:
            body = {"ballot": ballot["ballot"], "answer": ballot["answers"][1]["value"]}
            *others, last = phones
            await asyncio.gather(*(vote(token, body) for token in others))
            counted += int(party.ballot["text"].split()[0])
            watchers.expect(mark=SHOWN)
            began = time.perf_counter()
            await vote(last, body, within=0)
            delays.append(await asyncio.wait_for(watchers.all_heard, 10) - began)
            cast, counted = cast + people, counted + 1
        elif view["everyone"]["chooser"]:
            party.choose()
        else:
            room.organise("hurry")
            await asyncio.sleep(1)
        await asyncio.sleep(0.02)
    cost = processor_seconds(server.process) - used
    watchers.close()
    print(
        f"{people} players: {counted:,} of {cast:,} answers counted, {cost:.2f} s of processor time"
    )
    print(f"  the answers reach them all: {percentiles(delays)}")
    await through_the_relay(views, people)


def _also(heard, shown):
    """Keeps the views that show answers, for the relay to send."""

    def hear(text):
        heard(text)
        if SHOWN in text:
            shown.append(text.decode())

    return hear


async def through_the_relay(views, people):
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
        uvloop.run(everyone_at_once(running, size))
