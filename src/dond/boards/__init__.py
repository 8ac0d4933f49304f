"""The built-in boards, and boards from people's files."""

import os
import re
from pathlib import Path

from dond.boards.builtin import BOARDS
from dond.files import check_size, parse_json, read_bytes
from dond.record import board_from_json
from dond.rules.board import Board
from dond.rules.errors import DondError
from dond.rules.text import listed, quoted

LARGEST_TEXT = 1_000_000
LARGEST_WORKBOOK = 20_000_000

_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # xlsx and ods; xls.


def load_board(name_or_path: str | os.PathLike[str]) -> Board:
    """A built-in board (`us`, `uk` or `quick`), or the board in a file."""
    if isinstance(name_or_path, str) and name_or_path.lower() in BOARDS:
        return BOARDS[name_or_path.lower()]
    path = Path(name_or_path)
    if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises on a name that is too long)
        raise DondError(
            f"There is no board or file called {quoted(str(path))}: "
            f"the built-in boards are {listed(BOARDS)}."
        )
    return read_board(read_bytes(path, LARGEST_WORKBOOK), path.stem)


def read_board(content: bytes, name: str) -> Board:
    """The board in pasted text or a file. It is called `name` unless it has a title."""
    # Imported here, so that the built-in boards cost no time.
    from dond.boards.decoding import decode
    from dond.boards.prizes import board_from_rows
    from dond.boards.splitting import split_text
    from dond.boards.workbook import read_workbook

    if content.startswith(_WORKBOOK_SIGNATURES):
        check_size(content, LARGEST_WORKBOOK)
        return board_from_rows(read_workbook(content), name)
    check_size(content, LARGEST_TEXT)
    text = decode(content)
    if text.lstrip().startswith("{") or re.match(r'\s*\[\s*([\[\]{"]|[\d.]+\s*,)', text):
        return board_from_json(parse_json(text))
    return board_from_rows(split_text(text), name)
