"""dond serve, and dond itself."""

import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

from typer import Option

from dond.cli.speaking import say
from dond.files import data_folder
from dond.rules.errors import DondError
from dond.rules.message import msg

PORT = 2226

HostOption = Annotated[
    str | None,
    Option(help="Listen here. By default, on this computer alone until a lobby invites phones."),
]
Port = Annotated[int, Option(min=0, max=65535, help="0 takes any that is free.")]
Data = Annotated[Path | None, Option(help="The folder for rooms, saves and records.")]


def serve(
    host: HostOption = None,
    port: Port = PORT,
    data: Data = None,
    public_url: Annotated[
        str | None, Option(help="The address that people use, behind a reverse proxy.")
    ] = None,
    address: Annotated[
        list[str] | None, Option(help="This computer's address for phones, if it is not found.")
    ] = None,
    browser: Annotated[bool, Option("--browser", help="Open the game in a browser.")] = False,
) -> None:
    """Serve the game to browsers."""
    from dond.server import running
    from dond.server.network import Network

    network = Network(host, port, _public(public_url), address or (), announce=_announce)
    folder = data_folder(data)

    def ready() -> None:
        print(say(msg("dond is at {url}", url=network.own_url)))
        print(say(network.who_can_reach()))
        print(say(msg("Rooms are kept in {folder}", folder=str(folder))))
        for url in list(network.urls())[:1]:
            _print_qr(url)
        print(say(msg("Ctrl-C stops it.")), flush=True)
        if browser:
            threading.Thread(target=_open_browser, args=[network.own_url], daemon=True).start()

    try:
        running.serve(folder, network, ready)
    except running.AlreadyRunning as error:
        if browser and error.url:
            _open_browser(error.url)
        raise


def _public(url: str | None) -> str | None:
    if url is None:
        return None
    try:
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return parts._replace(path=parts.path.rstrip("/") + "/", query="", fragment="").geturl()
    except ValueError:
        pass
    raise DondError(msg("The public URL must be like https://example.org/dond/."))


def _print_qr(url: str) -> None:
    import segno

    print(say(msg("Phones join at {url}", url=url)))
    if sys.stdout.encoding.lower().startswith("utf"):
        segno.make_qr(url).terminal(compact=True, border=4)
    sys.stdout.flush()


def _announce(url: str) -> None:
    with suppress(OSError):  # The party goes on, though its terminal has gone.
        _print_qr(url)


def _open_browser(url: str) -> None:
    import webbrowser

    if not webbrowser.open(url):
        print(
            say(msg("Open that address in a browser, or play here with: dond play")),
            flush=True,
        )
