"""Reading people's files with care, and saying what is wrong with one."""

import json
import os
from pathlib import Path

from dond.rules.errors import DondError
from dond.rules.message import Message, msg

DEEPEST = 20
_TOO_DEEP = msg("The JSON is nested too deeply: the limit is {most} levels.", most=DEEPEST)


def data_folder(chosen: Path | None = None) -> Path:
    """Where saves, records and rooms are kept."""
    from platformdirs import user_data_path

    return chosen or Path(os.environ.get("DOND_DATA") or user_data_path("dond", appauthor=False))


def read_bytes(path: Path, largest: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(largest + 1)
    except OSError as error:
        raise DondError(msg("The file cannot be read: {reason}.", reason=why(error))) from None
    check_size(content, largest)
    return content


def check_size(content: bytes | str, largest: int) -> None:
    if len(content) > largest:
        size = largest // 1_000_000
        raise DondError(msg("The file is over {size} MB, which is too large.", size=size))


def too_large(largest: int) -> Message:
    """Of anything that is sent. `largest` is in bytes."""
    if largest >= 10**6:
        return msg("That is over {size} MB, which is too large.", size=largest // 10**6)
    return msg("That is over {size} kB, which is too large.", size=largest // 1000)


def parse_json(content: bytes | str) -> object:
    """A file or a request's body, in any Unicode encoding, with or without a byte order mark."""
    if not content.strip():
        raise DondError(msg("There is nothing to read: it is empty."))
    try:
        value = json.loads(content.lstrip("\ufeff") if isinstance(content, str) else content)
    except RecursionError:
        raise DondError(_TOO_DEEP) from None
    except UnicodeDecodeError:
        raise DondError(msg("The JSON is damaged, or is not UTF-8 text.")) from None
    except json.JSONDecodeError as error:
        damage = msg("The JSON is damaged or cut short at line {line}, column {column}.")
        raise DondError(damage.given(line=str(error.lineno), column=str(error.colno))) from None
    except ValueError:
        raise DondError(msg("The JSON is damaged: a number in it is far too long.")) from None
    brackets = (b"[", b"{") if isinstance(content, bytes) else ("[", "{")
    if sum(map(content.count, brackets)) < DEEPEST:  # type: ignore[arg-type]
        return value
    level = [value]
    for _ in range(DEEPEST):
        level = [
            child
            for parent in level
            if isinstance(parent, list | dict)
            for child in (parent.values() if isinstance(parent, dict) else parent)
        ]
        if not level:
            return value
    raise DondError(_TOO_DEEP)


def in_file(path: Path, error: DondError) -> Message:
    # Translators: {reason} is a whole sentence, about that file.
    return msg("{path}: {reason}", path=str(path), reason=error.message)


def unwritable(path: Path, error: OSError) -> DondError:
    return DondError(msg("{path} cannot be written: {reason}.", path=str(path), reason=why(error)))


def why(error: OSError) -> str:
    """The system's reason, to go in the middle of a sentence."""
    return (error.strerror or str(error)).lower()
