"""Every room's log, in SQLite. One thread writes, and commits together whatever has queued."""

import asyncio
import json
import os
import queue
import sqlite3
import threading
import time
from collections.abc import Awaitable, Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias
from urllib.parse import quote

from dond.rooms.refusals import Refusal
from dond.rules.errors import DondError
from dond.rules.message import msg
from dond.server import spare_key

FILE = "rooms.sqlite3"
VERSION = 2  # Version 1 had no pictures, and `dond.rooms.log` still reads its entries.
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

_PICTURES = """
CREATE TABLE IF NOT EXISTS pictures (
    room TEXT NOT NULL, fingerprint TEXT NOT NULL, picture TEXT NOT NULL,
    PRIMARY KEY (room, fingerprint)
)
"""

# One statement for a whole batch. Each one more would make this thread wait for the GIL again.
_INSERT = """
INSERT INTO entries SELECT json_extract(value, '$[0]'), json_extract(value, '$[1]'),
    json_extract(value, '$[2]'), json_extract(value, '$[3]') FROM json_each(?)
"""

Statements: TypeAlias = Sequence[tuple[str, Sequence[object]]]
Rows: TypeAlias = Sequence[tuple[str, int, int, str]]  # New entries.


class Job(NamedTuple):
    statements: Statements
    rows: Rows
    done: asyncio.Future[None]


class Database:
    def __init__(self, folder: Path) -> None:
        self.folder, self.path = folder, folder / FILE
        try:
            self._writer = _open(self.path)
            self._reader = connect(self.path)
            (self.rooms,) = self._reader.execute("SELECT count(*) FROM rooms").fetchone()
        except sqlite3.Error as error:
            fault = msg("{path} cannot be used: {why}. It has been left as it was.")
            if error.sqlite_errorname.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
                fault = msg(
                    "{path} is damaged: {why}. It has been left as it was. "
                    "Restore a backup to a new folder, or move it away to start afresh."
                )
            raise DondError(fault.given(path=str(self.path), why=str(error))) from None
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

    async def has(self, code: str) -> bool:
        return bool(await asyncio.to_thread(self._read, "SELECT 1 FROM rooms WHERE code = ?", code))

    async def read(self, code: str) -> list[str]:
        query = "SELECT rev, entry FROM entries WHERE room = ? ORDER BY rev"
        rows = await asyncio.to_thread(self._read, query, code)
        if rows and rows[-1][0] != len(rows) - 1:
            raise ValueError("its log has a gap")
        return [line for _, line in rows]

    def unchanged_since(self, moment: float) -> list[str]:
        rows = self._read("SELECT room FROM entries GROUP BY room HAVING max(at) <= ?", moment)
        return [code for (code,) in rows]

    def append(self, code: str, rev: int, lines: Sequence[str]) -> Awaitable[None]:
        now = int(time.time())
        rows = [(code, at, now, line) for at, line in enumerate(lines, rev)]
        return self._write([], rows) if rev else self._create(code, rows)

    async def _create(self, code: str, rows: Rows) -> None:
        await self._write([("INSERT INTO rooms VALUES (?)", [code])], rows)
        self.rooms += 1

    async def keep_pictures(self, code: str, pictures: Mapping[str, str]) -> None:
        # Through `rooms`, so that none outlives a room that has just been deleted.
        insert = "INSERT INTO pictures SELECT code, ?, ? FROM rooms WHERE code = ?"
        inserts = [(insert, [*each, code]) for each in pictures.items()]
        await self._write([("DELETE FROM pictures WHERE room = ?", [code]), *inserts])

    async def picture(self, code: str, fingerprint: str) -> str | None:
        query = "SELECT picture FROM pictures WHERE room = ? AND fingerprint = ?"
        rows = await asyncio.to_thread(self._read, query, code, fingerprint)
        return rows[0][0] if rows else None

    async def check(self) -> None:
        await self._write([(f"PRAGMA user_version = {VERSION}", [])])

    async def delete(self, code: str) -> None:
        places = "rooms WHERE code", "entries WHERE room", "pictures WHERE room"
        await self._write([(f"DELETE FROM {place} = ?", [code]) for place in places])
        self.rooms -= 1

    def spare_key(self, code: str) -> str | None:
        return spare_key.read(self.folder, code)

    def destroy_spare_key(self, code: str) -> None:
        spare_key.destroy(self.folder, code)

    def _read(self, query: str, *values: object) -> list[Any]:
        try:
            with self._reading:
                return self._reader.execute(query, values).fetchall()
        except sqlite3.Error as error:
            unreadable = msg("The database cannot be read: {why}.", why=str(error))
            raise Refusal("storage", unreadable) from None

    def _write(self, statements: Statements, rows: Rows = ()) -> asyncio.Future[None]:
        done = asyncio.get_running_loop().create_future()
        self._jobs.put(Job(statements, rows, done))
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
                jobs[0].done.get_loop().call_soon_threadsafe(_report, jobs, errors)

    def _commit(self, jobs: list[Job]) -> sqlite3.Error | None:
        try:
            with self._writer:
                for statement, values in (each for job in jobs for each in job.statements):
                    self._writer.execute(statement, values)
                self._writer.execute(_INSERT, [json.dumps([r for job in jobs for r in job.rows])])
        except sqlite3.Error as error:
            return error
        return None


