"""dond review"""

import sys
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from dond import DondError, Match, preferences, record
from dond.analysis.toss import share_of
from dond.cli.serve import Data
from dond.cli.speaking import for_a_report, say
from dond.files import data_folder
from dond.rules.message import Message, msg
from dond.rules.text import printable
from dond.words.language import ENGLISH
from dond.words.money import read_amount


def review(
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE...", readable=False, help="Records.")
    ],
    sure: Annotated[
        str | None,
        Option(help="Your caution: the least you would take over a coin toss for the top prize."),
    ] = None,
    as_csv: Annotated[bool, Option("--csv", help="A row for each decision.")] = False,
    data: Data = None,
) -> None:
    """Judge each decision in played matches. Of many, give a summary."""
    from dond.analysis.review import review_match
    from dond.terminal import reviews

    remembered = preferences.caution(data_folder(data)) if sure is None else None
    in_words = reviews.Summary if files[1:] else reviews.InFull
    report = reviews.Rows(ENGLISH) if as_csv else in_words(for_a_report())
    failed = False
    for file in files:
        try:
            match, share = _finished(file), remembered
            if sure is not None:
                share = share_of(read_amount(sure, match.board.unit), match.board)
        except DondError as error:
            if not files[1:]:
                raise
            failed = True
            _note(msg("Left out {name}: {reason}", name=str(file), reason=error.message))
            continue
        for each in review_match(match, share):
            report.add(file, match, each, share)
        if not match.finished:
            _note(msg("{path} is unfinished: only its whole games count.", path=str(file)))
    report.end()
    raise typer.Exit(failed)


def _finished(file: Path) -> Match:
    match = record.from_json(record.read_json(file))
    if not match.games_finished:
        raise DondError(msg("No game in this record has finished, so there is nothing to review."))
    return match


def _note(said: Message) -> None:
    print(printable(say(said)), file=sys.stderr)
