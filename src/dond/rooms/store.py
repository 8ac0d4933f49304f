"""Every room's log, in SQLite. One thread writes, and commits together whatever has queued."""

import asyncio
import json
import queue
import sqlite3
import threading
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeAlias

from dond.rooms.log import Entry
from dond.rooms.refusals import Unavailable
from dond.rules.errors import DondError

FILE = "rooms.sqlite3"
VERSION = 1
APPLICATION = int.from_bytes(b"dond")

_SCHEMA = f"""
BEGIN;
CREATE TABLE rooms (code TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE entries (
    room TEXT NOT NULL, rev INTEGER NOT NULL, at INTEGER NOT NULL, entry TEXT NOT NULL,
    PRIMARY KEY (room, rev)
) WITHOUT ROWID;
PRAGMA application_id = {APPLICATION};
PRAGMA user_version = {VERSION};
COMMIT;
"""

Write: TypeAlias = Callable[[sqlite3.Connection], Any]
Job: TypeAlias = tuple[Write, asyncio.Future[None]]


class Store:
    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE
        try:
            self._writer = _open(self.path)
            self._reader = _connect(self.path)
            (self.rooms,) = self._reader.execute("SELECT count(*) FROM rooms").fetchone()
        except sqlite3.Error as error:
            damaged = error.sqlite_errorname.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))
            advice = "Restore a backup, or move it away to start afresh." if damaged else ""
            raise DondError(
                f"{self.path} {'is damaged' if damaged else 'cannot be used'}: {error}. "
                f"It has been left as it was. {advice}".strip()
            ) from None
        self._reading = threading.Lock()
        self._jobs: queue.SimpleQueue[Job | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._write_forever, name="writer", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._jobs.put(None)
        self._thread.join()
        with self._reading:
            self._reader.close()
        self._writer.close()

    def has(self, code: str) -> bool:
        return bool(self._read("SELECT 1 FROM rooms WHERE code = ?", code))

    def entries(self, code: str) -> list[Entry]:
        rows = self._read("SELECT rev, entry FROM entries WHERE room = ? ORDER BY rev", code)
        if rows and rows[-1][0] != len(rows) - 1:
            raise ValueError("its log has a gap")
        return [json.loads(text) for _, text in rows]

    async def append(self, code: str, rev: int, entries: Sequence[Entry]) -> None:
        """Returns once the entries are on the disk. `rev` is the first one's."""
        now = int(time.time())
        rows = [(code, at, now, json.dumps(each)) for at, each in enumerate(entries, rev)]

        def write(database: sqlite3.Connection) -> None:
            if rev == 0:
                database.execute("INSERT INTO rooms VALUES (?)", (code,))
            database.executemany("INSERT INTO entries VALUES (?, ?, ?, ?)", rows)

        await self._write(write)
        self.rooms += rev == 0

    async def check(self) -> None:
        """Raises Unavailable unless a write reaches the disk."""
        await self._write(lambda database: database.execute(f"PRAGMA user_version = {VERSION}"))

    async def delete(self, code: str) -> None:
        def write(database: sqlite3.Connection) -> None:
            database.execute("DELETE FROM rooms WHERE code = ?", (code,))
            database.execute("DELETE FROM entries WHERE room = ?", (code,))

        await self._write(write)
        self.rooms -= 1

    def _read(self, query: str, *values: object) -> list[Any]:
        try:
            with self._reading:
                return self._reader.execute(query, values).fetchall()
        except sqlite3.Error as error:
            raise Unavailable("storage", f"The database cannot be read: {error}.") from None

    def _write(self, write: Write) -> asyncio.Future[None]:
        done = asyncio.get_running_loop().create_future()
        self._jobs.put((write, done))
        return done

    def _write_forever(self) -> None:
        stopping = False
        while not stopping:
            queued = [self._jobs.get()]
            while not self._jobs.empty():
                queued.append(self._jobs.get())
            stopping = None in queued
            if jobs := [job for job in queued if job]:
                errors = [self._commit(jobs)] * len(jobs)
                if errors[0] and len(jobs) > 1:  # One room's fault must not fail the others.
                    errors = [self._commit([job]) for job in jobs]
                jobs[0][1].get_loop().call_soon_threadsafe(_report, jobs, errors)

    def _commit(self, jobs: list[Job]) -> sqlite3.Error | None:
        try:
            with self._writer:
                for write, _ in jobs:
                    write(self._writer)
        except sqlite3.Error as error:
            return error
        return None


def _report(jobs: list[Job], errors: list[sqlite3.Error | None]) -> None:
    for (_, done), error in zip(jobs, errors, strict=True):
        if done.cancelled():
            continue
        if error is None:
            done.set_result(None)
        else:
            message = f"That could not be saved, so nothing has changed: {error}."
            done.set_exception(Unavailable("storage", message))


def _connect(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(path, timeout=2, check_same_thread=False)


def _open(path: Path) -> sqlite3.Connection:
    """Nothing is written until the file is known to be ours, and of a version that we know."""
    database = _connect(path)
    (version,) = database.execute("PRAGMA user_version").fetchone()
    (application,) = database.execute("PRAGMA application_id").fetchone()
    empty = not database.execute("SELECT 1 FROM sqlite_master").fetchone()
    if version > VERSION or not (empty or application == APPLICATION):
        database.close()
        cause = "is from a newer dond: upgrade to open it"
        cause = cause if version > VERSION else "is not a dond database"
        raise DondError(f"{path} {cause}. It has been left as it was.")
    database.execute("PRAGMA journal_mode = WAL")
    database.execute("PRAGMA synchronous = FULL")
    if empty:
        database.executescript(_SCHEMA)
    with database:  # A read-only file is better found now than at the first move.
        database.execute("DELETE FROM rooms WHERE code = ''")
    return database
