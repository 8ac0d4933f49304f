"""A room in memory. Each change is decided, then stored, and only then told."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, TypeAlias

from dond.rooms import automatic
from dond.rooms.growth import check_space
from dond.rooms.log import Entry, apply
from dond.rooms.pace import CUES, Pace, Timeline, pace
from dond.rooms.refusals import Refusal
from dond.rooms.room import Room
from dond.rooms.store import Store
from dond.rooms.thinking import think

RETRY = 5.0
QUIET = ("play_along", "vote")  # So many come at once that screens hear only now and then.
QUIET_GAP = 0.25

Cue: TypeAlias = Literal["hurry", "jump", "ring", "split"]
Decide: TypeAlias = Callable[[Room], Sequence[Entry]]
Watcher: TypeAlias = Callable[[bytes | None], None]  # Takes each view, or None for goodbye.

logger = logging.getLogger("dond")


class Played(NamedTuple):
    room: Room  # Just after a move.
    pace: Pace


Render: TypeAlias = Callable[["Host", Sequence[Played], Cue | None], bytes]


class Changed(NamedTuple):
    room: Room
    view: bytes | None  # What the screens were sent, if they were sent anything.


class Host:
    def __init__(self, room: Room, size: int, store: Store, render: Render) -> None:
        self.room, self._store, self._render = room, store, render
        self._size = size  # Of its log, in bytes.
        self.watchers: set[Watcher] = set()
        self.timeline = Timeline()
        self.trouble: str | None = None  # Why a computer is not moving.
        self.deadline: float | None = None  # Of the turn timer.
        self._loop = asyncio.get_running_loop()
        self.used = self._waiting_since = self._loop.time()
        self._asked: list[tuple[Decide, asyncio.Future[Changed]]] = []
        self._storing = asyncio.Lock()
        self._alarm: asyncio.TimerHandle | None = None
        self._murmur: asyncio.TimerHandle | None = None
        self._moving: set[asyncio.Task[None]] = set()
        self._closed = False
        self._set_alarm()

    def view(self) -> bytes:
        return self._render(self, (), "jump")

    def ms_until(self, moment: float) -> int:
        return max(0, round((moment - self._loop.time()) * 1000))

    @property
    def idle_for(self) -> float:
        busy = self.watchers or self._storing.locked() or self._moving
        return 0 if busy else self._loop.time() - self.used

    async def change(self, decide: Decide) -> Changed:
        """Changes asked for while one is being stored go to the disk together, after it."""
        answer: asyncio.Future[Changed] = self._loop.create_future()
        self._asked.append((decide, answer))
        async with self._storing:
            if not answer.done():
                await self._commit()
        return answer.result()

    def hurry(self) -> None:
        self.timeline.hurry(self._loop.time())
        self._set_alarm()
        self._tell((), "hurry")

    async def delete(self) -> None:
        async with self._storing:
            if not self._closed:  # Two deletions may come together.
                await self._store.delete(self.room.code)
            self.close()

    def close(self) -> None:
        self._closed = True
        self._set_alarm()
        for watcher in list(self.watchers):
            watcher(None)

    async def _commit(self) -> None:
        asked, self._asked = self._asked, []
        room, accepted = self.room, []
        steps: list[tuple[Entry, Room]] = []
        for decide, answer in asked:
            try:
                if self._closed:
                    raise Refusal("no_room", "The room has been closed.")
                entries = decide(room)
                check_space(room, self._size, entries)
                steps += _follow(room, entries)
            except Exception as error:
                answer.set_exception(error)
            else:
                room = steps[-1][1] if steps else room
                accepted.append((answer, room))
        try:
            if steps:
                entries = [each for each, _ in steps]
                self._size += await self._store.append(room.code, self.room.rev + 1, entries)
            view = self._publish(steps) if steps else None
        except Exception as error:
            for answer, _ in accepted:
                answer.set_exception(error)
        else:
            for answer, after in accepted:
                answer.set_result(Changed(after, view))

    def _publish(self, steps: list[tuple[Entry, Room]]) -> bytes | None:
        before, now = self.room, self._loop.time()
        self.room, self.trouble, self.used = steps[-1][1], None, now
        if all(entry["kind"] in QUIET for entry, _ in steps):
            if self._murmur is None:
                self._murmur = self._loop.call_later(QUIET_GAP, self._tell, (), None)
            return None
        played: list[Played] = []
        cue: Cue | None = None
        for entry, room in steps:
            if entry["kind"] in ("take_back", "end", "back_to_lobby"):
                played, cue = [], "jump"
                self.timeline.catch_up(now)
            elif entry["kind"] in ("ring", "close_ballot"):
                cue = "ring" if entry["kind"] == "ring" else "split"
                self.timeline.add(now, Pace(0, CUES[cue], 0))
            elif entry["kind"] == "move":
                if not played and not entry.get("automatic"):  # Their screen has caught up.
                    self.timeline.catch_up(now)
                played.append(Played(room, pace(room)))
                self.timeline.add(now, played[-1].pace)
        if _waiting_for(before) != _waiting_for(self.room):
            self._waiting_since = now
        self._set_alarm()
        return self._tell(played, cue)

    def _tell(self, played: Sequence[Played], cue: Cue | None) -> bytes:
        if self._murmur:
            self._murmur.cancel()
            self._murmur = None
        view = self._render(self, played, cue)
        for watcher in self.watchers:
            watcher(view)
        return view

    def _set_alarm(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = self.deadline = None
        if not self._closed and (later := automatic.later(self.room)):
            due = max(self.timeline.busy_until, self._waiting_since) + later.seconds
            self.deadline = due if later.timer else None
            self._alarm = self._loop.call_at(due, self._ring, later)

    def _ring(self, later: automatic.Later) -> None:
        task = asyncio.create_task(self._move(later, _waiting_for(self.room)))
        self._moving.add(task)
        task.add_done_callback(self._moving.discard)

    async def _move(self, later: automatic.Later, wanted: object) -> None:
        try:
            move = await (think if later.solves else asyncio.to_thread)(later.move)
            entry = automatic.made(move)
            await self.change(lambda room: [entry] if _waiting_for(room) == wanted else [])
        except Exception as error:
            if self._closed:
                return
            logger.error("Room %s: an automatic move failed: %r", self.room.code, error)
            failed = "A computer player has failed. The organiser can move for it."
            self.trouble = str(error) if isinstance(error, Refusal) else failed
            self._waiting_since = self._loop.time() + RETRY
            self._set_alarm()
            self._tell((), None)


def _follow(room: Room, entries: Sequence[Entry]) -> list[tuple[Entry, Room]]:
    """These entries and all that follow from them at once, each with the room after it."""
    steps = []
    for entry in entries:
        room = apply(room, entry)
        steps.append((entry, room))
    while steps and (following := automatic.at_once(room)):
        room = apply(room, following)
        steps.append((following, room))
    return steps


def _waiting_for(room: Room) -> object:
    """While this stays the same, so does the move that is due, and its clock runs on."""
    turn = room.turn
    seat = room.seats[turn.seat] if turn and turn.seat is not None else None
    return room.seq, len(room.past), seat, room.waits, room.playing_out, room.settings.timer
