"""The page's own files. Nothing is loaded from anywhere else, so a party needs no internet."""

import gzip
import hashlib
import re
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from dond.rooms.codes import tidy
from dond.words.language import Language, find_language
from dond.words.page import index_page

FONT = Path(str(files("font_fjallaone")), "files/FjallaOne-Regular.ttf")

# Pinned, because the registry on Windows may call a script plain text.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_SHORT_LINK = re.compile("(?P<tv>tv/)?(?P<code>[^/.]+)/?", re.IGNORECASE)
_HEADERS = {
    "Cache-Control": "no-cache",
    "Vary": "Accept-Encoding",
    "X-Content-Type-Options": "nosniff",
}
# For what can be opened as a document. On a script or a style they would do nothing but weigh.
_POLICIES = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' blob:; object-src 'none'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
}


@cache
def _paths() -> dict[str, Path]:
    static = Path(__file__).parent.with_name("page")
    own = {p.relative_to(static).as_posix(): p for p in static.rglob("*") if p.suffix in _TYPES}
    return own | {"fjalla.ttf": FONT}


class _Packed(NamedTuple):
    content: bytes
    zipped: bytes
    tag: str


def _pack(content: bytes) -> _Packed:
    tag = f'W/"{hashlib.sha256(content).hexdigest()[:16]}"'
    return _Packed(content, gzip.compress(content), tag)


def _parts(path: Path) -> tuple[Path, ...]:
    """The styles are sent as one, which is under half the bytes of sending each by itself."""
    if path.name != "index.css":
        return (path,)
    return tuple(map(path.with_name, re.findall('@import "(.+)"', path.read_text("utf-8"))))


@lru_cache(maxsize=256)
def _packed(parts: tuple[Path, ...], changed: int) -> _Packed:
    return _pack(b"".join(part.read_bytes() for part in parts))


def _send(request: Request, packed: _Packed, kind: str) -> Response:
    content, headers = packed.content, _HEADERS | {"ETag": packed.tag}
    if kind in ("text/html", "image/svg+xml"):
        headers |= _POLICIES
    if request.headers.get("if-none-match") == packed.tag:
        return Response(None, 304, headers)
    if "gzip" in request.headers.get("accept-encoding", ""):
        content, headers["Content-Encoding"] = packed.zipped, "gzip"
    return Response(content, 200, headers, kind)


async def _asset(request: Request) -> Response:
    path = _paths().get(request.path_params["name"])
    if path is None:
        raise HTTPException(404)
    parts = _parts(path)
    changed = max(part.stat().st_mtime_ns for part in parts)
    return _send(request, _packed(parts, changed), _TYPES[path.suffix])


async def _index(request: Request) -> Response:
    listed = request.headers.get("accept-language", "").split(",")  # Best first.
    language = find_language(request.query_params.get("lang"), *listed)
    response = _send(request, _packed_index(language), "text/html")
    response.headers.add_vary_header("Accept-Language")
    return response


@cache
def _packed_index(language: Language) -> _Packed:
    return _pack(index_page([language]).encode())


async def _short_link(request: Request) -> Response:
    """/KXRT and /tv/KXRT, however typed. The redirect is relative, to keep a proxy's sub-path."""
    path = request.path_params["path"]
    typed = _SHORT_LINK.fullmatch(path)
    if not typed or not 4 <= len(code := tidy(typed["code"])) <= 8:
        raise HTTPException(404)
    language = request.query_params.get("lang")
    query = f"?{urlencode({'lang': language})}" if language else ""
    home = "../" * path.count("/") or "./"
    return RedirectResponse(f"{home}{query}#/{'tv/' if typed['tv'] else ''}{code}")


ROUTES = [
    Route("/", _index),
    Route("/static/{name:path}", _asset),
    Route("/{path:path}", _short_link),
]
