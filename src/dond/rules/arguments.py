"""What a program hands to the Python API may be of any kind."""

from types import UnionType

from dond.rules.errors import DondError
from dond.rules.message import Message, in_english
from dond.rules.text import as_written

A_BOARD = in_english("The board must be a Board, as load_board gives, not {value}.")
A_MATCH = in_english("The match must be a Match, as Match.begin gives, not {value}.")


def expect(
    value: object, kind: type | UnionType, refusal: Message, error: type[DondError] = DondError
) -> None:
    if not isinstance(value, kind):
        raise error(refusal.given(value=as_written(value)))
