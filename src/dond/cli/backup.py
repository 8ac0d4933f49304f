"""dond backup"""

from pathlib import Path
from typing import Annotated

import typer

from dond.cli.serve import Data
from dond.cli.speaking import say
from dond.files import data_folder
from dond.rules.message import msg, plural


def backup(
    file: Annotated[Path, typer.Argument(help="The copy to make. It must not exist.")],
    data: Data = None,
) -> None:
    """Copy every room to a file. The server may be running."""
    from dond.server.database import FILE
    from dond.server.upkeep import back_up

    rooms = back_up(data_folder(data), file)
    copied = plural("Copied {count} room to {file}.", "Copied {count} rooms to {file}.", rooms)
    restore = msg("To restore, copy it into a new folder as {name}, and run: {command}")
    print(say(copied.given(file=str(file))))
    print(say(restore.given(name=FILE, command="dond serve --data FOLDER")))
