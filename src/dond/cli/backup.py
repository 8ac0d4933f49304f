"""dond backup"""

from pathlib import Path
from typing import Annotated

import typer

from dond.cli.serve import Data
from dond.files import data_folder


def backup(
    file: Annotated[Path, typer.Argument(help="The copy to make. It must not exist.")],
    data: Data = None,
) -> None:
    """Copy every room to a file. The server may be running."""
    from dond.rooms.store import FILE
    from dond.rooms.upkeep import back_up
    from dond.words.people import count

    rooms = back_up(data_folder(data), file)
    print(f"Copied {count(rooms, 'room')} to {file}.")
    print(f"To restore, copy it into a new folder as {FILE}, and run: dond serve --data FOLDER")
