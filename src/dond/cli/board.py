"""dond board"""

import json
from typing import Annotated

import typer

from dond import load_board
from dond.analysis.aids import about
from dond.boards.draft import rounds_text
from dond.record import board_to_json
from dond.rules.message import Amount, msg, plural
from dond.words.language import ENGLISH


def board(
    name: Annotated[str, typer.Argument(metavar="NAME-OR-FILE", help="us, uk, quick or a file.")],
    as_json: Annotated[bool, typer.Option("--json", help="As in a record.")] = False,
) -> None:
    """Show a board as it is read."""
    board = load_board(name)
    if as_json:
        print(json.dumps(board_to_json(board)))
        return
    say, money = ENGLISH.say, ENGLISH.money_of(board)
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
