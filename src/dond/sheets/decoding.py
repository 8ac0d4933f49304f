"""From bytes to clean text."""

import re
import unicodedata

from dond.rules.errors import DondError
from dond.rules.message import msg
from dond.rules.text import quoted

NOT_A_LIST = msg("The file is not a list: save it as CSV, text, xlsx or ods.")

USUAL_CODE_PAGE = "windows-1252"
# What spreadsheets save, where they do not save Unicode.
CODE_PAGES = (
    *(f"windows-{number}" for number in range(1250, 1259)),
    *("cp874", "cp932", "gb18030", "big5", "cp949", "macintosh", "cp850"),
)

_UNICODE = (
    "ascii",
    "utf-8",
    "utf-8-sig",
    *(f"utf-{n}{end}" for n in (16, 32) for end in ("", "-le", "-be")),
)
_LINE_END = re.compile("\r\n|[\r\v\f\x85\u2028\u2029]")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f]")
_COLOUR = re.compile(r"\x1b\[[0-9;]{0,20}m")
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\ud800-\udfff]")
_FENCE = re.compile(r"^(```|~~~)\w* *$", re.MULTILINE)
_DOCUMENT = re.compile(r"\s*(%PDF|\{\\rtf|<(\?xml|!doctype|html|table))", re.IGNORECASE)
# A no-break space between digits is kept: it groups them, and never parts two numbers.
_SPACE = re.compile(r"[^\S\xa0\u202f\u2009]|(?<!\d)\s|\s(?!\d)")


def decode(content: bytes, code_page: str | None = None) -> tuple[str, str | None]:
    """The text, with plain line ends and no chat's fence round it, and any code page used.

    Statistics cannot tell code pages apart in a short list, so only one is ever on offer.
    """
    import chardet  # Only when there is a file, since it is slow to import.

    code_page = code_page or USUAL_CODE_PAGE
    if content.count(0) == 1:  # A stray control character, which would pass for UTF-16.
        content = content.replace(b"\0", b" ")
    try:
        found = chardet.detect(
            content,
            max_bytes=len(content) + 1,
            include_encodings=(*_UNICODE, code_page),
            no_match_encoding=code_page,
            prefer_superset=False,
            compat_names=False,
        )["encoding"]
    except ValueError:
        why = msg("There is no encoding called {name}: try one such as windows-1250.")
        raise DondError(why.given(name=quoted(code_page))) from None
    if found is None:
        raise DondError(NOT_A_LIST)
    # What the code page lacks shows as \ufffd, so that the person can see it and name another.
    text = content.decode(found, "replace").rstrip("\0")
    text = _LINE_END.sub("\n", _COLOUR.sub("", text))
    if _DOCUMENT.match(text) or len(_CONTROL.findall(text)) > 2 + len(text) // 50:
        raise DondError(NOT_A_LIST)
    used = None if found in _UNICODE else code_page
    return _FENCE.sub("", text.lstrip("\ufeff")), used


def samples(content: bytes) -> dict[str, str]:
    """One of the file's words in each code page, for a person to see which is right."""
    words = re.split(rb'[\s,;"]', content[:20_000])
    word = max(words, key=lambda word: len({byte for byte in word if byte > 127}))[:20]
    return {page: tidy(word.decode(page, "replace")) for page in CODE_PAGES}


def tidy(text: str) -> str:
    """A cell as one line that can be shown."""
    text = _CONTROL.sub(" ", _INVISIBLE.sub("", text))
    return unicodedata.normalize("NFC", re.sub(" +", " ", _SPACE.sub(" ", text)).strip())


def tidy_lines(text: str) -> str:
    """A cell that keeps its line breaks."""
    return "\n".join(map(tidy, _LINE_END.sub("\n", text).split("\n"))).strip()