def _report(jobs: list[Job], errors: list[sqlite3.Error | None]) -> None:
    for (_, _, done), error in zip(jobs, errors, strict=True):
        if done.cancelled():
            continue
        if error is None:
            done.set_result(None)
        else:
            message = msg("That could not be saved, so nothing has changed: {why}.", why=str(error))
            done.set_exception(Refusal("storage", message))


def connect(path: Path, mode: str = "rwc") -> sqlite3.Connection:
    # With no host part, which SQLite refuses, and which a folder on a Windows share would have.
    name = quote(os.fsencode(path.absolute().as_posix()))
    uri = f"file://{'' if name.startswith('/') else '/'}{name}?mode={mode}"
    database = sqlite3.connect(uri, timeout=2, check_same_thread=False, uri=True)
    database.execute("PRAGMA fullfsync = ON")  # On macOS, a plain fsync stops at the drive's cache.
    return database


def check_ours(database: sqlite3.Connection, path: Path) -> bool:
    """Raises unless it is ours and of a version that we know, or is empty. False if empty."""
    (version,) = database.execute("PRAGMA user_version").fetchone()
    (application,) = database.execute("PRAGMA application_id").fetchone()
    used = bool(
        version or application or database.execute("SELECT 1 FROM sqlite_master").fetchone()
    )
    if used and application != APPLICATION:
        foreign = msg("{path} is not a dond database. It has been left as it was.")
        raise DondError(foreign.given(path=str(path)))
    if version > VERSION:
        newer = msg("{path} is from a newer dond: upgrade to open it. It has been left as it was.")
        raise DondError(newer.given(path=str(path)))
    if used:
        database.execute("SELECT count(*) FROM rooms").fetchone()
    return used


def _open(path: Path) -> sqlite3.Connection:
    """Nothing is written until the file is known to be ours, and of a version that we know."""
    # A connection that may write folds a crash's write-ahead log into the file as it closes.
    mode = "ro" if path.exists() and Path(f"{path}-wal").exists() else "rwc"
    with closing(connect(path, mode)) as first_look:
        empty = not check_ours(first_look, path)
    database = connect(path)
    database.execute("PRAGMA journal_mode = WAL")
    database.execute("PRAGMA synchronous = FULL")
    if empty:
        database.executescript(_SCHEMA)
    with database:  # A read-only file is better found now than at the first move.
        database.execute("DELETE FROM rooms WHERE code = ''")
        database.execute(_PICTURES)
    if database.execute("PRAGMA user_version").fetchone() != (VERSION,):
        database.execute(f"PRAGMA user_version = {VERSION}")  # An older dond would misread it.
    return database
