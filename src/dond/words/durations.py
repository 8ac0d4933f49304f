"""How long a match takes."""

from collections.abc import Mapping
from typing import NamedTuple

from dond.rules.board import Board
from dond.rules.message import Message, msg, plural
from dond.rules.modes.mode import Mode


class _Duration(NamedTuple):
    minutes: Message
    hours: Message
    hours_and_a_half: Message  # A catalogue's plurals are for whole numbers only.


_TAKES = _Duration(
    plural("This takes about {count} minute.", "This takes about {count} minutes."),
    plural("This takes about {count} hour.", "This takes about {count} hours."),
    # Translators: {hours} is 1.5, 2.5 and so on.
    msg("This takes about {hours} hours."),
)
_ABOUT = _Duration(
    plural("about {count} minute", "about {count} minutes"),
    plural("about {count} hour", "about {count} hours"),
    # Translators: {hours} is 1.5, 2.5 and so on.
    msg("about {hours} hours"),
)


def how_long(mode: Mode, people: int, board: Board, options: Mapping[str, object]) -> Message:
    return _rounded(_TAKES, _minutes(mode, people, board, options))


def length(mode: Mode, people: int, board: Board, options: Mapping[str, object]) -> Message:
    """As a label that stands alone."""
    return _rounded(_ABOUT, _minutes(mode, people, board, options))


def _minutes(mode: Mode, people: int, board: Board, options: Mapping[str, object]) -> int:
    games = mode.games(people, mode.options(options))
    return max(1, round(games * len(board.amounts) * mode.seconds_a_case / 60))


def _rounded(said: _Duration, minutes: int) -> Message:
    if minutes <= 100:
        return said.minutes.given(count=minutes if minutes < 15 else 5 * round(minutes / 5))
    hours, half = divmod(round(minutes / 30), 2)
    return said.hours_and_a_half.given(hours=hours + 0.5) if half else said.hours.given(count=hours)
