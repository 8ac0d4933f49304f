"""The television game (S1)."""

from collections.abc import Mapping
from typing import ClassVar

from dond.rules.flow import play_out
from dond.rules.game import Game, Setup
from dond.rules.modes.mode import Mode


class Show(Mode):
    name = "show"
    title = "The television game"
    summary = "Each contestant in turn takes on the Banker, and the biggest winnings win."
    people = range(2, 42)
    defaults: ClassVar[Mapping[str, object]] = {"counters": 0, "laps": 1}

    def games(self, setup: Setup) -> int:
        return (len(setup.players) - 1) * setup.options.laps

    def seating(self, people: int, number: int, last: Game | None) -> tuple[int, int]:
        return 0, 1 + number % (people - 1)

    def rivals(self, people: int) -> range:
        return range(1, people)

    def after_deal(self, game: Game) -> Game:
        return play_out(game)
