"""Take the README's pictures, into docs/pictures. The prizes are typed in, so they never vary."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.append(str(Path(__file__).parent.parent))

from tests.browser.screens import LAPTOP, PHONE, ROOT, Screen, chromium
from tests.serving import Server, ok

CASES = [4, 19, 11, 2, 22, 15, 8, 13, 6, 20, 17, 9]


def played(server, mode, names, board, prizes, offers=()):
    """A room in which these prizes have come out, and these offers have been made."""
    room = server.room(mode, names, board=board, settings={"dealer": "boxes", "phones": True})
    view, cases, prizes, offers = room.move("pick", case=7), iter(CASES), [*prizes], [*offers]
    while prizes or offers:
        match view["turn"]["step"]:
            case "open":
                view = room.move("open", case=next(cases))
            case "reveal":
                view = reveal(room, prizes.pop(0))
            case "offer":
                view = room.move("offer", amount=offers.pop(0) * 100)
            case _:
                view = room.move(view["turn"]["moves"][-1 if view["turn"]["deal"] is None else 1])
    return room


def reveal(room, prize):
    return ok(room.post("reveal", {"seq": room.view["seq"], "prize": prize}, room.organiser))


def look(browser, room, size, seat=None):
    url = f"{room.server.url}tv/{room.code}" if seat is None else room.server.url
    screen = Screen(browser, url, size, lit=True, device_scale_factor=1.25)
    if seat is not None:
        screen.hold(room.code, room.tokens[seat])
    screen.page.wait_for_selector("dond-stage[data-state=waiting]")
    screen.page.keyboard.press("Shift")  # Or it would ask for a tap, for the sound.
    return screen


def take(screen, name):
    screen.settle()
    screen.page.screenshot(path=ROOT / f"docs/pictures/{name}.jpg", quality=82)
    screen.close()


with TemporaryDirectory() as data, Server(Path(data, "rooms")) as server, chromium() as browser:
    names = ["Ann", "Bo", "Cy", "Di"]
    room = played(server, "show", ["Banker", *names], "us", [3, 17, 9, 22, 12, 6, 14], [19_000])
    screen = look(browser, room, LAPTOP)
    screen.page.evaluate("probe.speed = 0.3")
    room.move("open", case=12)
    reveal(room, 0)
    screen.page.wait_for_selector(".big.open")
    take(screen, "reveal")

    room = played(
        server, "show", ["Banker", "Bo"], "uk", [1, 14, 6, 18, 9, 3, 12, 7], [4_200, 9_500]
    )
    take(look(browser, room, LAPTOP, seat=1), "offer")

    room = played(server, "kitty", [*names, "Ed"], "us", [3, 17, 9, 22, 6, 14, 1], [19_000])
    take(look(browser, room, LAPTOP), "kitty")
    room.move("open", case=12)
    take(look(browser, room, PHONE, seat=3), "phone")
