"""What a party has beside the game: the evening's table, and calling the offers."""

import pytest

from tests.browser.party import Seated, gone, party_server, see
from tests.browser.screens import PHONE

pytestmark = pytest.mark.long

TV = (1920, 1080)
GUESTS = ("Ann", "Bo", "Cy", "Wilhelmina Montague", "Ed")
TINY = {"name": "tiny", "unit": "USD", "amounts": [100, 5_000, 90_000, 500_000], "rounds": [1, 1]}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with party_server(tmp_path_factory.mktemp("onlookers") / "rooms") as running:
        yield running


def test_the_evenings_table_takes_turns_on_the_podium_and_can_be_saved(open_screen, server):
    party = Seated(open_screen, server, "show", GUESTS, board=TINY)
    party.room.until(None)
    party.room.organise("rematch", {})
    party.room.until("answer")
    party.room.until("pick")
    stage = party.stage()
    party.catch_up(stage)
    stage.page.evaluate("window.setInterval = (run) => { window.turn = run }; 0")
    party.room.organise("end")
    evening = stage.page.locator("dond-podium .evening")
    see(stage.button("The evening's table"))
    gone(evening)
    stage.page.evaluate("turn()")  # By itself, since nobody can press a TV.
    see(evening)
    stage.tap("This match")
    gone(evening)
    stage.tap("The evening's table")
    stage.check("podium evening", [TV, PHONE])
    stage.tap("Score sheet")
    rows = stage.page.locator("dialog [aria-label^='The evening'] tbody tr")
    see(rows.last)
    assert rows.count() == len(GUESTS) - 1
    rows.first.scroll_into_view_if_needed()
    stage.check("sheet evening", [PHONE])
    stage.tap("Close")
    stage.tap("Save or print")
    stage.page.get_by_role("group", name="The evening's table").get_by_text("Print").click()
    see(stage.page.locator(".paper").get_by_text("Each match gives 100 points"))


def test_a_guest_with_no_part_calls_the_offer(open_screen, server):
    party = Seated(open_screen, server, "kitty", GUESTS[:4])
    party.room.until("answer")
    phone, tv = party.phone("Cy"), party.tv()
    party.catch_up(phone, tv)
    phone.tap("I would play on")
    phone.tap("I would deal")
    chosen = phone.page.locator(".calling [aria-pressed=true]")
    see(chosen, "I would deal")
    phone.page.reload()
    see(chosen, "I would deal")
    phone.check("calling", [PHONE])
    gone(tv.page.locator(".calling, .called"))
    party.room.move("no_deal")
    party.catch_up(phone, tv)
    for screen, size in (tv, TV), (phone, PHONE):
        see(screen.page.locator(".called"), "On the phones: 1 for deal, and 0 for no deal.")
        screen.check("called", [size])
