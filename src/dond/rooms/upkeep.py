"""Work on the whole store, from outside the server: backing it up, and clearing old rooms."""

import asyncio
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from dond.files import why
from dond.rooms import spare_key
from dond.rooms.log import fold
from dond.rooms.store import FILE, Store, check_ours, connect
from dond.rules.errors import DondError


def database_in(folder: Path) -> Path:
    try:
        (folder / FILE).stat()
    except (FileNotFoundError, NotADirectoryError):
        raise DondError(f"There are no rooms in {folder}.") from None
    except OSError as error:
        raise DondError(f"{folder} cannot be read: {why(error)}.") from None
    return folder / FILE


def back_up(folder: Path, file: Path) -> int:
    """Makes one whole file, as of one moment, and returns how many rooms it has."""
    source = database_in(folder)
    try:
        file.touch(0o600, exist_ok=False)  # It has the shuffles of games that are under way.
    except FileExistsError:
        raise DondError(f"{file} exists already. Choose another name.") from None
    except OSError as error:
        raise DondError(f"{file} cannot be written: {why(error)}.") from None
    try:
        return _copy(source, file)
    except BaseException as error:
        file.unlink()
        if isinstance(error, sqlite3.Error):
            raise DondError(f"{source} could not be copied to {file}: {error}.") from None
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
    with closing(Store(folder)) as store:
        old = store.unchanged_since(time.time() - days * 86_400)
        doomed = [code for code in old if unfinished or _is_over(store, code)]
        await asyncio.gather(*map(store.delete, doomed))
        for code in doomed:
            spare_key.destroy(folder, code)
        return len(doomed), store.rooms


def _is_over(store: Store, code: str) -> bool:
    try:
        return fold(code, store.entries(code)).phase == "over"
    except Exception:  # A damaged room may hold an unfinished game.
        return False
