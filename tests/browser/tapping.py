"""A screen whose taps are timed by the test, and which tells all that they did."""

from pathlib import Path

APART = 5_000  # Milliseconds between two taps that have nothing to do with each other.


class Tapper:
    def __init__(self, open_screen, server, *size, **options):
        self.screen = open_screen(server.url, *size, speed=1000, reduced_motion="reduce", **options)
        self.page = self.screen.page
        self.touch = options.get("has_touch")
        self.screen.button("Play now").wait_for()
        self.page.evaluate(f"() => {{{Path(__file__).with_name('tapping.js').read_text('utf-8')}}}")

    def visit(self, address, stored):
        """Gives the length of the room's log, if the address is a room's."""
        return self.page.evaluate("(place) => tapping.visit(...place)", [address, stored])

    def enter(self, room, token):
        self.visit(*seen_by(room, token))

    def aim(self, kind, hold_answers=False):
        return self.page.evaluate("(how) => tapping.aim(...how)", [kind, hold_answers])

    def outcome(self):
        return self.page.evaluate("tapping.outcome()")

    def asked(self):
        """The changes that the page has asked for."""
        done = self.outcome()["done"]
        return [each.rpartition("/")[2] for each in done if each.startswith("POST")]

    def tap(self, spot, after=APART):
        self.page.evaluate(f"probe.gap = {after}")
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(*spot)

    def press(self, key, after=APART):
        self.page.evaluate(f"probe.gap = {after}")
        self.page.keyboard.press(key)

    def spot(self, name):
        box = self.screen.button(name).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def seen_by(room, token):
    return f"#/{room.code}", {f"room.{room.code}": {"token": token}}
