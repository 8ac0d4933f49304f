"""The page in Chromium: its weight, how soon it answers a tap, and a party's pace.

Lights and shadows are off: with no graphics card, it is their painting that would be measured.
"""

import statistics
import time

from client import fresh_server, percentiles

from tests.browser.screens import PHONE, Screen, chromium
from tests.serving import ok, plain_move

WEIGHT = """() => performance.getEntries()
    .reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"""
# Each is the clock's time at the first frame that shows a change.
TIMES = """() => {
    const now = () => performance.timeOrigin + performance.now();
    const stamp = (name) => requestAnimationFrame(() => setTimeout(() => (window[name] ??= now())));
    addEventListener("click", (event) => {
        // The tests' probe has put its own time in the event.
        window.tapped = performance.timeOrigin + Reflect.get(Event.prototype, "timeStamp", event);
        stamp("pressed");
    }, true);
    const stage = document.querySelector("dond-stage");
    new MutationObserver(() => stage.dataset.state === "busy" && stamp("shown"))
        .observe(stage, { attributeFilter: ["data-state"] });
}"""


def first_load(browser, server):
    screen = Screen(browser, server.url)
    screen.tap("Play now")
    screen.button("case 26").wait_for()
    screen.page.wait_for_load_state("networkidle")
    print(f"Home and a first game: {screen.page.evaluate(WEIGHT) / 1000:.0f} kB with headers")
    screen.close()


def taps(browser, server, count=200):
    """The contestant's cases are tapped on a phone, and every other move is made by a program."""
    room = server.room("show", ["Banker", "Ann"], options={"laps": 10})
    phone, stage = (
        Screen(browser, server.url, PHONE),
        Screen(browser, f"{server.url}tv/{room.code}"),
    )
    phone.hold(room.code, room.tokens[1])
    for screen in phone, stage:
        screen.page.wait_for_selector("dond-stage")
        screen.page.evaluate(TIMES)
    pressed, shown, bare = [], [], []
    while len(shown) < count:
        view = room.view
        if view["turn"]["step"] != "open":
            room.move(**plain_move(view["turn"]))
            continue
        for screen in phone, stage:
            screen.wait_for(
                f"""document.querySelector('[data-state=waiting][data-seq="{view["seq"]}"]')"""
            )
            screen.settle()
            screen.page.evaluate("window.pressed = window.shown = undefined")
        began = time.perf_counter()
        phone.page.evaluate("fetch('api/catalogue').then((answer) => answer.ok)")
        bare.append(time.perf_counter() - began)
        phone.page.locator(".place:enabled").first.click()
        stage.wait_for("window.shown")
        phone.wait_for("window.pressed")
        tapped = phone.page.evaluate("tapped")
        pressed.append((phone.page.evaluate("pressed") - tapped) / 1000)
        shown.append((stage.page.evaluate("shown") - tapped) / 1000)
    print(f"from a tap to the first frame on the same screen: {percentiles(pressed)}")
    print(f"from a tap on a phone to the first frame on the stage: {percentiles(shown)}")
    print(f"a bare request from the same page: {percentiles(bare)}")


def party_pace(server, fast):
    """A game of kitty for five that goes to round 10: free guesses, presets, and no hurrying."""
    room = server.room("kitty", "ABCDE", settings={"automatic": True, "fast": fast})
    view, taps, waited = room.view, 0, 0
    while view["scene"]["game"] == 0:
        turn = view["turn"]
        move = plain_move(turn)
        if turn["step"] == "guess":
            move = {"type": "guess", "amount": turn["guessing"]["amounts"][-1], "paid": False}
        view, taps = ok(room.send(**move)), taps + 1
        for frame in view["frames"]:
            waited += frame["hold"] + frame["beat"] + (frame["ending"] or {"beat": 0})["beat"]
    return taps, waited / 1000


with fresh_server() as running:
    for speed in False, True:
        counts, seconds = zip(*(party_pace(running, speed) for _ in range(20)), strict=True)
        print(
            f"kitty for five{', fast' if speed else ''}: {statistics.median(counts):.0f} taps, and "
            f"{statistics.median(seconds):.0f} s of forced waiting (at most {max(seconds):.0f} s)"
        )
    with chromium() as launched:
        first_load(launched, running)
        taps(launched, running)
