"""Names as people type them. What is stored is only held to `text.player_name`, which is laxer."""

import re
import unicodedata
from collections.abc import Iterable

from dond.rules.errors import DondError
from dond.rules.message import msg
from dond.rules.text import player_name

# Letters, marks and symbols by their category, that draw nothing.
_BLANK = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0\ufffc\U0001d159]")
_VARIATION = re.compile("[\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_JOINERS = "\u200c\u200d"
_FLAG = re.compile("\U0001f3f4[\U000e0061-\U000e007a]{4,6}\U000e007f")  # As for Wales.
_VIRAMA = 9  # The combining class of the mark that joins consonants in India's scripts.


def typed_name(text: object) -> str:
    """With single spaces, and nothing in it that cannot be seen."""
    name = player_name(_visible(text) if isinstance(text, str) else text)
    if not any(unicodedata.category(char)[0] in "LNPS" for char in name):
        raise DondError(msg("A name must have something in it that can be seen."))
    return name


def looks_taken(name: str, others: Iterable[str]) -> bool:
    return look(name) in map(look, others)


def look(name: str) -> str:
    """The same for names that a reader could not tell apart."""
    plain = unicodedata.normalize("NFKD", unicodedata.normalize("NFKC", name).casefold())
    return _visible(_VARIATION.sub("", plain))


def _visible(text: str) -> str:
    text = _BLANK.sub("", text[:1_000])
    in_flags = {at for flag in _FLAG.finditer(text) for at in range(*flag.span())}
    kept = "".join(
        " " if unicodedata.category(char) == "Zs" else char
        for at, char in enumerate(text)
        if unicodedata.category(char) != "Cf" or at in in_flags or _joins(text, at)
    )
    return re.sub(" +", " ", kept).strip()


def _joins(text: str, at: int) -> bool:
    """Whether this is a joiner that changes how its neighbours are drawn."""
    before, after = _VARIATION.sub("", text[:at])[-1:], text[at + 1 : at + 2]
    if text[at] not in _JOINERS or not before:
        return False
    if unicodedata.combining(before) == _VIRAMA:
        return True
    if text[at] == "\u200d":
        return _is_emoji(before) and _is_emoji(after)
    return _is_arabic(before) and _is_arabic(after)


def _is_emoji(char: str) -> bool:
    # Those that are newer than this Python have no category yet.
    return char >= "\u2190" and unicodedata.category(char) in ("So", "Sk", "Sm", "Cn")


def _is_arabic(char: str) -> bool:
    return bool(char) and unicodedata.name(char, "").startswith("ARABIC")
