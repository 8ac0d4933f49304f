"""From bytes to clean text."""

import codecs
import re
import unicodedata

from dond.rules.errors import DondError
from dond.rules.message import msg

NOT_A_LIST = msg("The file is not a prize list: save it as CSV, text, xlsx or ods.")

_MARKS = (  # UTF-32 comes first, since its mark begins with UTF-16's.
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_LINE_END = re.compile("\r\n|[\r\v\f\x85\u2028\u2029]")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f]")
_COLOUR = re.compile(r"\x1b\[[0-9;]{0,20}m")
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\ud800-\udfff]")
_FENCE = re.compile(r"^(```|~~~)\w* *$", re.MULTILINE)
_DOCUMENT = re.compile(r"\s*(%PDF|\{\\rtf|<(\?xml|!doctype|html|table))", re.IGNORECASE)
# A no-break space between digits is kept: it groups them, and never parts two numbers.
_SPACE = re.compile(r"[^\S\xa0\u202f\u2009]|(?<!\d)\s|\s(?!\d)")


def decode(content: bytes) -> str:
    """The text, with plain line ends and without the fence that a chat puts round it."""
    unreadable = DondError(NOT_A_LIST)
    try:
        text = content.decode(_encoding(content)).rstrip("\0")
    except UnicodeDecodeError:
        raise unreadable from None
    text = _LINE_END.sub("\n", _COLOUR.sub("", text))
    if _DOCUMENT.match(text) or len(_CONTROL.findall(text)) > 2 + len(text) // 50:
        raise unreadable
    return _FENCE.sub("", text.lstrip("\ufeff"))


def tidy(text: str) -> str:
    """A cell as one line that can be shown."""
    text = _CONTROL.sub(" ", _INVISIBLE.sub("", text))
    return unicodedata.normalize("NFC", re.sub(" +", " ", _SPACE.sub(" ", text)).strip())


def _encoding(content: bytes) -> str:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    # In UTF-16, digits and line ends have a zero byte, and always on the same side.
    body = content.rstrip(b"\0")
    even, odd = body[::2].count(0), body[1::2].count(0)
    if max(even, odd) > max(1, len(body) // 20) and len(content) % 2 == 0:
        return "utf-16-be" if even > odd else "utf-16-le"
    try:
        content.decode("utf-8")
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"
