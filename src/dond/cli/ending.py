"""How every command ends when something is wrong: in a sentence, and never a traceback."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from dond.cli.speaking import for_a_report
from dond.files import why
from dond.rules.errors import DondError
from dond.rules.message import Message, msg
from dond.rules.text import printable
from dond.words.language import Language


@contextmanager
def in_a_sentence(language: Language | None = None) -> Iterator[None]:
    _ready_streams()
    try:
        try:
            yield
        finally:
            _flush()
    except BrokenPipeError:  # The reader has had enough, as `head` does, and needs no telling.
        sys.exit(1)
    except (DondError, OSError) as error:
        sys.exit(printable((language or for_a_report()).say(_sentence(error))))


def _sentence(error: DondError | OSError) -> Message | str:
    if isinstance(error, DondError):
        return error.message
    if error.filename is None:
        return msg("dond cannot go on: {reason}.", reason=why(error))
    return msg("{path} cannot be used: {reason}.", path=str(error.filename), reason=why(error))


def _ready_streams() -> None:
    for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
        if getattr(sys, name) is None:  # It was closed before we began.
            setattr(sys, name, open(os.devnull, mode))  # noqa: PTH123, SIM115
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # A name in any script must not end the game.


def _flush() -> None:
    """Python would do this as it exits, when it is too late to say plainly what went wrong."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise
