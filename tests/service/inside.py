"""The service with no shell: no socket, thread or file, and a clock that never waits."""

import asyncio
import json
import pickle
from contextlib import ExitStack, contextmanager
from random import Random

import httpx

from dond.rooms.refusals import Refusal
from dond.service.exchange import Request
from dond.service.open_room import Surroundings
from dond.service.service import Service, watching
from dond.words.language import find_language
from tests.serving import Server


class Loop(asyncio.BaseEventLoop):
    """Where another loop would sleep until something is due, this one moves its clock."""

    def __init__(self):
        super().__init__()
        self.now, self._selector = 0.0, self

    def time(self):
        return self.now

    def select(self, seconds):
        assert seconds is not None, "It waits for something that will never happen."
        self.now += seconds

    def _process_events(self, events):
        pass


class Memory:
    """A store. Each write takes a moment, so that changes can meet."""

    def __init__(self):
        self.logs, self.spare_keys, self.full = {}, {}, False
        self.pictures = {}

    @property
    def rooms(self):
        return len(self.logs)

    async def has(self, code):
        return code in self.logs

    async def read(self, code):
        return list(self.logs.get(code, ()))

    async def append(self, code, rev, lines):
        await self.check()
        assert rev == len(self.logs.setdefault(code, []))
        self.logs[code] += lines

    async def keep_pictures(self, code, pictures):
        await self.check()
        self.pictures[code] = pictures

    async def picture(self, code, fingerprint):
        return self.pictures.get(code, {}).get(fingerprint)

    async def delete(self, code):
        await self.check()
        del self.logs[code]

    async def check(self):
        await asyncio.sleep(0.001)
        if self.full:
            raise Refusal("storage", "The disk is full.")

    def spare_key(self, code):
        return self.spare_keys.get(code)

    def destroy_spare_key(self, code):
        self.spare_keys.pop(code, None)


class Thinker:
    """Takes so many seconds, and then refuses if it has a refusal."""

    def __init__(self):
        self.seconds, self.refusal, self.asked, self.dropped = 0, None, [], 0

    async def think(self, work, purpose, asker):
        self.asked.append(purpose)
        try:
            await asyncio.sleep(self.seconds)
        except asyncio.CancelledError:
            self.dropped += 1
            raise
        if self.refusal:
            raise self.refusal
        return pickle.loads(pickle.dumps(work))()


class Inside(httpx.BaseTransport):
    """Used as a `Server` is. Every refusal must be one that its route lists."""

    room, replay = Server.room, Server.replay

    def __init__(self, more_routes=()):
        self._more_routes = more_routes
        self.loop, self.store, self.thinker, self.chance = Loop(), Memory(), Thinker(), Random(1)
        self.http = httpx.Client(base_url="http://inside/", transport=self, trust_env=False)
        self.service, self._screens = self._new_service(), ExitStack()

    def run(self, awaitable):
        return self.loop.run_until_complete(awaitable)

    def wait(self, seconds):
        self.run(asyncio.sleep(seconds))

    @contextmanager
    def watching(self, room, language=None, token=None):
        """Gives a list that grows with each view."""
        heard, open_room = [], self.run(self.service.rooms.find(room.code))

        def screen(view):
            heard.append(view and json.loads(view))

        with ExitStack() as socket:
            watched = watching(open_room, screen, find_language(language))
            identify = self._in_the_loop(socket.enter_context, watched)
            if token:
                self._in_the_loop(identify, token)
            try:
                yield heard
            finally:
                self._in_the_loop(socket.close)

    def watch(self, *args, **named):
        return self._screens.enter_context(self.watching(*args, **named))

    def everyone_leaves(self):
        self._screens.close()

    def restart(self):
        self.stop()
        self.service = self._new_service()

    def stop(self):
        self.everyone_leaves()
        self.service.rooms.close()
        self.wait(0)

    def handle_request(self, sent):
        token = sent.headers.get("authorization", "").removeprefix("Bearer ")
        request = Request(sent.method, sent.url.path, dict(sent.url.params), token, sent.read())
        content, media_type, status = self.run(self.service.answer(request))
        if status != 200 and (code := json.loads(content)["error"]["code"]) != "no_route":
            assert code in self.service.find_route(request.method, request.path)[0].refusals
        return httpx.Response(status, content=content, headers={"Content-Type": media_type})

    def _in_the_loop(self, function, *args):
        async def call():
            return function(*args)

        return self.run(call())

    def _new_service(self):
        return Service(Surroundings(self.store, self.thinker, self.chance), self._more_routes)
