"""Writing our files so that a crash cannot tear them, or a power cut lose them."""

import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from dond.files import unwritable

PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 1)  # Seconds, between tries at a file in use.


def write_atomically(path: Path, text: str) -> None:
    """After this, or after a crash in the middle of it, the file is whole: old or new."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("w", encoding="utf-8", newline="\n") as file:
            file.write(text)
            file.flush()
            _sync(file.fileno())
        _patiently(lambda: draft.replace(path))
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise unwritable(path, error) from None
    _sync_folder(path.parent)


def remove(path: Path) -> None:
    _patiently(lambda: path.unlink(missing_ok=True))


def _patiently(change: Callable[[], object]) -> None:
    """Windows refuses to replace or delete a file while an antivirus is reading it."""
    for pause in PAUSES:
        with suppress(PermissionError):
            change()
            return
        time.sleep(pause)
    change()


def _sync(descriptor: int) -> None:
    if sys.platform == "darwin":  # There, fsync leaves it in the drive's cache.
        import fcntl

        with suppress(OSError):  # Not every file system can.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _sync_folder(folder: Path) -> None:
    """Until then, a power cut can undo a replacement."""
    with suppress(OSError):  # Windows cannot open a folder, and some shares cannot sync one.
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)
