"""Text that people supply: names, labels and titles."""

import unicodedata
from collections.abc import Iterable

from dond.rules.errors import DondError
from dond.rules.message import Message, msg

LONGEST_NAME = 30
LONGEST_LABEL = 200

# These would turn the rest of a sentence back to front.
_DIRECTION_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def _is_control(char: str) -> bool:
    return unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp") or char in _DIRECTION_CONTROLS


def printable(text: str) -> str:
    """The text with its control characters spelled out, so that it cannot drive a terminal."""
    return "".join(ascii(char)[1:-1] if _is_control(char) else char for char in text)


class Quoted(str):
    """Text in English quotation marks, which another language changes for its own."""


def quoted(value: object) -> str:
    """Whatever someone supplied, short and safe enough to repeat in an error."""
    text = value if isinstance(value, str) else repr(value)
    return Quoted(f'"{printable(text[:60])}{"..." if len(text) > 60 else ""}"')


def as_written(value: object) -> str:
    """A value of the wrong kind, in a way that tells "1" from 1."""
    return quoted(value) if isinstance(value, str) else quoted(value)[1:-1]


def line(text: object, field: Message, longest: int = LONGEST_LABEL) -> str:
    """The text, trimmed, if it is one line that can be shown. `field` is its label on a form."""
    if not isinstance(text, str):
        # Translators: {field} is a label that stands alone, such as Name.
        raise DondError(msg("{field}: this must be text.", field=field))
    text = text.strip()
    if not 1 <= len(text) <= longest:
        why = msg("{field}: this must have 1 to {longest} characters, and has {length}.")
        raise DondError(why.given(field=field, longest=longest, length=len(text)))
    if any(map(_is_control, text)):
        why = msg("{field}: {text} may not have a control character in it.")
        raise DondError(why.given(field=field, text=quoted(text)))
    return text


def player_name(text: object) -> str:
    return line(text, msg("Name"), LONGEST_NAME)


def is_taken(name: str, others: Iterable[str]) -> bool:
    """Names must differ by more than letter case."""
    return _folded(name) in map(_folded, others)


def _folded(name: str) -> str:
    return unicodedata.normalize("NFD", name).casefold()
