"""The television game (S1)."""

from collections.abc import Mapping
from typing import ClassVar

from dond.rules.flow import play_out
from dond.rules.game import Game
from dond.rules.message import msg
from dond.rules.modes.mode import Mode
from dond.rules.options import Options


class Show(Mode):
    name = "show"
    title = msg("The television game")
    summary = msg("Each contestant in turn takes on the Banker, and the biggest winnings win.")
    how_to_play = (
        msg(
            "Pick a case to keep. Open the rest, a few each round, "
            "and their amounts leave the board."
        ),
        msg("After each round the Banker offers to buy your case."),
        msg("Say deal to take the money, or no deal to play on. Refuse them all to win your case."),
    )
    people = range(2, 42)
    defaults: ClassVar[Mapping[str, object]] = {"counters": 0, "laps": 1}

    def games(self, people: int, options: Options) -> int:
        return (people - 1) * options.laps

    def seating(self, people: int, number: int, last: Game | None) -> tuple[int, int]:
        return 0, 1 + number % (people - 1)

    def rivals(self, people: int) -> range:
        return range(1, people)

    def after_deal(self, game: Game) -> Game:
        return play_out(game)
