"""The page in Chromium: its weight, how soon it answers a tap, and a party's pace.

Lights and shadows are off: with no graphics card, it is their painting that would be measured.
"""

import statistics
import time
from itertools import product

from client import fresh_server, percentiles

from tests.browser.screens import PHONE, Screen, chromium
from tests.service.inside import Inside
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


def first_load(browser, server, language):
    screen = Screen(browser, f"{server.url}?lang={language}")
    screen.page.locator(".hero button").first.click()
    screen.page.locator(".place:enabled").first.wait_for()
    screen.page.wait_for_load_state("networkidle")
    weight = screen.page.evaluate(WEIGHT) / 1000
    print(f"Home and a first game ({language}): {weight:.0f} kB with headers")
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


def party_pace(server, banker, fast):
    """A game of kitty for five that goes to round 10: free guesses, presets, and no hurrying."""
    room = server.room("kitty", (), start=False, settings={"automatic": True, "fast": fast})
    if banker:
        room.organise("computers", {"character": banker})
        room.tokens.append(None)
    for name in "ABCDE"[len(room.tokens) :]:
        room.tokens.append(ok(room.post("seats", {"name": name}))["token"])
    room.organise("start")
    taps, began, captions = 0, server.loop.now, set()
    with server.watching(room) as views:
        while (view := room.view)["scene"]["game"] == 0:
            turn = view["turn"]
            if room.tokens[turn["seat"]] is None:
                server.wait(0.05)
            else:
                move = plain_move(turn)
                if turn["step"] == "guess":
                    amount = turn["guessing"]["amounts"][-1]
                    move = {"type": "guess", "amount": amount, "paid": False}
                room.move(**move)
                taps += 1
            while views:
                for frame in views.pop(0)["frames"]:
                    ending = frame["ending"] or {"beat": 0}
                    server.wait((frame["hold"] + frame["beat"] + ending["beat"]) / 1000)
                    if frame["line"]:
                        captions.add(frame["line"]["text"])
    return taps, server.loop.now - began, len(captions)


def paces():
    """On the tests' clock, which moves only while the screens or a computer are waited for."""
    server = Inside()
    for banker, fast in product((None, "television"), (False, True)):
        games = [party_pace(server, banker, fast) for _ in range(20)]
        taps, seconds, captions = map(statistics.median, zip(*games, strict=True))
        print(
            f"kitty for five, {banker or 'a person'} banking{', fast' if fast else ''}: "
            f"{taps:.0f} taps, {captions:.0f} captions, and {seconds:.0f} s of forced waiting "
            f"(at most {max(each[1] for each in games):.0f} s)"
        )


paces()
with fresh_server() as running, chromium() as launched:
    for code in "en", "de":
        first_load(launched, running, code)
    taps(launched, running)
