"""dond replay"""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from dond import record
from dond.cli.speaking import say
from dond.files import in_file
from dond.rules.errors import DondError
from dond.rules.match import Match
from dond.rules.message import msg, plural
from dond.rules.text import printable
from dond.words.events import score, tell
from dond.words.language import ENGLISH


def replay(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", readable=False)],
    as_json: Annotated[bool, typer.Option("--json", help="One line of JSON a file.")] = False,
) -> None:
    """Check and retell records."""
    failed = False
    for path in files:
        try:
            print(json.dumps(_result(record.read_record(path))) if as_json else _retold(path))
        except DondError as error:
            failed = True
            if as_json:
                move = error.move if isinstance(error, record.RecordError) else None
                print(json.dumps({"error": {"message": ENGLISH.say(error.message), "move": move}}))
            else:
                print(printable(say(in_file(path, error))), file=sys.stderr)
    raise typer.Exit(int(failed))


def _result(match: Match) -> dict[str, object]:
    return {
        "finished": match.finished,
        "scores": match.scores,
        "winners": match.winners,
        "kitty": match.game.kitty,
    }


def _retold(path: Path) -> str:
    data, lines = record.read_json(path), [printable(f"== {path}")]
    for match in record.replay(data):
        lines += map(say, tell(match))
    if not match.finished:
        lines.append(say(msg("The record stops here, with the match unfinished.")))
    for seat in match.setup.mode.rivals(len(match.players)):
        lines.append(f"  {say(score(match, seat))}")
    if checked := record.shuffles(data, match):
        proof = plural(
            "Checked against fingerprint and reveals: {count} shuffle.",
            "Checked against fingerprint and reveals: {count} shuffles.",
            len(checked),
        )
        lines.append(say(proof))
    return "\n".join(lines)
