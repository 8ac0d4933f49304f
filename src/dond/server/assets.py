"""The page's own files. Nothing is loaded from anywhere else, so a party needs no internet."""

import gzip
import hashlib
import re
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path
from urllib.parse import urlencode

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from dond.rooms.codes import tidy

FONT = Path(str(files("font_fjallaone")), "files/FjallaOne-Regular.ttf")

# Pinned, because the registry on Windows may call a script plain text.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_SHORT_LINK = re.compile("(?P<tv>tv/)?(?P<code>[^/.]+)/?", re.IGNORECASE)
_HEADERS = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": "default-src 'self'; img-src 'self' blob:; object-src 'none'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "Vary": "Accept-Encoding",
    "X-Content-Type-Options": "nosniff",
}


@cache
def _paths() -> dict[str, Path]:
    static = Path(__file__).parent.with_name("page")
    own = {p.relative_to(static).as_posix(): p for p in static.rglob("*") if p.suffix in _TYPES}
    return own | {"fjalla.ttf": FONT}


@lru_cache(maxsize=256)
def _packed(path: Path, changed: int) -> tuple[bytes, bytes, str]:
    content = path.read_bytes()
    return content, gzip.compress(content), f'W/"{hashlib.sha256(content).hexdigest()[:16]}"'


async def _asset(request: Request) -> Response:
    path = _paths().get(request.path_params.get("name", "index.html"))
    if path is None:
        raise HTTPException(404)
    content, zipped, tag = _packed(path, path.stat().st_mtime_ns)
    headers = _HEADERS | {"ETag": tag}
    if request.headers.get("if-none-match") == tag:
        return Response(None, 304, headers)
    if "gzip" in request.headers.get("accept-encoding", ""):
        content, headers["Content-Encoding"] = zipped, "gzip"
    return Response(content, 200, headers, _TYPES[path.suffix])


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
    Route("/", _asset),
    Route("/static/{name:path}", _asset),
    Route("/{path:path}", _short_link),
]
