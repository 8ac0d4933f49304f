"""Room codes, passes and tokens."""

import hashlib
import re
from base64 import urlsafe_b64encode
from random import Random

# No vowels, so that a code spells no word, no digits, and none of L, Q and V, which are misread.
LETTERS = "BCDFGHJKMNPRSTWXZ"
_RUDE = re.compile("FC?K|CNT|SHT|WTF|KKK|NG+R|D[CK]K|PRN|XXX|FGT|TWT|WNK|PSS|CCK|RTRD|BTCH")


def new_code(length: int, chance: Random) -> str:
    while _RUDE.search(code := "".join(chance.choice(LETTERS) for _ in range(length))):
        pass
    return code


def tidy(typed: str) -> str:
    """A code as it was meant, however it was typed."""
    return "".join(char for char in typed.upper() if char.isascii() and char.isalnum())


def new_pass(chance: Random) -> str:
    """Gives a seat, or the organiser's role, to whoever uses it first."""
    return new_code(10, chance)


def new_token(chance: Random) -> str:
    return urlsafe_b64encode(chance.randbytes(24)).decode()


def hashed(secret: str) -> str:
    """All that is ever kept of a token or a pass. A token's hash is its device's name."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
