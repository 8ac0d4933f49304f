"""A room in memory. Each change is decided, then stored, and only then told."""

import asyncio
from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple, TypeAlias

from dond.rooms.automatic import follow
from dond.rooms.commands import Entries
from dond.rooms.entries import Entry
from dond.rooms.entries.votes import MemberJoined, Voted
from dond.rooms.growth import check_space
from dond.rooms.log import Step, to_line
from dond.rooms.pace import Showing
from dond.rooms.refusals import Refusal
from dond.rooms.room import Room
from dond.rooms.schedule import Due, Moment, position
from dond.rules.message import Message, msg
from dond.rules.moves import Move
from dond.service.alarm import Alarm
from dond.service.screens import Screens, Views
from dond.service.store import Store
from dond.service.thinker import Thinker
from dond.words.language import ENGLISH, Language

# So many of these come at once that screens hear of them only every so many seconds.
CROWD, CROWD_GAP = (MemberJoined, Voted), 0.25

Decide: TypeAlias = Callable[[Room], Entries]


class Surroundings(NamedTuple):
    """What a shell gives the service. Its clock is the event loop's."""

    store: Store
    thinker: Thinker
    chance: Random


class Changed(NamedTuple):
    room: Room
    views: Views


Promised: TypeAlias = asyncio.Future[Changed]
Accepted: TypeAlias = list[tuple[Promised, Room]]  # Each with the room after its own change.


class OpenRoom:
    def __init__(self, room: Room, size: int, surroundings: Surroundings) -> None:
        self._store, thinker, self._chance = surroundings
        self._size = size  # Of its log, in bytes.
        self._loop = asyncio.get_running_loop()
        self.used = self._loop.time()
        self.screens = Screens()
        self._moment = Moment.of(room, self.used)
        self._alarm = Alarm(room.code, thinker, self._make_due_move, self._failed)
        self._asked: list[tuple[Decide, Language, Promised]] = []
        self._storing: asyncio.Future[None] | None = None
        self._note: Message | None = None  # To go with the next view.
        self._crowd_timer: asyncio.TimerHandle | None = None
        self._closed = False
        self._alarm.set(self._moment.due)

    @property
    def room(self) -> Room:
        return self._moment.room

    @property
    def idle_for(self) -> float:
        busy = self.screens or self._storing or self._alarm.is_moving
        return 0 if busy else self._loop.time() - self.used

    @property
    def showing(self) -> Showing:
        return self._moment.timeline.showing(self._loop.time())

    def count_heads(self) -> None:
        """After a screen has come, gone, or said whose it is."""
        before = self._moment
        self._reach(before.attended(self._loop.time(), self.screens.devices))
        if before.unattended != self._moment.unattended and self.room.match is None:
            self._tell(self._moment)
        elif self.room.settings.everyone and bool(before.due) != bool(self._moment.due):
            self._tell_soon()  # The clock has stopped, or started.

    def present(self) -> Views:
        """For a screen that has seen nothing so far."""
        return Views(self._moment.at(self._loop.time(), "jump"))

    def change(self, decide: Decide, language: Language = ENGLISH) -> Promised:
        """Changes asked for while one is being stored are stored together, after it.

        No caller does the storing, so one who gives up cannot cut it short.
        """
        answer: Promised = self._loop.create_future()
        self._asked.append((decide, language, answer))
        self._decide()
        return answer

    def hurry(self) -> None:
        self._reach(self._moment.hurried(self._loop.time()))
        self._tell(self._moment)

    async def delete(self) -> None:
        while self._storing:
            await asyncio.wait([self._storing])
        if not self._closed:  # Two deletions may come together.
            self._storing = asyncio.ensure_future(self._store.delete(self.room.code))
            self._storing.add_done_callback(self._deleted)
            await asyncio.shield(self._storing)

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            self._alarm.close()
            self.screens.say_goodbye()

    def _decide(self) -> None:
        if self._storing or not self._asked:
            return
        asked, self._asked = self._asked, []
        room, accepted, steps = self.room, [], list[Step]()
        for decide, language, answer in asked:
            try:
                if self._closed:
                    raise Refusal("no_room", msg("The room has been closed."))
                entries = decide(room)
                check_space(room, self._size, entries)
                steps += follow(room, entries, self._chance, language)
            except Exception as error:
                _answer([(answer, room)], error)
            else:
                room = steps[-1].room if steps else room
                accepted.append((answer, room))
        if not steps:
            _answer(accepted, self.present())
            return
        lines = [to_line(step.entry) for step in steps]
        self._storing = asyncio.ensure_future(
            self._store.append(room.code, self.room.rev + 1, lines)
        )
        self._storing.add_done_callback(
            partial(self._stored, steps, sum(map(len, lines)), accepted)
        )

    def _stored(
        self, steps: list[Step], size: int, accepted: Accepted, storing: asyncio.Future[None]
    ) -> None:
        note, self._note, self._storing = self._note, None, None
        try:
            storing.result()
            self._size, self.used = self._size + size, self._loop.time()
            self._reach(self._moment.after(steps, self.used, note))
            crowd = all(isinstance(step.entry, CROWD) for step in steps)
            _answer(accepted, self._tell_soon() if crowd else self._tell(self._moment))
        except Exception as error:
            _answer(accepted, error)
        self._decide()

    def _deleted(self, deleting: asyncio.Future[None]) -> None:
        self._storing = None
        if not deleting.exception():
            self.close()
        self._decide()

    def _reach(self, moment: Moment) -> None:
        self._moment = moment
        self._alarm.set(None if self._closed else moment.due)

    def _tell(self, moment: Moment) -> Views:
        if self._crowd_timer:
            self._crowd_timer.cancel()
            self._crowd_timer = None
        self.screens.show(views := Views(moment))
        return views

    def _tell_soon(self) -> Views:
        self._crowd_timer = self._crowd_timer or self._loop.call_later(
            CROWD_GAP, lambda: self._tell(self._moment.at(self._loop.time()))
        )
        return Views(self._moment)

    async def _make_due_move(self, move: Move | Entry, due: Due, note: Message | None) -> None:
        def decide(room: Room) -> Entries:
            if position(room) != due.position:
                return []
            self._note = note
            return [due.move.entry(move)]

        await self.change(decide)

    def _failed(self, trouble: Message | str) -> None:
        self._reach(self._moment.failed(self._loop.time(), trouble))
        self._tell(self._moment)


def _answer(accepted: Accepted, outcome: Views | Exception) -> None:
    for answer, room in accepted:
        if answer.done():  # Its caller has given up.
            continue
        if isinstance(outcome, Exception):
            answer.set_exception(outcome)
        else:
            answer.set_result(Changed(room, outcome))
