"""The way back in when the organiser's device is lost. Whoever has the data folder can cut one."""

from pathlib import Path
from random import SystemRandom

from dond.disk import write_atomically
from dond.rooms import codes


def cut(folder: Path, code: str) -> str:
    key = codes.new_pass(SystemRandom())
    write_atomically(_path(folder, code), codes.hashed(key))
    return key


def read(folder: Path, code: str) -> str | None:
    """Its hash, if one has been cut."""
    path = _path(folder, code)
    return path.read_text("latin-1") if path.is_file() else None


def destroy(folder: Path, code: str) -> None:
    _path(folder, code).unlink(missing_ok=True)


def _path(folder: Path, code: str) -> Path:
    return folder / f"spare-key-{code}"
