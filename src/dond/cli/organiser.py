"""dond organiser"""

from contextlib import closing
from typing import Annotated

import typer

from dond.cli.serve import Data
from dond.files import data_folder
from dond.rules.errors import DondError
from dond.rules.text import quoted


def organiser(
    code: Annotated[str, typer.Argument(help="The room's code.")], data: Data = None
) -> None:
    """Take a room over when the organiser's device is lost."""
    from dond.rooms import codes, spare_key
    from dond.rooms.store import Store
    from dond.rooms.upkeep import database_in
    from dond.server.server import running_at

    folder, code = data_folder(data), codes.tidy(code)
    database_in(folder)  # Opening the store would make one.
    with closing(Store(folder)) as store:
        if not store.has(code):
            raise DondError(f"There is no room with the code {quoted(code)} in {folder}.")
    key = spare_key.cut(folder, code)
    print(f"Open {running_at(folder) or ''}#/{code}/{key}")
    print(f'Or join room {code} on any device, and give {key} under "I have a pass".')
