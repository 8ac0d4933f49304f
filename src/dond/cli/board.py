"""dond board"""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer

from dond.analysis.aids import about
from dond.boards import list_in
from dond.boards.builtin import BOARDS, built_in
from dond.boards.draft import rounds_text
from dond.cli.speaking import for_a_report, say
from dond.record import board_to_json
from dond.rules.board import Board
from dond.rules.errors import DondError
from dond.rules.message import Amount, Message, msg, plural
from dond.sheets import has_code_page
from dond.words.language import Language

_COLUMN = "a heading, a number from 1, or 0 for none."
ENCODING_HINT = msg("If the letters look wrong, name the file's code page with --encoding.")

A_BOARD = f"{', '.join(BOARDS)} or a file."
SheetOption = Annotated[str | None, typer.Option(metavar="NAME", help="A workbook's sheet.")]
EncodingOption = Annotated[
    str | None, typer.Option(metavar="NAME", help="The code page, if it is not Unicode.")
]


def board(
    name: Annotated[str, typer.Argument(metavar="NAME-OR-FILE", help=A_BOARD)],
    as_json: Annotated[bool, typer.Option("--json", help="As in a record.")] = False,
    sheet: SheetOption = None,
    names: Annotated[
        str | None, typer.Option(metavar="COLUMN", help=f"The names: {_COLUMN}")
    ] = None,
    amounts: Annotated[
        str | None, typer.Option(metavar="COLUMN", help=f"The amounts: {_COLUMN}")
    ] = None,
    encoding: EncodingOption = None,
) -> None:
    """Show a board as it is read, and what was left out."""
    corrections = {"sheet": sheet, "encoding": encoding, "names": names, "amounts": amounts}
    read, notes = _read(name, for_a_report(), **corrections)
    _show(read, as_json)
    for note in notes:
        print(say(note), file=sys.stderr if as_json else sys.stdout)


def board_named(name: str, language: Language) -> Board:
    """For another command's --board. What was decided about a file goes to standard error."""
    read, notes = _read(name, language)
    for note in notes:
        print(language.say(note), file=sys.stderr)
    return read


def _read(name: str, language: Language, **corrections: Any) -> tuple[Board, list[Message]]:
    if known := built_in(name):
        return known, []
    # Imported here, so that the other commands start sooner.
    from dond.boards.reading import Corrections, read_prizes

    path = Path(name)
    content = list_in(path)
    with hint_of_encoding(content, corrections.get("encoding"), language):
        reading = read_prizes(content, path.stem, Corrections(**corrections))
        read = reading.board()
    hints = [ENCODING_HINT] if reading.encoding else []
    return read, [*reading.notes, *hints]


@contextmanager
def hint_of_encoding(content: bytes, encoding: str | None, language: Language) -> Iterator[None]:
    """Any refusal of a file that is not Unicode may come of its code page."""
    try:
        yield
    except DondError as error:
        if not has_code_page(content, encoding):
            raise
        raise DondError(" ".join(map(language.say, [error.message, ENCODING_HINT]))) from None


def _show(board: Board, as_json: bool) -> None:
    if as_json:
        print(json.dumps(board_to_json(board)))
        return
    money = for_a_report().money_of(board)
    width = max(len(money(amount)) for amount in board.amounts)
    print(
        say(
            plural(
                "{name}: {count} prize",
                "{name}: {count} prizes",
                len(board.amounts),
                name=board.name,
            )
        )
    )
    for prize, amount in enumerate(board.amounts):
        print(f"  {money(amount):>{width}}  {board.label(prize) or ''}".rstrip())
    print(say(msg("Rounds: {rounds}", rounds=rounds_text(board))))
    mean = Amount(about(sum(board.amounts) / len(board.amounts)), board.unit)
    print(say(msg("A case holds {amount} on average.", amount=mean)))
