"""A board: the prizes, and how many cases each round opens (G1)."""

from dataclasses import dataclass
from itertools import accumulate

from dond.rules.errors import DondError
from dond.rules.message import Message, msg
from dond.rules.money import MOST, Money, whole
from dond.rules.text import line

FEWEST_PRIZES = 3
MOST_PRIZES = 50


@dataclass(frozen=True)
class Board:
    """A prize is known by its position in `amounts`, since amounts may repeat."""

    name: str
    unit: str
    amounts: tuple[Money, ...]
    rounds: tuple[int, ...]
    labels: tuple[str | None, ...] | None = None

    def __post_init__(self) -> None:
        # Lists are welcome, but a board must not change under a match.
        tidy = {
            "name": line(self.name, msg("Board name")),
            "unit": line(self.unit, msg("Unit"), 30),
            "amounts": _amounts(self.amounts),
            "rounds": _rounds(self.rounds, len(self.amounts)),
            "labels": _labels(self.labels, len(self.amounts)),
        }
        for field, value in tidy.items():
            object.__setattr__(self, field, value)

    @property
    def top(self) -> Money:
        return self.amounts[-1]

    @property
    def offer_sizes(self) -> tuple[int, ...]:
        """How many cases are closed at each round's offer."""
        return tuple(len(self.amounts) - opened for opened in accumulate(self.rounds))

    def label(self, prize: int) -> str | None:
        return self.labels[prize] if self.labels else None

    def plays_like(self, other: "Board") -> bool:
        return (self.amounts, self.rounds) == (other.amounts, other.rounds)


def _whole_numbers(values: object, refusal: Message) -> tuple[int, ...]:
    if not isinstance(values, list | tuple) or any(type(value) is not int for value in values):
        raise DondError(refusal)
    return tuple(values)


def _amounts(values: object) -> tuple[Money, ...]:
    amounts = _whole_numbers(values, msg("A board's amounts must be a list of whole numbers."))
    if not FEWEST_PRIZES <= len(amounts) <= MOST_PRIZES:
        why = msg("A board has {fewest} to {most} prizes, and this has {count}.")
        raise DondError(why.given(fewest=FEWEST_PRIZES, most=MOST_PRIZES, count=len(amounts)))
    if min(amounts) < 0 or max(amounts) > MOST:
        raise DondError(msg("A board's amounts must be from 0 to {most}.", most=MOST // whole(1)))
    if list(amounts) != sorted(amounts):
        raise DondError(msg("A board's amounts must be in order, lowest first."))
    return amounts


def _rounds(values: object, prizes: int) -> tuple[int, ...]:
    rounds = _whole_numbers(values, msg("A board's rounds must be a list of whole numbers."))
    if any(count < 1 for count in rounds):
        raise DondError(msg("Each round must open at least one case."))
    if sum(rounds) != prizes - 2:
        why = msg("The rounds must open all but two cases: {opened} of {prizes}.")
        raise DondError(why.given(opened=prizes - 2, prizes=prizes))
    return rounds


def _labels(values: object, prizes: int) -> tuple[str | None, ...] | None:
    if values is None:
        return None
    if not isinstance(values, list | tuple) or len(values) != prizes:
        why = msg("A board's labels must be a list of {prizes}, one for each amount.")
        raise DondError(why.given(prizes=prizes))
    labels = tuple(None if text in (None, "") else line(text, msg("Label")) for text in values)
    return labels if any(labels) else None


# The rules know this board because `kitty` is played on no other.
# fmt: off
US = Board("us", "USD", rounds=(6, 5, 4, 3, 2, 1, 1, 1, 1), amounts=(1, *map(whole, (
    1, 5, 10, 25, 50, 75, 100, 200, 300, 400, 500, 750, 1_000, 5_000, 10_000, 25_000, 50_000,
    75_000, 100_000, 200_000, 300_000, 400_000, 500_000, 750_000, 1_000_000,
))))
# fmt: on
