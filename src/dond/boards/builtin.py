"""The boards that come with the game."""

import os
from decimal import Decimal

from dond.rules.board import US, Board
from dond.rules.money import whole


def _board(name: str, unit: str, rounds: tuple[int, ...], amounts: str) -> Board:
    hundredths = (int(Decimal(amount) * whole(1)) for amount in amounts.split())
    return Board(name, unit, tuple(hundredths), rounds)


# fmt: off
UK = _board("uk", "GBP", (5, 3, 3, 3, 3, 3), """
    0.01 0.10 0.50 1 5 10 50 100 250 500 750
    1_000 3_000 5_000 10_000 15_000 20_000 35_000 50_000 75_000 100_000 250_000""")
QUICK = _board("quick", "USD", (3, 2, 1, 1, 1), """
    1 10 100 500 1_000
    5_000 10_000 25_000 50_000 100_000""")

# As fans' versions of each show give them.
_ABROAD = (
    _board("nl", "EUR", US.rounds, """
        0.01 0.20 0.50 1 5 10 20 50 100 500 1_000 2_500 5_000
        10_000 25_000 50_000 100_000 200_000 300_000 400_000 500_000 750_000
        1_000_000 2_000_000 2_500_000 5_000_000"""),
    _board("it", "EUR", (6, 3, 3, 1, 1, 1, 1, 1, 1), """
        0 1 5 10 20 50 75 100 200 500
        5_000 10_000 15_000 20_000 30_000 50_000 75_000 100_000 200_000 300_000"""),
    _board("de", "EUR", (6, 3, 3, 3, 2, 1), """
        1 2 5 10 20 50 100 250 500 750
        1_000 2_500 5_000 10_000 20_000 25_000 50_000 100_000 150_000 250_000"""),
    _board("fr", "EUR", (5, 5, 3, 3, 3, 3), """
        0.01 0.10 0.50 1 5 10 20 50 100 250 500 1_000
        2_500 5_000 7_500 12_500 15_000 20_000 35_000 50_000 75_000 100_000 250_000 500_000"""),
    _board("au", "AUD", US.rounds, """
        0.50 1 2 5 10 20 50 100 150 200 250 500 750
        1_000 2_000 3_000 4_000 5_000 10_000 15_000 20_000 30_000 50_000 75_000 100_000 200_000"""),
    _board("ph", "PHP", US.rounds, """
        1 5 10 25 50 75 100 150 200 300 400 500 750
        1_000 2_500 5_000 10_000 25_000 50_000 100_000 200_000 300_000 400_000 500_000
        1_000_000 2_000_000"""),
)
# fmt: on

# People's own boards take their rounds and their Banker's rounding from these. Another one here
# would change how a list that was played before is played.
MODELS = (US, UK, QUICK)
BOARDS = {board.name: board for board in (*MODELS, *_ABROAD)}


def built_in(name: str) -> Board | None:
    """For a name that may be a path. A file called `de` could be played before there was a `de`."""
    board = BOARDS.get(name.lower())
    return None if board in _ABROAD and os.path.isfile(name) else board  # noqa: PTH113
