"""A test server's database, from the side."""

import json
import sqlite3
from contextlib import closing, contextmanager

from dond.server.database import FILE


@contextmanager
def opened(folder):
    with closing(sqlite3.connect(folder / FILE)) as database, database:
        yield database


def entries(room, kind):
    with opened(room.server.folder) as database:
        rows = database.execute("SELECT entry FROM entries WHERE room=? ORDER BY rev", [room.code])
        return [each for (text,) in rows if (each := json.loads(text))["kind"] == kind]


@contextmanager
def unwritable(folder):
    """By a trigger, since permissions do not stop root, or a file that is already open."""
    with opened(folder) as database:
        database.execute(
            "CREATE TRIGGER broken BEFORE INSERT ON entries "
            "BEGIN SELECT RAISE(ABORT, 'the disk is full'); END"
        )
    try:
        yield
    finally:
        with opened(folder) as database:
            database.execute("DROP TRIGGER broken")
