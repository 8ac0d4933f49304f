"""How soon a phone is back after a stall, on real clocks. Arguments are the stalls' seconds.

The stall kills its socket, six kept-alive connections and every new one. Meanwhile the game moves
on and the seats change, so the phone must also ask again who it is.
"""

import sys
import time
from contextlib import closing

from client import fresh_server

from tests.browser.party import Seated
from tests.browser.relay import Relay, keep_six_alive
from tests.browser.screens import PARTY, Screen, chromium

STALLS = 0.1, 1, 3, 10, 30, 90


def recovery(browser, server, seconds, taps):
    """Until the phone shows its own next turn. If it taps, that move must have been made."""

    def open_screen(url, *size, **options):
        return Screen(browser, url, *size, speed=1, **options)

    with Relay(server.port) as relay:
        duel = Seated(open_screen, server, "duel", ("Ann", "Bo"), board="quick")
        duel.origin = f"http://{PARTY}:{relay.port}"
        with closing(duel.phone("Bo")) as phone:
            phone.button("case 1").click(trial=True)
            keep_six_alive(phone)
            relay.stall()
            if taps:
                phone.tap("case 1")
            else:
                duel.room.move("pick", case=1)
            duel.room.organise("hand", {"name": "Ann"})
            phone.page.wait_for_timeout(seconds * 1000)
            relay.come_back()
            back = time.monotonic()
            phone.wait_for(
                """document.querySelector(".prompt").textContent === "Bo, open 3 cases."
                && document.querySelector(".place:enabled")
                && !document.querySelector(".offline:not([hidden])")"""
            )
            return time.monotonic() - back


def main():
    with fresh_server() as server, chromium() as browser:
        for seconds in map(float, sys.argv[1:] or STALLS):
            idle, tapped = (recovery(browser, server, seconds, taps) for taps in (False, True))
            print(f"After {seconds:g} s: {idle:.1f} s, or {tapped:.1f} s with a move to send")


if __name__ == "__main__":
    main()
