"""A solo game on a wide screen, and the start of a kitty on an upright one, in one engine."""

import json
import sys
import time
from contextlib import closing
from pathlib import Path

from engines import ENGINES

WIDE, UPRIGHT = (1280, 800), (450, 950)
LISTEN = """(() => {
    window.faults = [];
    addEventListener("error", (event) => faults.push(event.message));
    addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
    addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
})()"""
# The middle of the first thing that fits, if a tap there would reach it.
FIND = """((selector, name) => {
    const named = (each) => !name || (each.getAttribute("aria-label") ?? each.textContent) === name;
    const found = [...document.querySelectorAll(selector)].find(named);
    if (!found) return null;
    found.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = found.getBoundingClientRect();
    const middle = [Math.round(x + width / 2), Math.round(y + height / 2)];
    return found.contains(document.elementFromPoint(...middle)) ? middle : null;
})"""
# With no graphics card, the picture can be seconds behind the page.
COUNT_FRAMES = """(function count(drawn) {
    for (const each of document.getAnimations()) {
        if (each.effect.getComputedTiming().endTime < Infinity) each.finish();
    }
    window.framesDrawn = drawn;
    if (drawn <= 5) requestAnimationFrame(() => count(drawn + 1));
})(0)"""
# While a case stands open, the page's timers wait.
HOLD_OPEN = """(() => {
    const later = setTimeout.bind(window);
    const gated = (run) => () =>
        holding && document.querySelector(".big.open") ? later(gated(run), 100) : run();
    window.holding = true;
    window.setTimeout = (run, ms) => later(gated(run), ms);
})()"""
CASE = ".place:enabled"


class Tour:
    def __init__(self, browser, name, folder):
        self.browser, self.name, self.folder, self.taken = browser, name, folder, 0

    def until(self, expression):
        deadline = time.monotonic() + 60
        while not (found := self.browser.ask(expression)):
            if time.monotonic() > deadline:
                self.photograph("stuck")
                sys.exit(f"{self.name} waited in vain for {expression.removeprefix(FIND)}")
            self.browser.wait(0.1)
        return found

    def see(self, selector):
        self.until(f"!!document.querySelector({json.dumps(selector)})")

    def tap(self, name="", selector="button:enabled, a"):
        where = f"{FIND}({json.dumps(selector)}, {json.dumps(name)})"
        self.until(where)
        self.browser.wait(0.7)  # The page takes a quicker tap for half of a double one.
        self.browser.click(*self.until(where))

    def photograph(self, moment):
        self.browser.wait(0.7)
        self.browser.ask(COUNT_FRAMES)
        self.until("framesDrawn > 5")
        self.taken += 1
        self.browser.photograph(self.folder / f"{self.name}-{self.taken:02}-{moment}.png")
        if faults := self.browser.ask("window.faults"):
            sys.exit(f"{self.name}, by the {moment}: {faults}")

    def open_cases_until(self, selector):
        while True:
            self.see(f"{CASE}, {selector}")
            if not self.browser.ask(f"!!document.querySelector('{CASE}')"):
                return
            seq = self.browser.ask("document.querySelector('dond-stage').dataset.seq")
            self.tap(selector=CASE)
            self.see(f"dond-stage:not([data-seq='{seq}'])")

    def solo(self):
        self.browser.resize(*WIDE)
        self.see(".hero")
        self.photograph("home")
        self.tap("Play now")
        self.tap(selector=CASE)
        self.see(".own .prop")
        self.see(CASE)
        self.photograph("cases")
        self.browser.ask(HOLD_OPEN)
        self.tap(selector=CASE)
        self.see(".big.open")
        self.photograph("opened")
        self.browser.ask("window.holding = false")
        self.open_cases_until(".answers")
        self.photograph("offer")
        self.tap("Menu")
        self.see("dialog[open]")
        self.photograph("menu")
        self.tap("Close")
        self.tap("Deal")
        self.tap("Yes, deal")
        self.tap("Skip to the end")
        self.see(".blocks")
        self.photograph("end")

    def kitty(self):
        self.tap("Home")
        self.browser.resize(*UPRIGHT)
        self.tap("With friends")
        self.tap("Set up The kitty")
        self.see(".lobby")
        for seated in (1, 2):
            self.tap("Add computer")
            self.see(f".seats li:nth-child({seated})")
        self.browser.ask("document.querySelector('.lobby .inline input').value = 'Ann'")
        self.tap("Add player")
        self.see(".seats li:nth-child(3)")
        self.photograph("lobby")
        self.tap("Start")
        self.see(".amounts")
        self.photograph("guess")


def main(name, url, folder):
    Path(folder).mkdir(parents=True, exist_ok=True)
    with closing(ENGINES[name]()) as browser:
        browser.open(url)
        browser.ask(LISTEN)
        tour = Tour(browser, name, Path(folder))
        tour.solo()
        tour.kitty()
        print(f"Played in {browser.ask('navigator.userAgent')}")


if __name__ == "__main__":
    main(*sys.argv[1:])
