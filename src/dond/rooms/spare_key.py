"""The way back in when the organiser's device is lost. Whoever has the data folder can cut one."""

from pathlib import Path

from dond.files import write_atomically
from dond.rooms import codes


def cut(folder: Path, code: str) -> str:
    key = codes.new_pass()
    write_atomically(_path(folder, code), codes.hashed(key))
    return key


def fits(folder: Path, code: str, hash: str) -> bool:
    path = _path(folder, code)
    return path.is_file() and path.read_bytes() == hash.encode()


def destroy(folder: Path, code: str) -> None:
    _path(folder, code).unlink(missing_ok=True)


def _path(folder: Path, code: str) -> Path:
    return folder / f"spare-key-{code}"
