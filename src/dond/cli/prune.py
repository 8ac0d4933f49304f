"""dond prune"""

from typing import Annotated

from typer import Option

from dond.cli.serve import Data
from dond.files import data_folder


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

    from dond.rooms import upkeep
    from dond.server.server import only_server
    from dond.words.people import count

    folder = data_folder(data)
    upkeep.database_in(folder)
    with only_server(folder):  # A server would go on adding to a room that it had in memory.
        deleted, kept = asyncio.run(upkeep.prune(folder, days, unfinished))
    print(f"Deleted {count(deleted, 'room')}, and kept {kept}.")
