"""What the Banker remembers: how many games there have been, and how the last one went."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from dond.rules.game import Game
from dond.rules.money import Money
from dond.words.endings import given_up
from dond.words.people import is_the_banker, is_you
from dond.words.things import won_in


def is_solo(game: Game) -> bool:
    return is_you(game.setup, game.contestant) and is_the_banker(game.setup, game.banker)


class Visit(NamedTuple):
    won: Money
    forgone: Money  # What the last choice turned down.
    unit: str

    @staticmethod
    def of(game: Game) -> "Visit | None":
        """He remembers only money, and will not call a thing by its value."""
        won, (label, forgone) = won_in(game), given_up(game)[0]
        return None if won.label or label else Visit(won.value, *forgone)


class History(NamedTuple):
    """A device or a data folder carries it from one match to the next."""

    games: int = 0  # In which a case was opened, since nothing is said before that.
    last: Visit | None = None  # The latest solo game.

    def after(self, games: Iterable[Game]) -> "History":
        count, last = self.games, None
        for game in games:
            count += bool(game.opened)
            if game.step is None and is_solo(game):
                last = game
        return History(count, Visit.of(last) if last else self.last)

    def to_json(self) -> dict[str, Any]:
        return {"games": self.games, "last": self.last and self.last._asdict()}

    @staticmethod
    def from_json(kept: object) -> "History":
        """He forgets what cannot be read: no game should be held up for the sake of a joke."""
        match kept:
            case {
                "games": int(games),
                "last": {"won": int(won), "forgone": int(forgone), "unit": str(unit)},
            }:
                return History(games, Visit(won, forgone, unit))
            case {"games": int(games)}:
                return History(games)
        return NO_HISTORY


NO_HISTORY = History()
