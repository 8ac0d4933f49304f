"""dond board"""

import json
from typing import Annotated

import typer

from dond import load_board
from dond.analysis.aids import about
from dond.record import board_to_json
from dond.words.money import money_of


def board(
    name: Annotated[str, typer.Argument(metavar="NAME-OR-FILE", help="us, uk, quick or a file.")],
    as_json: Annotated[bool, typer.Option("--json", help="As in a record.")] = False,
) -> None:
    """Show a board as it is read."""
    board = load_board(name)
    if as_json:
        print(json.dumps(board_to_json(board)))
        return
    money = money_of(board)
    width = max(len(money(amount)) for amount in board.amounts)
    print(f"{board.name}: {len(board.amounts)} prizes")
    for prize, amount in enumerate(board.amounts):
        print(f"  {money(amount):>{width}}  {board.label(prize) or ''}".rstrip())
    print(f"Rounds: {', '.join(map(str, board.rounds))}")
    print(f"A case holds {money(about(sum(board.amounts) / len(board.amounts)))} on average.")
