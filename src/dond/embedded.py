"""The service in a browser's worker, on that browser's storage. page/js/embedded is the other side.

Only text crosses between the two. What is slow is done by a second worker, which the page starts
when it is first needed and ends when its work is no longer wanted.
"""

import asyncio
import json
import pickle
import warnings
from base64 import b64decode, b64encode
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import ExitStack
from functools import partial
from random import SystemRandom
from typing import Any, TypeAlias
from urllib.parse import parse_qsl, urlsplit

from dond.rooms.refusals import Refusal
from dond.rules.errors import DondError
from dond.rules.message import msg
from dond.service.exchange import Request
from dond.service.open_room import Surroundings
from dond.service.service import Service, watching
from dond.service.thinker import Purpose, Thought, stopped, too_long
from dond.words.language import find_language
from dond.words.spreadsheet import XLSX

# Takes a job's name and its arguments as JSON. Gives {"value": ...} or {"fault": ...} as JSON.
Page: TypeAlias = Callable[[str, str], Awaitable[str]]

# In seconds, once the second worker is ready. Python is a few times slower in a browser.
BUDGETS: dict[Purpose, float] = {"move": 8, "hint": 30, "study": 90}
IDLE = 120.0


class PageFault(Exception):
    pass


async def _ask(page: Page, job: str, *arguments: object) -> Any:
    outcome = json.loads(await page(job, json.dumps(arguments)))
    if "fault" in outcome:
        raise PageFault(outcome["fault"])
    return outcome.get("value")


class Shelf:
    """A `Store`, in the page."""

    rooms = 0  # Only the browser's own quota limits them.

    def __init__(self, page: Page) -> None:
        self._page = page

    async def has(self, code: str) -> bool:
        return bool(await self.read(code))

    async def read(self, code: str) -> list[str]:
        return list(await self._do("read", code))

    async def append(self, code: str, rev: int, lines: Sequence[str]) -> None:
        await self._do("append", code, rev, lines)

    async def keep_pictures(self, code: str, pictures: Mapping[str, str]) -> None:
        await self._do("keepPictures", code, pictures)

    async def picture(self, code: str, fingerprint: str) -> str | None:
        found: str | None = await self._do("picture", code, fingerprint)
        return found

    async def delete(self, code: str) -> None:
        await self._do("delete", code)
        await self.keep_pictures(code, {})

    async def check(self) -> None:
        await self.read("")

    def spare_key(self, code: str) -> None:
        """Only a server's owner can cut one."""

    def destroy_spare_key(self, code: str) -> None:
        pass

    async def _do(self, job: str, *arguments: object) -> Any:
        try:
            return await _ask(self._page, job, *arguments)
        except PageFault:  # The page says why, and what can be done.
            unsaved = msg("This browser's storage cannot be used, so nothing has changed.")
            raise Refusal("storage", unsaved) from None


class SecondWorker:
    """A `Thinker`. It does one job at a time, and a computer's move displaces any other."""

    def __init__(self, page: Page) -> None:
        self._page, self._turn = page, asyncio.Lock()
        self._running: tuple[Purpose, asyncio.Task[Any]] | None = None

    async def think(self, work: Callable[[], Thought], purpose: Purpose, asker: str) -> Thought:
        if purpose == "move" and self._running and self._running[0] != "move":
            self._running[1].cancel()
        while True:
            async with self._turn:
                job = asyncio.create_task(self._run(work, purpose))
                self._running = purpose, job
                try:
                    await asyncio.wait([job])
                finally:
                    self._running = None
                    job.cancel()
            if not job.cancelled():  # If it was, it goes again after the move.
                return job.result()

    async def _run(self, work: Callable[[], Thought], purpose: Purpose) -> Thought:
        try:
            await _ask(self._page, "wakeThinker")
            async with asyncio.timeout(BUDGETS[purpose]):
                outcome = _unpack(await _ask(self._page, "think", _pack(work)))
        except (TimeoutError, asyncio.CancelledError) as stop:
            await _ask(self._page, "stopThinking")
            if isinstance(stop, TimeoutError):
                raise too_long() from None
            raise
        except PageFault:
            raise stopped() from None
        if isinstance(outcome, DondError):
            raise outcome
        thought: Thought = outcome
        return thought


def think(packed: str) -> str:
    """In the second worker. A package that it lacks is named, for the page to bring."""
    warnings.filterwarnings("ignore", "chardet ")  # The build leaves out its statistics.
    try:
        outcome = {"value": _pack(_unpack(packed)())}
    except DondError as error:
        outcome = {"value": _pack(error)}
    except ModuleNotFoundError as error:
        outcome = {"lacks": str(error.name)}
    return json.dumps(outcome)


class Embedded:
    """What the page calls. It numbers each request and each screen."""

    def __init__(self, page: Page) -> None:
        self._service = Service(Surroundings(Shelf(page), SecondWorker(page), SystemRandom()))
        self._asking: dict[str, asyncio.Event] = {}
        self._screens: dict[str, ExitStack] = {}
        self._identify: dict[str, Callable[[str], None]] = {}

    async def answer(self, number: str, method: str, url: str, token: str, body: bytes) -> str:
        """`url` is from /api on."""
        gone, parts = self._asking.setdefault(number, asyncio.Event()), urlsplit(url)

        async def left() -> None:
            await gone.wait()

        query = dict(parse_qsl(parts.query))
        request = Request(method, parts.path, query, token, bytes(body), gone=left)
        self._service.rooms.let_idle_ones_go(IDLE)
        try:
            content, kind, status = await self._service.answer(request)
        finally:
            self._asking.pop(number, None)
        if kind == XLSX:
            return json.dumps({"status": status, "base64": b64encode(content).decode()})
        return json.dumps({"status": status, "text": content.decode()})

    async def watch(
        self, number: str, code: str, language: str, screen: Callable[[str | None], None]
    ) -> None:
        socket = self._screens[number] = ExitStack()
        try:
            open_room = await self._service.rooms.find(code)
        except DondError:
            screen(None)
            return
        if number in self._screens:
            watched = watching(open_room, partial(screen), find_language(language))  # To be hashed.
            self._identify[number] = socket.enter_context(watched)

    def identify(self, number: str, token: str) -> None:
        if identify := self._identify.pop(number, None):
            identify(token)

    def leave(self, number: str) -> None:
        """For a request that is no longer waited for, or a screen that has gone."""
        self._identify.pop(number, None)
        if number in self._asking:
            self._asking[number].set()
        if number in self._screens:
            self._screens.pop(number).close()


def _pack(thing: object) -> str:
    return b64encode(pickle.dumps(thing)).decode()


def _unpack(packed: str) -> Any:
    return pickle.loads(b64decode(packed))
