"""The commands. Each imports what it needs when it runs, so that `dond --help` is quick."""

from typing import Annotated

import typer

from dond.cli import (
    advise,
    backup,
    board,
    organiser,
    play,
    prune,
    quiz,
    replay,
    review,
    serve,
    simulate,
)
from dond.cli.ending import in_a_sentence
from dond.rules.errors import DondError
from dond.rules.message import msg

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for command in (
    serve.serve,
    play.play,
    advise.advise,
    review.review,
    replay.replay,
    simulate.simulate,
    board.board,
    quiz.quiz,
    organiser.organiser,
    backup.backup,
    prune.prune,
):
    app.command()(command)


@app.callback(invoke_without_command=True)
def dond(
    context: typer.Context,
    host: serve.HostOption = None,
    port: serve.Port = serve.PORT,
    data: serve.Data = None,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """An open Deal or No Deal. With no command, it opens the game in a browser."""
    if version:
        from importlib import metadata

        print(f"dond {metadata.version('dond')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve.serve(host, port, data, browser=True)
    elif (host, port, data) != (None, serve.PORT, None):
        example = f"dond {context.invoked_subcommand} --..."
        raise DondError(msg("Give options after the command: {example}", example=example))


def main() -> None:
    with in_a_sentence():
        app(prog_name="dond")
