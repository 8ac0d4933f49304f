"""Prizes with long names, on the screens of an event."""

import pytest

from tests.browser.party import Seated, party_server, see
from tests.browser.screens import LAPTOP, PHONE, TV
from tests.serving import ok

pytestmark = pytest.mark.long

PARIS = "A weekend for two in Paris, with Eurostar and a river cruise"
CHOCOLATES = "A very large box of hand-made chocolates from the corner shop"
NAMES = ["Mug", "Hamper", "Afternoon tea at the Grand Hotel", "Donaudampfschifffahrtsgutschein"]
REVEAL = """(label) => {
    const spotlight = document.querySelector("dond-spotlight");
    spotlight.bring(2);
    spotlight.open({ label, text: "" }, "high");
}"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with party_server(tmp_path_factory.mktemp("things") / "rooms") as running:
        yield running


def event(open_screen, server, prizes, **settings):
    board = {
        "name": "Gifts",
        "unit": "GBP",
        "amounts": [1_100 * at for at in range(1, prizes + 1)],
        "rounds": [1, prizes - 3],
        "labels": [[*NAMES, PARIS][at % 5] for at in range(prizes)],
    }
    settings |= {"console": True, "dealer": "boxes"}
    return Seated(open_screen, server, "show", ["Ann", "Bo"], settings=settings, board=board)


def reveal(party, prize):
    body = {"seq": party.view["seq"], "prize": prize}
    headers = {"Authorization": f"Bearer {party.room.organiser}"}
    ok(party.server.http.post(f"api/rooms/{party.code}/reveal", json=body, headers=headers))


def test_long_names_fit_the_ladder_and_the_buttons(open_screen, server):
    party = event(open_screen, server, 50)
    stage = party.stage()
    party.room.move("pick", case=1)
    party.catch_up(stage)
    stage.check("long names", [TV, LAPTOP, PHONE])
    party.room.move("open", case=2)
    see(stage.button("Mug #2"))
    stage.check("long buttons", [PHONE])


def test_the_hall_sees_things_and_only_the_console_sees_values(open_screen, server):
    party = event(open_screen, server, 10, hide_values=True)
    stage, tv = party.stage(), party.tv()

    def look(what):
        tv.check(what, [LAPTOP, PHONE])
        assert "£" not in tv.page.locator("main").inner_html()

    party.room.move("pick", case=1)
    party.room.move("open", case=2)
    party.catch_up(stage, tv)
    stage.tap(f"{PARIS} #2")
    party.catch_up(stage, tv)
    tv.page.evaluate(REVEAL, PARIS)
    look("a thing revealed")
    stage.menu("Move for Ann")
    see(stage.page.locator(".preset", has_text="As on TV£"))
    party.room.move("offer", amount=5_000, label=CHOCOLATES)
    party.catch_up(tv)
    see(tv.page.locator(".sign b"), CHOCOLATES)
    look("a thing on offer")
    party.room.move("deal", amount=5_000)
    party.catch_up(tv)
    look("a thing taken")
    party.room.move("skip")
    while turn := party.view["turn"]:
        reveal(party, turn["prizes"][0])
    party.catch_up(tv)
    see(tv.prompt, f"Bo leaves with {CHOCOLATES}.")
    look("a thing won")
