"""The built-in boards, and boards from people's files."""

import os
from pathlib import Path

from dond.boards.builtin import BOARDS
from dond.files import parse_json, read_bytes
from dond.record import board_from_json
from dond.rules.board import Board
from dond.rules.errors import DondError
from dond.rules.text import listed, quoted

LARGEST_WORKBOOK = 20_000_000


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
    return board_from_json(parse_json(content))
