"""A typed list of amounts, in which a comma may part two amounts or group the digits of one."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import count, islice

from dond.rules.board import Board
from dond.rules.errors import DondError
from dond.rules.money import Money
from dond.rules.text import quoted
from dond.words.money import money_of, read_amount, symbol

LONGEST_AMOUNT = 5  # In groups of digits.
MOST_READINGS = 1_000
MOST_TRIES = 10_000  # On a board with repeats, the ways to part a list double with each comma.


def read_left(text: str, board: Board) -> list[Money]:
    """The one reading that the board allows, lowest first."""
    # As in "5 sweets" or "CHF 5", a unit may stand apart from its amount.
    units = f"{re.escape(board.unit.removesuffix('s'))}s?|{re.escape(symbol(board.unit) or ' ')}"
    bare = re.sub(rf"(?<![^\s,;|])(?!\d)(?:{units})(?![^\s,;|])", " ", text, flags=re.IGNORECASE)
    words = [word.strip(",").split(",") for word in re.split(r"[\s;|]+", bare) if word.strip(",")]
    if not words or sum(map(len, words)) > LONGEST_AMOUNT * len(board.amounts):
        raise DondError(f"Give from 2 to {len(board.amounts)} of the board's amounts.")
    tries = count()
    for word in words:
        if next(_readings([word], Counter(board.amounts), board.unit, tries), None) is None:
            raise _fault(",".join(word), board)
    found = islice(_readings(words, Counter(board.amounts), board.unit, tries), MOST_READINGS)
    readings = sorted({tuple(sorted(each)) for each in found})
    if not readings:
        raise DondError("An amount is in that list more often than it is on the board.")
    sizes = (len(board.amounts), *board.offer_sizes)
    first, *others = [each for each in readings if len(each) in sizes] or readings[:1]
    if others:
        raise DondError(f"{quoted(text)} can be read two ways: part the amounts with spaces.")
    return list(first)


def _readings(
    words: list[list[str]], spare: Counter[Money], unit: str, tries: Iterator[int]
) -> Iterator[list[Money]]:
    if next(tries) > MOST_TRIES:
        raise DondError("That list can be read too many ways: part the amounts with spaces.")
    if not words:
        yield []
        return
    groups, *later = words
    if re.match(r"0\d", groups[0]):  # The 000 of 1,000 is no amount by itself.
        return
    for taken in range(1, min(len(groups), LONGEST_AMOUNT) + 1):
        amount = _amount(",".join(groups[:taken]), unit)
        if amount is not None and spare[amount]:
            rest = [groups[taken:], *later] if groups[taken:] else later
            yield from (
                [amount, *more] for more in _readings(rest, spare - Counter([amount]), unit, tries)
            )


@lru_cache(maxsize=1_024)
def _amount(text: str, unit: str) -> Money | None:
    """Remembered, since every way of parting a list reads the same few pieces."""
    try:
        return read_amount(text, unit)
    except DondError:
        return None


def _fault(word: str, board: Board) -> DondError:
    if "," not in word:
        read_amount(word, board.unit)
    amounts = " ".join(map(money_of(board), sorted(set(board.amounts))))
    return DondError(
        f"{quoted(word)} is not on the board, or is there less often. It has {amounts}."
    )
