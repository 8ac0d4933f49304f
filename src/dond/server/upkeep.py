"""Work on the whole store, from outside the server: backing it up, and clearing old rooms."""

import asyncio
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from dond.files import unwritable, why
from dond.rooms.log import fold
from dond.rules.errors import DondError
from dond.rules.message import msg
from dond.server.database import FILE, Database, check_ours, connect


def database_in(folder: Path) -> Path:
    try:
        (folder / FILE).stat()
    except (FileNotFoundError, NotADirectoryError):
        raise DondError(msg("There are no rooms in {folder}.", folder=str(folder))) from None
    except OSError as error:
        raise DondError(
            msg("{path} cannot be read: {why}.", path=str(folder), why=why(error))
        ) from None
    return folder / FILE


def back_up(folder: Path, file: Path) -> int:
    """Makes one whole file, as of one moment, and returns how many rooms it has."""
    source = database_in(folder)
    try:
        file.touch(0o600, exist_ok=False)  # It has the shuffles of games that are under way.
    except FileExistsError:
        raise DondError(
            msg("{path} exists already. Choose another name.", path=str(file))
        ) from None
    except OSError as error:
        raise unwritable(file, error) from None
    try:
        return _copy(source, file)
    except BaseException as error:
        file.unlink()
        if isinstance(error, sqlite3.Error):
            failed = msg("{source} could not be copied to {file}: {why}.", why=str(error))
            raise DondError(failed.given(source=str(source), file=str(file))) from None
        raise


def _copy(source: Path, file: Path) -> int:
    with closing(connect(source, "ro")) as database, closing(connect(file)) as copy:
        check_ours(database, source)
        database.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")
        if copy.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("it is damaged")
        return int(copy.execute("SELECT count(*) FROM rooms").fetchone()[0])


async def prune(folder: Path, days: int, unfinished: bool) -> tuple[int, int]:
    """How many rooms were deleted, and how many are left."""
    with closing(Database(folder)) as store:
        old = store.unchanged_since(time.time() - days * 86_400)
        doomed = [code for code in old if unfinished or await _is_over(store, code)]
        await asyncio.gather(*map(store.delete, doomed))
        for code in doomed:
            store.destroy_spare_key(code)
        return len(doomed), store.rooms


async def _is_over(store: Database, code: str) -> bool:
    try:
        return fold(code, await store.read(code)).phase == "over"
    except Exception:  # A damaged room may hold an unfinished game.
        return False
