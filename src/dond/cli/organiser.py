"""dond organiser"""

from contextlib import closing
from typing import Annotated

import typer

from dond.cli.serve import Data
from dond.cli.speaking import say
from dond.files import data_folder
from dond.rules.errors import DondError
from dond.rules.message import msg
from dond.rules.text import quoted


def organiser(
    code: Annotated[str, typer.Argument(help="The room's code.")], data: Data = None
) -> None:
    """Take a room over when the organiser's device is lost."""
    import asyncio

    from dond.rooms import codes
    from dond.server import spare_key
    from dond.server.database import Database
    from dond.server.running import running_at
    from dond.server.upkeep import database_in

    folder, code = data_folder(data), codes.tidy(code)
    database_in(folder)  # Opening the database would make one.
    with closing(Database(folder)) as database:
        if not asyncio.run(database.has(code)):
            missing = msg("There is no room with the code {code} in {folder}.")
            raise DondError(missing.given(code=quoted(code), folder=str(folder)))
    key = spare_key.cut(folder, code)
    typed = msg('Or join room {code} on any device, and give {key} under "I have a pass".')
    url = f"{running_at(folder) or ''}#/{code}/{key}"
    print(say(msg("Open {url}", url=url)))
    print(say(typed.given(code=code, key=key)))
