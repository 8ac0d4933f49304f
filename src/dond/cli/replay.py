"""dond replay"""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from dond import record
from dond.rules.errors import DondError
from dond.rules.match import Match
from dond.rules.text import printable
from dond.words.events import tell
from dond.words.money import money_of
from dond.words.people import count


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
                print(json.dumps({"error": {"message": str(error), "move": move}}))
            else:
                print(printable(f"{path}: {error}"), file=sys.stderr)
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
        lines += tell(match)
    if not match.finished:
        lines.append("The record stops here, with the match unfinished.")
    money = money_of(match.board)
    seats = match.setup.mode.rivals(len(match.players))
    lines += (f"  {match.players[seat]}: {money(match.scores[seat])}" for seat in seats)
    if checked := record.shuffles(data, match):
        lines.append(f"Checked against fingerprint and reveals: {count(len(checked), 'shuffle')}.")
    return "\n".join(lines)
