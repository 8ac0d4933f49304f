"""An event's own pictures, and its donors. A room knows a picture only by its fingerprint."""

import hashlib
from base64 import b64decode
from collections.abc import Container, Iterable
from typing import NamedTuple

from dond.files import too_large
from dond.rules.errors import DondError
from dond.rules.message import msg

LARGEST_PICTURE = 600_000  # As a data URL.
LARGEST_PICTURES = 8_000_000  # All of a room's.
LONGEST_DONOR = 100

# Neither can hold a script, and they are all that the page makes.
_SIGNATURES = {
    "data:image/jpeg;base64": b"\xff\xd8\xff",
    "data:image/png;base64": b"\x89PNG\r\n\x1a\n",
}


class Gift(NamedTuple):
    picture: str = ""
    donor: str = ""


class Pictures(NamedTuple):
    logo: str = ""
    background: str = ""
    prizes: tuple[Gift, ...] = ()  # In the board's order, or none at all.
    rev: int = 0  # Of the entry that last changed them.

    def has_gift(self, prize: int | None) -> bool:
        return prize is not None and bool(self.prizes) and any(self.prizes[prize])

    def without(self, gone: Container[int]) -> "Pictures":
        kept = (gift for prize, gift in enumerate(self.prizes) if prize not in gone)
        return self._replace(prizes=tuple(kept))


def by_fingerprint(pictures: Iterable[str]) -> dict[str, str]:
    """All that one room is to keep."""
    checked = {_fingerprint(each): each for each in pictures if each}
    if sum(map(len, checked.values())) > LARGEST_PICTURES:
        raise DondError(too_large(LARGEST_PICTURES))
    return checked


def _fingerprint(picture: str) -> str:
    """Of a data URL, which is refused unless its bytes are of the type that it claims."""
    if len(picture) > LARGEST_PICTURE:
        raise DondError(too_large(LARGEST_PICTURE))
    kind, _, encoded = picture.partition(",")
    try:
        sound = b64decode(encoded, validate=True).startswith(_SIGNATURES[kind])
    except (KeyError, ValueError):
        sound = False
    if not sound:
        raise DondError(msg("That is not a picture that can be shown. Use a JPEG or a PNG."))
    return hashlib.sha256(picture.encode()).hexdigest()[:16]
