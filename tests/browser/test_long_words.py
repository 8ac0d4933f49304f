"""German, whose words are the longest, fits a phone and a laptop."""

import pytest

from tests.browser.screens import LAPTOP, PHONE
from tests.hosting.servers import local

NAMES = "Anna", "Charlotte"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with local(tmp_path_factory.mktemp("long-words") / "rooms") as running:
        yield running


def look(screen, shown):
    screen.page.wait_for_selector(shown)
    for size in screen.at_each_size([PHONE, LAPTOP]):
        assert screen.page.evaluate("[...probe.faults(), ...probe.cutWords()]") == [], size


def test_no_word_is_cut_on_the_fullest_screens(open_screen, server):
    screen = open_screen(server.url, speed=500, reduced_motion="reduce", locale="de-DE")
    room = server.room("kitty", NAMES, start=False, settings={"hints": True})
    for name in NAMES:
        room.organise("hand", {"name": name})
    room.organise("computers", {"character": "television"})
    room.tokens = [room.organiser] * len(NAMES)
    screen.hold(room.code, room.organiser)
    screen.page.locator(".players > details:visible > summary").click()
    look(screen, ".seats li")

    room.organise("remove", {"name": room.view["seats"][-1]["key"]})
    room.organise("plan", {"mode": "duel", "board": "ph"})
    room.organise("start")
    room.until("offer")
    look(screen, "[data-state=waiting] .pad")
    room.move("offer", amount=1_000_000_00)
    look(screen, "[data-state=waiting] .answers")
    screen.page.locator("dond-bar .tool").last.click()
    look(screen, "dialog .menu")
