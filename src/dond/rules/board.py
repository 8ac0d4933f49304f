"""A board: the prizes, and how many cases each round opens (G1)."""

from dataclasses import dataclass
from itertools import accumulate

from dond.rules.errors import DondError
from dond.rules.money import MOST, Money, figure, whole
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
            "name": line(self.name, "A board's name"),
            "unit": line(self.unit, "A board's unit", 30),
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


def _whole_numbers(values: object, what: str) -> tuple[int, ...]:
    if not isinstance(values, list | tuple) or any(type(value) is not int for value in values):
        raise DondError(f"A board's {what} must be a list of whole numbers.")
    return tuple(values)


def _amounts(values: object) -> tuple[Money, ...]:
    amounts = _whole_numbers(values, "amounts")
    if not FEWEST_PRIZES <= len(amounts) <= MOST_PRIZES:
        raise DondError(
            f"A board has {FEWEST_PRIZES} to {MOST_PRIZES} prizes, and this has {len(amounts)}."
        )
    if min(amounts) < 0 or max(amounts) > MOST:
        raise DondError(f"A board's amounts must be from 0 to {figure(MOST)}.")
    if list(amounts) != sorted(amounts):
        raise DondError("A board's amounts must be in order, lowest first.")
    return amounts


def _rounds(values: object, prizes: int) -> tuple[int, ...]:
    rounds = _whole_numbers(values, "rounds")
    if any(count < 1 for count in rounds):
        raise DondError("Each round must open at least one case.")
    if sum(rounds) != prizes - 2:
        raise DondError(f"The rounds must open all but two cases: {prizes - 2} of {prizes}.")
    return rounds


def _labels(values: object, prizes: int) -> tuple[str | None, ...] | None:
    if values is None:
        return None
    if not isinstance(values, list | tuple) or len(values) != prizes:
        raise DondError(f"A board's labels must be a list of {prizes}, one for each amount.")
    labels = tuple(None if text in (None, "") else line(text, "A label") for text in values)
    return labels if any(labels) else None


# The rules know this board because `kitty` is played on no other.
# fmt: off
US = Board("us", "USD", rounds=(6, 5, 4, 3, 2, 1, 1, 1, 1), amounts=(1, *map(whole, (
    1, 5, 10, 25, 50, 75, 100, 200, 300, 400, 500, 750, 1_000, 5_000, 10_000, 25_000, 50_000,
    75_000, 100_000, 200_000, 300_000, 400_000, 500_000, 750_000, 1_000_000,
))))
# fmt: on
