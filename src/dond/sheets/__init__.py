"""People's files as rows of cells, and amounts as people write them."""

import re
from collections.abc import Callable

from dond.files import check_size
from dond.rules.errors import DondError
from dond.sheets.rows import Limits, Row, Sheet

LARGEST_TEXT = 1_000_000
LARGEST_WORKBOOK = 20_000_000

_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # xlsx and ods; xls.
_PICTURE = re.compile(rb'"data:image/[^"]*"')


def read_sheet(
    content: bytes,
    sheet: str | None = None,
    encoding: str | None = None,
    limits: Limits = Limits(),  # noqa: B008 (it is immutable)
    suits: Callable[[list[Row]], bool] = bool,
) -> Sheet:
    """Pasted text or a file. With no `sheet` named, the first whose rows suit the caller."""
    # Imported here, so that what reads no file costs no time.
    from dond.sheets.text import read_text
    from dond.sheets.workbook import read_workbook

    if content.startswith(_WORKBOOK_SIGNATURES):
        check_size(content, LARGEST_WORKBOOK)
        return read_workbook(content, sheet, limits, suits)
    if content.startswith(b"{"):  # An exported board's pictures are only for the page.
        check_size(content, LARGEST_WORKBOOK)
        content = _PICTURE.sub(b'""', content)
    check_size(content, LARGEST_TEXT)
    return read_text(content, encoding, limits)


def has_code_page(content: bytes, encoding: str | None) -> bool:
    """Whether it is text that is not Unicode, even if it cannot be read as a list."""
    from dond.sheets.decoding import decode

    if content.startswith(_WORKBOOK_SIGNATURES) or len(content) > LARGEST_TEXT:
        return False
    try:
        return decode(content, encoding)[1] is not None
    except DondError:
        return False
