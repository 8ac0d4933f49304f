"""What the game refuses, and why. Every message is a sentence for a player to read."""

from typing import Any

from dond.rules.message import Message


class DondError(ValueError):
    """Something that cannot be used: a board, a name, an option, an amount, a record or a move.

    `str` gives it in English. Whoever shows it to a player puts `message` into their language.
    """

    def __init__(self, message: Message | str = "", *more: object) -> None:
        super().__init__(str(message), *more)
        self.message = message

    def __reduce__(self) -> tuple[Any, ...]:
        # Kinds with more arguments must survive the way back from a worker too.
        return ValueError.__new__, (type(self), *self.args), self.__dict__


class IllegalMove(DondError):
    """A move that the rules do not allow now."""
