"""What the game refuses, and why. Every message is a sentence for a player to read."""

from collections.abc import Callable

from dond.rules.money import Money, figure


class DondError(ValueError):
    """Something that cannot be used: a board, a name, an option, an amount, a record or a move."""


class IllegalMove(DondError):
    """A move that the rules do not allow now."""

    def __init__(self, *parts: str | Money) -> None:
        # Amounts stay apart from the words, since the rules do not know how a unit is written.
        super().__init__(*parts)

    def reason(self, money: Callable[[Money], str]) -> str:
        return "".join(part if isinstance(part, str) else money(part) for part in self.args)

    def __str__(self) -> str:
        return self.reason(figure)
