"""Workbooks, which are read by a process of their own.

Calamine lays out every cell in a sheet's range, and aborts the whole process if it cannot. A few
damaged bytes can claim any range, so it must never run inside a server.
"""

import json
import subprocess
import sys

from dond.rules.errors import DondError
from dond.rules.message import Message, msg
from dond.sheets.rows import Row

PATIENCE = 10  # Seconds.
DAMAGED = msg("The workbook is damaged, locked or too large to read: save its prizes as CSV.")


def read_workbook(content: bytes) -> list[Row]:
    if sys.platform == "emscripten":
        return _read_here(content)
    # -P keeps modules in the current folder from being imported.
    command = [sys.executable, "-P", "-m", "dond.sheets.reader"]
    try:
        done = subprocess.run(
            command, input=content, capture_output=True, timeout=PATIENCE, check=True
        )
    except (subprocess.SubprocessError, OSError):
        raise DondError(DAMAGED) from None
    answer = json.loads(done.stdout)
    if "error" in answer:
        raise DondError(Message(**answer["error"]))
    return [Row(number, text, tuple(cells)) for number, text, cells in answer["rows"]]


def _read_here(content: bytes) -> list[Row]:
    """A page has no processes. This runs in a worker there, which is ended if it takes too long."""
    from dond.sheets.reader import prize_sheet

    try:
        return prize_sheet(content)
    except DondError:
        raise
    except Exception:
        raise DondError(DAMAGED) from None
