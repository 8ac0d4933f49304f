"""A device in Chromium, used as a person would use it, and watched for faults."""

import json
import os
import sys
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect, sync_playwright

from dond.rules.message import msg
from dond.words.language import find_language
from tests.needs import need
from tests.serving import eventually

ROOT = Path(__file__).parent.parent.parent
sys.path.append(str(ROOT / "scripts"))

TV, LAPTOP, TABLET, PHONE = SIZES = (1920, 1080), (1280, 720), (820, 1180), (360, 740)
# A TV is a laptop's screen enlarged, and the dearest to draw, so a check has it only if it asks.
CHECKED = SIZES if os.environ.get("DOND_SCREENSHOTS") else SIZES[1:]
PATIENCE = 90_000  # Milliseconds. A busy machine is slow to review, and to start Python in a page.
expect.set_options(timeout=PATIENCE)
PARTY = "party.test"  # Not localhost, so that the page gets none of what HTTPS would give it.
UNLIT = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`
        .studio, .sky { display: none }
        :root { --art: linear-gradient(#ddd, #ddd) !important }
        *, ::before {
            filter: none !important; transition: none !important;
            box-shadow: none !important; text-shadow: none !important;
        }
        :not(.controls) { animation: none !important }
    `);
    document.adoptedStyleSheets = [sheet];
}"""


@contextmanager
def chromium():
    from setup_env import find_program

    need("chromium")
    path = find_program("chromium")
    assert path, "Chromium is not installed: scripts/test installs it."
    flags = [
        "--disable-background-networking",
        "--disable-gpu",  # Emulating one costs far more than drawing without.
        "--disable-quic",
        "--no-proxy-server",
        f"--host-resolver-rules=MAP {PARTY} 127.0.0.1, MAP other.test 127.0.0.1",
    ]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=flags)
        yield browser
        browser.close()


def said(code, english):
    """Tests name a control by its English, so that a translation can be mended freely."""
    return find_language(code).say(msg(english))


class Screen:
    def __init__(self, browser, url, size=LAPTOP, speed=30, lit=False, first="", **options):
        """`first` runs before the page does. Added later, it would race the first load."""
        self.size, self.problems, self.expected = size, [], []
        self.asked = set()  # Not counted, since whatever is slow to be answered is sent again.
        self.context = browser.new_context(viewport=_viewport(size), **options)
        self.context.set_default_timeout(PATIENCE)
        script = Path(__file__).with_name("inspect.js").read_text("utf-8")
        self.context.add_init_script(f"(() => {{{script}; probe.speed = {speed}}})()")
        if not (lit or os.environ.get("DOND_SCREENSHOTS")):
            # With no graphics card, painting the lights takes most of a test's time.
            self.context.add_init_script(UNLIT)
        if first:
            self.context.add_init_script(first)
        self.page = page = self.context.new_page()
        self.origin = urlsplit(url).netloc
        page.on("console", lambda said: said.type == "error" and self.problems.append(said.text))
        page.on("pageerror", lambda error: self.problems.append(error.stack))
        page.on("request", self._requested)
        page.goto(url)

    def _requested(self, request):
        self.asked.add(request.url)
        if urlsplit(request.url).netloc != self.origin and not request.url.startswith("blob:"):
            self.problems.append(f"A request went to {request.url}")

    def close(self):
        self.context.close()
        return [each for each in self.problems if not any(text in each for text in self.expected)]

    def hold(self, code, token):
        """Enter a room as the device that has this token."""
        held = [f"dond.room.{code}", json.dumps({"token": token})]
        self.page.evaluate("([key, held]) => localStorage.setItem(key, held)", held)
        self.page.goto(f"{self.page.url.partition('#')[0]}#/{code}")

    @property
    def code(self):
        self.page.wait_for_selector("dond-room", state="attached")
        return self.page.url.rpartition("/")[2]

    @property
    def prompt(self):
        return self.page.locator(".prompt")

    @property
    def toasts(self):
        """All since the page loaded. At the tests' speed, each is gone in a blink."""
        return self.page.evaluate("probe.toasts")

    def button(self, name, exact=True):
        return self.page.get_by_role("button", name=name, exact=exact)

    def tap(self, name, exact=True):
        self.button(name, exact).click()

    def follow(self, link):
        self.page.get_by_role("link", name=link, exact=True).click()

    def set_up(self, game):
        """From Home to that game's lobby."""
        self.follow("With friends")
        self.tap(f"Set up {game}")

    def menu(self, *names):
        for name in ("Menu", *names):
            self.tap(name)

    def speak(self, name, code):
        """By the globe in the corner, or in the stage's menu if that is open."""
        self.page.locator(".globe:visible, dialog .with-icon").last.click()
        self.tap(name)
        self.page.wait_for_selector(f"html[lang={code}]")

    def answer_to(self, path):
        """Waits past the 202s that a slow request's copies get."""
        return self.page.expect_response(
            lambda it: urlsplit(it.url).path.endswith(f"/{path}") and it.status != 202
        )

    def hold_back(self, path):
        """Requests for it go nowhere. Gives a way to wait until there is one."""
        held = []
        self.page.route(f"**/{path}", lambda route: held.append(route))
        return lambda: eventually(lambda: self.page.evaluate("0") or held)

    def let_through(self, path):
        """Returns once the page has had time to read the answer."""
        with self.answer_to(path):
            self.page.unroute(f"**/{path}")
        for _ in range(2):
            self.page.evaluate("fetch('api/health')")
            self.settle()

    def save(self, button="Save the record", report=None):
        """The path of a file from Save or print."""
        self.tap("Save or print")
        within = self.page.get_by_role("group", name=report) if report else self.page
        with self.page.expect_download() as saving:
            within.get_by_role("button", name=button).click()
        self.page.locator("dialog").get_by_role("button", name="Close").click()
        return saving.value.path()

    def wait_for(self, test):
        """Playwright's own wait evaluates text, which the page's security policy forbids."""
        self.page.evaluate(
            f"""() => new Promise((done, fail) => {{
                const began = Date.now();
                const timer = setInterval(() => {{
                    const late = Date.now() - began > {PATIENCE};
                    if (({test}) || late) clearInterval(timer), late ? fail("timed out") : done();
                }}, 10);
            }})"""
        )

    def settle(self):
        self.page.evaluate(
            """async () => {
                await document.fonts.ready;
                await new Promise(requestAnimationFrame);
                for (const each of document.getAnimations()) {
                    if (each.effect.getComputedTiming().endTime < Infinity) each.finish();
                }
            }"""
        )

    def at_each_size(self, sizes=SIZES):
        for size in sizes:
            self.page.set_viewport_size(_viewport(size))
            self.settle()
            yield size
        self.page.set_viewport_size(_viewport(self.size))

    def layout_faults(self, sizes=CHECKED):
        return [
            f"{size}: {fault}"
            for size in self.at_each_size(sizes)
            for fault in self.page.evaluate("probe.faults()")
        ]

    def access_faults(self):
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
        found = self.page.evaluate(
            """async () => {
                const { stopping } = probe;
                probe.stopping = false;
                const found = await axe.run({ resultTypes: ["violations"], preload: false });
                probe.stopping = stopping;
                return found.violations.map(({ id, impact, nodes }) => [id, impact, nodes[0].html]);
            }"""
        )
        return [f"{id}: {html}" for id, impact, html in found if impact in ("serious", "critical")]

    def check(self, what="", sizes=CHECKED):
        """Nothing overflows or overlaps, and axe finds nothing serious."""
        faults = self.layout_faults(sizes) + self.access_faults()
        if folder := os.environ.get("DOND_SCREENSHOTS"):
            for width, _ in self.at_each_size(sizes):
                self.page.screenshot(path=Path(folder, f"{what.replace(' ', '-')}-{width}.jpg"))
        self.problems += (f"{what} {fault}" for fault in faults)


def _viewport(size):
    return {"width": size[0], "height": size[1]}
