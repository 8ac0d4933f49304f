"""The editions with no server: from opening to the first case, beside Pyodide's own start.

Each start is in a new browser, with nothing cached. Lights and shadows are off.
"""

import re
import shutil
import statistics
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import client  # noqa: F401 (it puts the tests on the path)

from tests.browser.editions import build_file, build_site, file_host
from tests.browser.screens import ROOT, Screen, chromium

TURNS = 5
BARE = {
    "index.html": """<script>new Worker("worker.js", {type: "module"}).onmessage =
        () => document.write("<button>case 26</button>")</script><link rel=icon href=data:,>""",
    "worker.js": """import { loadPyodide } from "./pyodide.mjs";
        postMessage((await loadPyodide()).runPython("1"))""",
}


def start(url, then=None):
    """Seconds until Home and until a case can be picked, and the page's peak in MB."""
    with chromium() as browser:
        screen = Screen(browser, "about:blank")
        began = time.perf_counter()
        screen.page.goto(url, wait_until="commit")
        home = 0
        if "bare" not in url:
            screen.wait_for("document.querySelector('.hero button')")
            home = time.perf_counter() - began
            screen.page.evaluate("document.querySelector('.hero button').click()")
        screen.wait_for("document.querySelector('.place:enabled, body > button')")
        ready = time.perf_counter() - began
        if then:
            then(screen)
        return home, ready, peak(browser)


def peak(browser):
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    pages = [each["id"] for each in processes if each["type"] == "renderer"]
    statuses = [Path(f"/proc/{page}/status").read_text() for page in pages]
    return max(int(each.partition("VmHWM:")[2].split()[0]) for each in statuses) / 1000


def review(screen):
    """A second Python, with NumPy, solves a whole match beside the first."""
    screen.page.evaluate("location.hash = '#/review'")
    screen.page.get_by_label("A saved record").set_input_files(
        ROOT / "tests/data/examples/duel.json"
    )
    screen.page.locator(".chart .bar").first.wait_for(timeout=120_000)


def main(folder):
    build_site(folder / "site")
    shutil.copytree(ROOT / "node_modules/pyodide", folder / "bare")
    for name, text in BARE.items():
        (folder / "bare" / name).write_text(text)
    with file_host(folder) as origin:
        urls = {"Pyodide": f"{origin}bare/", "site": f"{origin}site/", "file": build_file(folder)}
        urls["file in German"] = f"{urls['file']}?lang=de"
        turns = [{name: start(url) for name, url in urls.items()} for _ in range(TURNS)]
        bare = statistics.median(turn["Pyodide"][1] for turn in turns)
        for name in urls:
            home, ready, memory = map(
                statistics.median, zip(*(t[name] for t in turns), strict=True)
            )
            print(f"{name}: Home in {home:.2f} s, a peak of {memory:.0f} MB")
            print(f"  the first case in {ready:.2f} s, {ready / bare:.2f} of Pyodide's start")
        print(f"With a review: {start(urls['file'], review)[2]:.0f} MB")
    sizes = {path.name: path.stat().st_size for path in (folder / "site").iterdir()}
    imported = re.findall(
        r'(?:from|import)"\./(.+?)"', (folder / "site/page.js").read_text("utf-8")
    )
    home = sum(sizes[name] for name in ("index.html", "page.js", "styles.css", *imported))
    print(f"Home's files: {home / 1e3:.0f} kB uncompressed")
    print(f"The site: {sum(sizes.values()) / 1e6:.1f} MB")
    print(f"The file: {(folder / 'dond.html').stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        main(Path(temporary))
