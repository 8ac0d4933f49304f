"""The two editions with no server, from the page that the server serves."""

import hashlib
import json
import re
import shutil
import sys
from base64 import b64encode
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from setup_env import ROOT, run
from web.licences import licences
from web.packs import HERE, packs

from dond.server.assets import FONT
from dond.views.choices import choices
from dond.words.language import ENGLISH, find_language, translated
from dond.words.page import index_page, page_words

PAGE = ROOT / "src/dond/page"
LARGEST_FILE = 20_000_000


class Script(NamedTuple):
    whole: bytes
    pieces: dict[str, bytes]  # By name, for the site.


def bundled():
    """The page's script and styles, and the worker's script."""
    with TemporaryDirectory() as folder:
        run("node", HERE / "bundle.mjs", folder)
        names = "page.js", "styles.css", "worker.js"
        script, styles, worker = (Path(folder, name).read_bytes() for name in names)
        pieces = {path.name: path.read_bytes() for path in sorted(Path(folder, "site").iterdir())}
        return Script(script, pieces), styles, worker


def write_site(folder, script, styles, parts, notices):
    names = {name: f"{name}.{'js' if name == 'worker' else 'bin'}" for name in parts}
    content = {names[name]: part for name, part in parts.items()}
    content |= script.pieces | {"styles.css": styles, "licences.txt": notices.encode()}
    content |= {path.name: path.read_bytes() for path in (HERE / "home-screen").iterdir()}
    content |= {f"words-{code}.json": words.encode() for code, words in _words().items()}
    content["fjalla.ttf"] = FONT.read_bytes()
    head = (
        '<link rel="stylesheet" href="styles.css"><link rel="manifest" href="manifest.json">'
        '<link rel="apple-touch-icon" href="icon.png"><script type="module" src="page.js"></script>'
    )
    content["index.html"] = _page(head, _built(script, styles, parts, names)).encode()
    hashes = {
        name: f"sha256-{_base64(hashlib.sha256(each).digest())}" for name, each in content.items()
    }
    release = _release(json.dumps(hashes).encode())
    facts = f"const RELEASE = {json.dumps(release)};\nconst FILES = {json.dumps(hashes)};\n"
    content["offline.js"] = facts.encode() + (HERE / "offline.js").read_bytes()
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for name, each in content.items():
        (folder / name).write_bytes(each)


def write_file(path, script, styles, parts, notices):
    # The script runs as soon as it is read, so Home does not wait for the megabytes after it.
    tail = f'<script type="module" async>{script.whole.decode()}</script>'
    for name, part in parts.items():
        url = _data_url("text/javascript" if name == "worker" else "application/gzip", part)
        tail += f'\n<script type="text/plain" id="part-{name}">{url}</script>'
    tail += f'\n<pre hidden id="licences">{escape(notices, quote=False)}</pre>'
    lettered = styles.decode().replace("fjalla.ttf", _data_url("font/ttf", FONT.read_bytes()))
    words = "".join(_data(f"words-{code}", each) for code, each in _words().items())
    page = _page(f"<style>{lettered}</style>", words + _built(script, styles, parts, {}) + tail)
    content = page.encode()
    if len(content) > LARGEST_FILE:
        sys.exit(f"The single file would be {len(content):,} bytes, over {LARGEST_FILE:,}.")
    path.write_bytes(content)


def _page(head, tail):
    """index.html, with these in place of what it links to."""
    page = index_page([ENGLISH, *_others()])
    icon = _data_url("image/svg+xml", (PAGE / "art/case.svg").read_bytes())
    page = page.replace("static/art/case.svg", icon)
    page = re.sub(r' *<(link|script) .*"static/.*\n', "", page)
    icons = f"<div hidden>{(PAGE / 'art/icons.svg').read_text(encoding='utf-8')}</div>"
    too_old = f"<script>{(PAGE / 'js/too-old.js').read_text(encoding='utf-8')}</script>"
    page = page.replace("</head>", f"{head}</head>")
    return page.replace("</body>", f"{too_old}{icons}{tail}</body>")


def _built(script, styles, parts, names):
    """What page/js/embedded/built.js reads."""
    built = {
        "release": _release(script.whole, styles, *parts.values()),
        "site": bool(names),
        "parts": {name: {"file": names.get(name), "size": len(parts[name])} for name in parts},
        "catalogue": choices(ENGLISH),
    }
    return _data("built", _json(built))


def _others():
    return [find_language(code) for code in sorted(translated())]


def _words():
    """By language, the answers that Home needs, so that it need not wait for Python."""
    return {
        each.code: _json({"words": page_words(each), "catalogue": choices(each)})
        for each in _others()
    }


def _json(value):
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _data(name, text):
    safe = text.replace("<", r"\u003c")
    return f'<script type="application/json" id="{name}">{safe}</script>'


def _release(*contents):
    return hashlib.sha256(b"".join(contents)).hexdigest()[:12]


def _base64(content):
    return b64encode(content).decode()


def _data_url(kind, content):
    return f"data:{kind};base64,{_base64(content)}"


def ingredients():
    script, styles, worker = bundled()
    return script, styles, {"worker": worker} | packs(), licences()


if __name__ == "__main__":
    made, dist = ingredients(), ROOT / "dist"
    write_site(dist / "web", *made)
    write_file(dist / "dond.html", *made)
    size = (dist / "dond.html").stat().st_size
    print(f"Wrote dist/web, and dist/dond.html of {size / 1e6:.1f} MB.")
