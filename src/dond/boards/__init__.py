"""The built-in boards, and boards from people's files."""

import os
from pathlib import Path

from dond.boards.builtin import BOARDS, built_in
from dond.files import read_bytes
from dond.rules.arguments import expect
from dond.rules.board import Board
from dond.rules.errors import DondError
from dond.rules.message import all_of, in_english, msg
from dond.rules.text import quoted
from dond.sheets import LARGEST_TEXT, LARGEST_WORKBOOK

__all__ = ["LARGEST_TEXT", "LARGEST_WORKBOOK", "load_board", "read_board"]


def load_board(name_or_path: str | os.PathLike[str]) -> Board:
    """A built-in board by its name, such as `us` or `quick`, or the board in a file."""
    wanted = in_english("A board is loaded by its name or its file's path, not {value}.")
    expect(name_or_path, str | os.PathLike, wanted)
    if isinstance(name_or_path, str) and (board := built_in(name_or_path)):
        return board
    path = Path(name_or_path)
    return read_board(list_in(path), path.stem)


def list_in(path: Path) -> bytes:
    if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises on a name that is too long)
        raise DondError(
            msg(
                "There is no board or file called {name}: the built-in boards are {boards}.",
                name=quoted(str(path)),
                boards=all_of(BOARDS),
            )
        )
    return read_bytes(path, LARGEST_WORKBOOK)


def read_board(content: bytes, name: str) -> Board:
    """The board in pasted text or a file. It is called `name` unless it has a title."""
    # Imported here, so that the built-in boards cost no time.
    from dond.boards.reading import Corrections, read_prizes

    return read_prizes(content, name, Corrections()).board()
