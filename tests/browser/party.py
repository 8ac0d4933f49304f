"""A room with a stage and phones, each in a browser context of its own, over plain HTTP."""

import json
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.players import Player
from tests.browser.screens import LAPTOP, PARTY, PHONE
from tests.serving import Server, eventually, ok

NETWORK = "127.0.0.2"  # Stands in for the Wi-Fi, so that inviting phones opens loopback alone.
TOUCH = {"has_touch": True, "is_mobile": True}
STILL = {"reduced_motion": "reduce"}  # Seven screens of moving lights are too much for two cores.
CAUGHT_UP = "document.querySelector('dond-stage[data-state=waiting]')?.dataset.seq >= %d"


def party_server(folder, addresses=(NETWORK,)):
    return Server(folder, *(flag for address in addresses for flag in ("--address", address)))


def see(locator, text=None):
    if text is None:
        expect(locator).to_be_visible()
    else:
        expect(locator).to_have_text(text)


def gone(locator):
    expect(locator).to_be_hidden()


def double_tap(control):
    """Both land before the page has heard from the server."""
    control.click(trial=True)
    control.evaluate("(control) => { control.click(); control.click() }")


def give_name(phone, name):
    phone.page.get_by_label("Your name").fill(name)
    phone.tap("Join")


def linked(screen, within="body"):
    """Where the QR code on this screen leads."""
    label = screen.page.locator(f"{within} .qr").get_attribute("aria-label")
    return label.removeprefix("QR code for ")


def invite_phones(screen):
    screen.tap("Invite phones")
    see(screen.page.get_by_text("Scan to join"))
    return linked(screen)


def may_lose_the_server(*screens):
    for screen in screens:
        screen.expected += ["net::ERR_", "WebSocket connection to"]


class Line:
    """A device's socket, which a test can cut. Chromium's offline mode leaves open ones alone."""

    def __init__(self, screen):
        self.screen = screen
        may_lose_the_server(screen)
        screen.context.add_init_script(
            """window.WebSocket = class extends WebSocket {
                constructor(url) { super(url); window.socket = this }
            };
            const every = setInterval;
            window.setInterval = (run, ms) => ms < 1000 ? every(run, ms) : (window.ping = run, 0)"""
        )
        screen.page.reload()

    def die_quietly(self):
        """As when a phone sleeps: the socket looks open at both ends, and nothing arrives."""
        self.screen.page.evaluate("socket.onmessage = socket.close = () => {}; 0")

    def miss_a_ping(self):
        """The page's heartbeat is in the test's hands, so that no seconds are spent on it."""
        self.screen.page.evaluate("ping(); ping()")

    @contextmanager
    def offline(self):
        self.screen.context.set_offline(True)
        self.screen.page.evaluate("socket.dispatchEvent(new CloseEvent('close'))")
        see(self.screen.page.get_by_text("Reconnecting..."))
        yield
        self.screen.context.set_offline(False)
        gone(self.screen.page.get_by_text("Reconnecting..."))


class Party:
    def __init__(self, open_screen, server, code):
        self.open_screen, self.server, self.code = open_screen, server, code
        self.origin = f"http://{PARTY}:{server.port}"

    @property
    def view(self):
        return ok(self.server.http.get(f"api/rooms/{self.code}"))

    @property
    def match(self):
        return self.server.replay(self.code)

    def scan(self, link=None, size=PHONE, **options):
        """A new phone follows a link, under a name that gets nothing of what localhost does."""
        path = link.split("/", 3)[3] if link else self.code
        touch = TOUCH if size == PHONE else {}
        return self.open_screen(f"{self.origin}/{path}", size, **touch, **STILL, **options)

    def join(self, name, link=None):
        phone = self.scan(link)
        give_name(phone, name)
        gone(phone.page.locator("dond-door"))
        return phone

    def tv(self, **options):
        return self.scan(f"{self.origin}/tv/{self.code}", LAPTOP, **options)

    def catch_up(self, *screens):
        view = self.view
        state = "over" if view["finished"] else "waiting"
        for screen in screens:
            see(screen.page.locator(f"dond-stage[data-state={state}][data-seq='{view['seq']}']"))
        return view


class Seated(Party):
    """A room whose guests have joined by HTTP. A test opens only the screens that it looks at."""

    def __init__(self, open_screen, server, mode, names, start=True, settings=(), **plan):
        settings = {"automatic": True, "phones": True, "fast": True, **dict(settings)}
        self.room, self.names = server.room(mode, names, start, settings=settings, **plan), names
        super().__init__(open_screen, server, self.room.code)

    def _holding(self, origin, token):
        kept = {"name": f"dond.room.{self.code}", "value": json.dumps({"token": token})}
        return {"cookies": [], "origins": [{"origin": origin, "localStorage": [kept]}]}

    def phone(self, name, **options):
        token = self.room.tokens[self.names.index(name)]
        return self.scan(storage_state=self._holding(self.origin, token), **options)

    def stage(self, **options):
        state = self._holding(self.server.url.rstrip("/"), self.room.organiser)
        url = f"{self.server.url}#/{self.code}"
        return self.open_screen(url, storage_state=state, **STILL, **options)


class Guests(Player):
    """One way of playing, on the phone of whoever's turn it is."""

    def __init__(self, party, phones, look=None):
        super().__init__(phones[0], long_games=0, played_out=0)
        self.party, self.phones, self.look = party, phones, look

    def press(self, control):
        self.screen.settle()
        control.tap()

    def play_turn(self):
        view = self.party.view
        self.screen = self.phones[view["turn"]["seat"]]
        self.page = self.screen.page
        self.screen.wait_for(CAUGHT_UP % view["seq"])
        self.glance()
        self.take_turn()
        eventually(lambda: self.party.view["seq"] > view["seq"])

    def play_until(self, test):
        while not test(view := self.party.view):
            self.play_turn()
        return view
