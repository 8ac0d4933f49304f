"""Photograph every moment of every mode at four sizes, into screenshots/.

python scripts/screenshots.py [MODE...]
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.append(str(Path(__file__).parent.parent))

from tests.browser.players import Player, set_up
from tests.browser.screens import ROOT, Screen, chromium
from tests.serving import Server

LONG = "Wilhelmina Featherstonehaugh"
CROWD = ["Ann", LONG, "Cy", "Di", "Ed", "Flo", "李小龍", "Zoë 🎉", "Hal", "Ivy", "Jo", "Kim"]
MATCHES = {
    "show": ("The television game", ["Ann", "Bo"], {"Board": "UK: 22 prizes"}),
    "cards": ("The card game", CROWD, {}),
    "duel": ("The duel", ["Ann", LONG], {}),
    "kitty": ("The kitty", CROWD[:5], {}),
}


def photograph(browser, server, mode, folder):
    title, names, options = MATCHES[mode]
    screen = Screen(browser, server.url, lit=True)

    def look(moment):
        for width, _ in screen.at_each_size():
            screen.page.screenshot(path=folder / f"{mode}-{moment}-{width}.jpg", quality=80)
            for fault in screen.page.evaluate("probe.faults()")[:4]:
                print(mode, moment, width, fault)

    screen.button("Play now").wait_for()
    look("home")
    set_up(screen, title, names, **options)
    look("lobby")
    screen.tap("Start")
    Player(screen, look=look).play_match()
    for problem in screen.close():
        print(mode, problem)


def main():
    folder = ROOT / "screenshots"
    folder.mkdir(exist_ok=True)
    with TemporaryDirectory() as data, Server(Path(data, "rooms")) as server, chromium() as browser:
        for mode in sys.argv[1:] or MATCHES:
            photograph(browser, server, mode, folder)


if __name__ == "__main__":
    main()
