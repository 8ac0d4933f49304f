"""The zip archives that xlsx and ods files are."""

import io
import sys
import zipfile
import zlib

from dond.rules.errors import DondError
from dond.rules.message import msg
from dond.sheets import LARGEST_WORKBOOK
from dond.sheets.workbook import DAMAGED

MOST_PARTS = 2_000


def unpack(content: bytes) -> dict[str, bytes]:
    """Each part by its name, counted as it comes out, whatever size it claims."""
    parts = {}
    room = LARGEST_WORKBOOK
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            entries = archive.infolist()
            # The other methods cannot be stopped part of the way, and no spreadsheet uses them.
            methods = {entry.compress_type for entry in entries}
            if len(entries) > MOST_PARTS or methods - {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
                raise zipfile.BadZipFile
            for entry in entries:
                entry.file_size = sys.maxsize
                with archive.open(entry) as file:
                    parts[entry.filename] = file.read(room + 1)
                room -= len(parts[entry.filename])
                if room < 0:
                    break
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
        raise DondError(DAMAGED) from None
    if room < 0:
        raise DondError(
            msg(
                "The workbook unpacks to over {size} MB, which is too large.",
                size=LARGEST_WORKBOOK // 1_000_000,
            )
        )
    return parts


def repack(parts: dict[str, bytes]) -> bytes:
    """An archive of just what was counted, since another reader might find more in the first."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return packed.getvalue()
