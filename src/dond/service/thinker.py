"""A place to think: slow work goes there, so that it holds up no room."""

from collections.abc import Callable
from typing import Literal, Protocol, TypeAlias, TypeVar

from dond.rooms.refusals import Refusal
from dond.rules.message import msg

Thought = TypeVar("Thought")

# A computer's move, a hint for a turn that is being played, or anything else.
Purpose: TypeAlias = Literal["move", "hint", "study"]


class Thinker(Protocol):
    async def think(self, work: Callable[[], Thought], purpose: Purpose, asker: str) -> Thought:
        """What `work` returns or raises. It can be pickled, and cancelling this ends it.

        Askers take turns. Refuses with `busy` if too many wait, `too_long` past the purpose's
        budget, and `coach` if the place to think has failed.
        """


def too_long() -> Refusal:
    return Refusal("too_long", msg("That would take too long to work out."))


def stopped() -> Refusal:
    return Refusal("coach", msg("The coach has stopped. Try again."))
