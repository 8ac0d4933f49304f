"""dond prune"""

from typing import Annotated

from typer import Option

from dond.cli.serve import Data
from dond.cli.speaking import say
from dond.files import data_folder
from dond.rules.message import plural


def prune(
    days: Annotated[
        int, Option(min=0, max=36_500, help="Only rooms that have not changed for this long.")
    ],
    unfinished: Annotated[
        bool, Option("--unfinished", help="Also lobbies, matches under way and damaged rooms.")
    ] = False,
    data: Data = None,
) -> None:
    """Delete old rooms whose match is over. Stop the server first."""
    import asyncio

    from dond.server import upkeep
    from dond.server.running import only_server

    folder = data_folder(data)
    upkeep.database_in(folder)
    with only_server(folder):  # A server would go on adding to a room that it had in memory.
        deleted, kept = asyncio.run(upkeep.prune(folder, days, unfinished))
    done = plural(
        "Deleted {count} room, and kept {kept}.", "Deleted {count} rooms, and kept {kept}.", deleted
    )
    print(say(done.given(kept=kept)))
