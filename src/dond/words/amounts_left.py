"""A typed list of amounts, in which a comma may part two amounts or group the digits of one."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import count, islice

from dond.rules.board import Board
from dond.rules.errors import DondError
from dond.rules.message import Amount, all_of, msg
from dond.rules.money import Money
from dond.rules.text import quoted
from dond.sheets.currencies import symbol
from dond.sheets.plurals import singular
from dond.words.money import read_amount

LONGEST_AMOUNT = 5  # In groups of digits.
MOST_READINGS = 1_000
MOST_TRIES = 10_000  # On a board with repeats, the ways to part a list double with each comma.

_THOUSANDS = re.compile(r"\D*(?!0)\d{1,3}(,\d{3})+(?!\d)[^,]*")


def read_left(text: str, board: Board) -> list[Money]:
    """The one reading that the board allows, lowest first."""
    # As in "5 sweets" or "CHF 5", a unit may stand apart from its amount.
    names = board.unit, board.unit.removesuffix("s"), singular(board.unit), symbol(board.unit)
    units = "|".join(f"{re.escape(name)}s?" for name in names if name)
    bare = re.sub(rf"(?<![^\s,;|])(?!\d)(?:{units})(?![^\s,;|])", " ", text, flags=re.IGNORECASE)
    words = [word.strip(",").split(",") for word in re.split(r"[\s;|]+", bare) if word.strip(",")]
    if not words or sum(map(len, words)) > LONGEST_AMOUNT * len(board.amounts):
        raise DondError(
            msg("Give from 2 to {most} of the board's amounts.", most=len(board.amounts))
        )
    tries = count()
    words = [_parted(word, board, tries) for word in words]
    found = islice(_readings(words, Counter(board.amounts), board.unit, tries), MOST_READINGS)
    readings = sorted({tuple(sorted(each)) for each in found})
    if not readings:
        raise DondError(msg("An amount is in that list more often than it is on the board."))
    sizes = (len(board.amounts), *board.offer_sizes)
    first, *others = [each for each in readings if len(each) in sizes] or readings[:1]
    if others:
        raise DondError(
            msg("{text} can be read two ways: part the amounts with spaces.", text=quoted(text))
        )
    return list(first)


def _parted(groups: list[str], board: Board, tries: Iterator[int]) -> list[str]:
    """1,5 is two amounts. Only where the board does not have them is it one and a half."""
    word = ",".join(groups)
    for parts in groups, [word]:
        if any(_readings([parts], Counter(board.amounts), board.unit, tries)):
            return parts
    if len(groups) == 1:
        read_amount(word, board.unit)  # If it is no amount at all, this says why.
    raise DondError(
        msg(
            "{text} is not on the board, or is there less often. It has {amounts}.",
            text=quoted(word),
            amounts=all_of(Amount(each, board.unit) for each in sorted(set(board.amounts))),
        )
    )


def _readings(
    words: list[list[str]], spare: Counter[Money], unit: str, tries: Iterator[int]
) -> Iterator[list[Money]]:
    if next(tries) > MOST_TRIES:
        raise DondError(msg("That list can be read too many ways: part the amounts with spaces."))
    if not words:
        yield []
        return
    groups, *later = words
    if re.match(r"0\d", groups[0]):  # The 000 of 1,000 is no amount by itself.
        return
    for taken in range(1, min(len(groups), LONGEST_AMOUNT) + 1):
        piece = ",".join(groups[:taken])
        amount = _amount(piece, unit) if taken == 1 or _THOUSANDS.fullmatch(piece) else None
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
