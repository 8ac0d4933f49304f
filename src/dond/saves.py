"""Terminal matches on disk. A save is the record, the computer seats and the current shuffle."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from dond import record
from dond.bots import Computer
from dond.deck import Deck
from dond.disk import remove, write_atomically
from dond.files import in_file, unwritable
from dond.rules.errors import DondError
from dond.rules.message import msg
from dond.table import Table
from dond.words.lines.history import NO_HISTORY, History
from dond.words.people import named_by_dond

FORMAT = "dond-save"
VERSION = 1
_NOT_A_SAVE = msg('This is not a dond save: its "format" is not "{format}".')


def new_name(folder: Path, mode: str) -> str:
    """Each match has a file of its own, so that starting one never loses another."""
    stem = f"{time.strftime('%Y-%m-%d-%H%M%S')}-{mode}"
    names = (f"{stem}{f'-{number}' if number > 1 else ''}.json" for number in count(1))
    return next(name for name in names if not any(folder.glob(f"*/{name}")))


def latest(folder: Path) -> Path:
    saves = []
    with suppress(FileNotFoundError):  # A glob would hide a folder that cannot be read, too.
        found = (path for path in (folder / "saves").iterdir() if path.suffix == ".json")
        saves = [path for path in found if path.is_file()]
    if not saves:
        raise DondError(
            msg("There is no unfinished match to resume in {folder}.", folder=str(folder))
        )
    return max(saves, key=lambda path: path.stat().st_mtime_ns)


@contextmanager
def held(path: Path) -> Iterator[None]:
    """Two terminals on one save would overwrite each other's moves."""
    lock = FileLock(path.with_name(f".{path.name}.lock"), timeout=0)
    try:
        lock.acquire()
    except Timeout:
        why = msg("{path} is being played in another terminal.", path=str(path))
        raise DondError(why) from None
    except OSError as error:
        raise unwritable(path, error) from None
    try:
        yield
    finally:
        lock.release()
        if not path.exists():
            remove(Path(lock.lock_file))


def write(table: Table, path: Path, history: History = NO_HISTORY) -> None:
    computers = {
        str(seat): {"character": bot.character, "seed": bot.seed}
        for seat, bot in table.bots.items()
        if isinstance(bot, Computer)
    }
    save = {
        "format": FORMAT,
        "version": VERSION,
        "computers": computers,
        "unnamed": sorted(table.match.setup.unnamed),
        "seed": table.seed,
        "history": history.to_json(),
        "shuffle": table.deck.to_json(),
        "record": record.to_json(table.match, table.decks),
    }
    write_atomically(path, record.to_text(save))


def read(path: Path) -> Table:
    try:
        return _from_json(record.read_json(path))
    except DondError as error:
        raise DondError(in_file(path, error)) from None


def history(path: Path) -> History:
    """What the Banker knew as the match began, from a save that `read` has accepted."""
    save: Any = record.read_json(path)
    return History.from_json(save.get("history"))


def _from_json(save: Any) -> Table:
    record.check_format(save, FORMAT, VERSION, _NOT_A_SAVE)
    unnamed = _unnamed(save.get("unnamed"))
    match = record.from_json(save.get("record"), unnamed)
    try:
        computers = {
            int(seat): Computer(each["character"], each["seed"])
            for seat, each in save["computers"].items()
        }
    except (AttributeError, KeyError, TypeError, ValueError):
        raise DondError(msg("The save's computer seats are damaged.")) from None
    seeds = [save.get("seed") or 0, *(each.seed for each in computers.values())]
    if not all(type(seed) is int or (type(seed) is str and seed.isascii()) for seed in seeds):
        raise DondError(msg("The save's seeds are damaged."))
    if unnamed is None:
        match = record.from_json(save["record"], named_by_dond(match.setup, computers))
    table = Table(match, computers, save.get("seed"))
    table.decks = record.shuffles(save["record"], match)
    table.decks[match.game.number] = Deck.from_json(save.get("shuffle"), match.game)
    return table


def _unnamed(seats: object) -> frozenset[int] | None:
    if seats is None:
        return None
    if not isinstance(seats, list) or any(type(seat) is not int for seat in seats):
        raise DondError(msg("The save's unnamed seats are damaged."))
    return frozenset(seats)
