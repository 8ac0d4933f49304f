"""What the terminal remembers of its player: the coin toss, and their last visit."""

from contextlib import suppress
from pathlib import Path

from dond import record
from dond.analysis.toss import BOLDEST_SHARE
from dond.disk import write_atomically
from dond.files import in_file
from dond.rules.errors import DondError
from dond.rules.message import msg
from dond.words.lines.history import NO_HISTORY, History

FORMAT = "dond-caution"
VERSION = 1
FILE = "caution.json"
HISTORY = "history.json"


def was_asked(folder: Path) -> bool:
    return (folder / FILE).exists()


def caution(folder: Path) -> float | None:
    """A share of the top prize. None stands for a typical contestant's."""
    if not was_asked(folder):
        return None
    damaged = msg("This caution cannot be read. Delete the file, and you will be asked again.")
    try:
        kept = record.read_json(folder / FILE)
        record.check_format(kept, FORMAT, VERSION, damaged)
        match kept:
            case {"share": None}:
                return None
            case {"share": float(share)} if 0 < share <= BOLDEST_SHARE:
                return share
        raise DondError(damaged)
    except DondError as error:
        raise DondError(in_file(folder / FILE, error)) from None


def keep_caution(folder: Path, share: float | None) -> None:
    kept = {"format": FORMAT, "version": VERSION, "share": share}
    write_atomically(folder / FILE, record.to_text(kept))


def history(folder: Path) -> History:
    with suppress(DondError):
        return History.from_json(record.read_json(folder / HISTORY))
    return NO_HISTORY


def keep_history(folder: Path, history: History) -> None:
    """A match that is saved elsewhere goes on, even if this folder cannot be written."""
    with suppress(DondError):
        write_atomically(folder / HISTORY, record.to_text(history.to_json()))
