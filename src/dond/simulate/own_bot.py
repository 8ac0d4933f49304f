"""Someone's own bot: loaded with the files beside it, and kept from spoiling a run."""

import atexit
import importlib
import io
import os
import runpy
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from types import ModuleType
from typing import TextIO

from dond.bots import Bot
from dond.rules.errors import DondError, IllegalMove
from dond.rules.match import Match
from dond.rules.message import Message, msg
from dond.rules.moves import Move
from dond.rules.text import quoted


class OwnBot:
    """A copy of a bot that shares its file, and the modules in its folder, with no other."""

    def __init__(self, source: str, function: str, here: Path) -> None:
        file = (here / source).resolve() if source.endswith(".py") else None
        self._folder = file.parent if file else here
        self._path = [str(self._folder), *sys.path]
        self._modules: dict[str, ModuleType] = {}
        try:
            with self._at_home():
                names = runpy.run_path(str(file)) if file else vars(importlib.import_module(source))
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            # Translators: {cause} is a whole sentence, or Python's own error.
            why = msg("{source} cannot be loaded. {cause}", source=source, cause=cause_of(error))
            raise DondError(why) from None
        if not callable(names.get(function)):
            why = msg("{source} has no function called {name}.", source=source)
            raise DondError(why.given(name=quoted(function)))
        self._bot: Bot = names[function]

    def __call__(self, match: Match) -> Move:
        with self._at_home():  # It may import as it plays.
            return self._bot(match)

    @contextmanager
    def _at_home(self) -> Iterator[None]:
        path, sys.path = sys.path, self._path
        shared = len(sys.modules)
        sys.modules.update(self._modules)
        try:
            yield
        finally:
            if len(sys.modules) > shared + len(self._modules):
                self._claim(list(sys.modules)[shared:])
            for name in self._modules:
                sys.modules.pop(name, None)
            self._path, sys.path = sys.path, path

    def _claim(self, imported: list[str]) -> None:
        beside = {name for name in imported if "." not in name and self._is_beside(name)}
        self._modules = {
            name: sys.modules[name] for name in imported if name.partition(".")[0] in beside
        }

    def _is_beside(self, name: str) -> bool:
        module = sys.modules[name]
        places = getattr(module, "__path__", None) or [getattr(module, "__file__", None)]
        return any(place and Path(place).parent == self._folder for place in places)


def cause_of(error: BaseException) -> Message | str:
    """What went wrong in a bot, and the last line of someone's own code that it went through."""
    if isinstance(error, IllegalMove):
        return error.message
    if isinstance(error, SystemExit):
        code = "" if error.code is None else repr(error.code)
        return msg("It tried to end the program, with sys.exit({code}).", code=code)
    ours = str(Path(__file__).parents[1]), sys.prefix, sys.base_prefix, "<"
    frames = traceback.extract_tb(error.__traceback__)
    places = [
        f" ({Path(frame.filename).name}:{frame.lineno})"
        for frame in frames
        if not frame.filename.startswith(ours)
    ]
    return f"{type(error).__name__}: {error}".removesuffix(": ") + "".join(places[-1:])


class _Unclosable(io.FileIO):
    """A bot that wraps `sys.stdout` anew closes the old one, and would take our errors with it."""

    def close(self) -> None:
        pass


@contextmanager
def standard_output() -> Iterator[TextIO]:
    """The only way to it: meanwhile, whatever else is printed goes to standard error."""
    real = sys.stdout
    try:
        out, errors = real.fileno(), sys.stderr.fileno()
    except io.UnsupportedOperation:
        out = errors = -1
    if out < 0:
        with redirect_stdout(sys.stderr):
            yield real
        return
    raw = _Unclosable(errors, "w", closefd=False)
    aside = io.TextIOWrapper(raw, sys.stderr.encoding, "replace", line_buffering=True)
    with (
        redirect_stdout(aside),
        os.fdopen(os.dup(out), "w", encoding=real.encoding, errors=real.errors) as kept,
    ):
        os.dup2(errors, out)  # For a bot's compiled code, and the programs that it starts.
        try:
            yield kept
        finally:
            real.flush()
            os.dup2(kept.fileno(), out)
            atexit.register(os.dup2, errors, out)  # It runs before any last words of a bot.
