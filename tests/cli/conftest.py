import io
import sys
from typing import NamedTuple

import pytest

from dond.cli import main


class Ran(NamedTuple):
    code: int
    out: str
    error: str


@pytest.fixture
def dond(monkeypatch, capsys):
    """Runs the command in this process, with lines typed through a pipe."""

    def run(*arguments, typed=()):
        monkeypatch.setattr(sys, "argv", ["dond", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        with pytest.raises(SystemExit) as stop:
            main()
        out, error = capsys.readouterr()
        code = stop.value.code or 0
        return Ran(1, out, error + code) if isinstance(code, str) else Ran(code, out, error)

    return run
