"""The boards that come with the game."""

from dond.rules.board import US, Board
from dond.rules.money import whole

# fmt: off
UK = Board("uk", "GBP", rounds=(5, 3, 3, 3, 3, 3), amounts=(1, 10, 50, *map(whole, (
    1, 5, 10, 50, 100, 250, 500, 750, 1_000, 3_000, 5_000, 10_000, 15_000, 20_000, 35_000,
    50_000, 75_000, 100_000, 250_000,
))))
QUICK = Board("quick", "USD", rounds=(3, 2, 1, 1, 1), amounts=tuple(map(whole, (
    1, 10, 100, 500, 1_000, 5_000, 10_000, 25_000, 50_000, 100_000,
))))
# fmt: on

BOARDS = {board.name: board for board in (US, UK, QUICK)}
