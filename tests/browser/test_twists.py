"""The gamble and the last box, on a phone and on the console."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import PHONE, TV
from tests.serving import to_the_gamble

TWISTS = {"gamble": True, "last_box": "five"}


def go_on_until(screen, selector):
    screen.wait_for("probe.stopped.length")
    while not screen.page.locator(selector).count():
        screen.page.evaluate("probe.stopped.shift()()")
        screen.wait_for("probe.stopped.length")


@pytest.mark.long
def test_a_phone_gambles_and_buys_the_box_which_keeps_its_secret(open_screen, server):
    room = server.room("show", board="quick", options=TWISTS)
    to_the_gamble(room)
    screen, sizes = open_screen(server.url, PHONE), (PHONE, TV)
    screen.hold(room.code, room.tokens[0])
    screen.button("Offer the gamble").wait_for()
    screen.check("offering the gamble", sizes)
    screen.tap("Offer the gamble")
    expect(screen.prompt).to_have_text("Bo is deciding whether to gamble $1,000.")
    screen.page.goto("about:blank")
    screen.page.goto(server.url)
    screen.hold(room.code, room.tokens[1])
    screen.button("Gamble").wait_for()
    screen.check("the gamble", sizes)
    screen.tap("Gamble")
    screen.button("Go back").wait_for()
    screen.tap("Gamble")
    screen.button("Buy it").wait_for()
    screen.check("the last box", sizes)
    screen.tap("Buy it")
    screen.page.evaluate("probe.stopping = true")
    screen.tap("Buy it")
    go_on_until(screen, ".trembling")
    assert not screen.page.locator(".plate").count()
    go_on_until(screen, ".plate")
    expect(screen.page.locator(".plate")).to_contain_text(room.view["scene"]["scores"][1])
    screen.check("the box opened", sizes)


def test_the_console_says_what_a_real_last_box_held(open_screen, server):
    board = {"name": "tiny", "unit": "GBP", "amounts": [100, 1000, 10000], "rounds": [1]}
    room = server.room("show", board=board, options=TWISTS, settings={"dealer": "boxes"})
    room.move("pick", case=1)
    room.organise("reveal", {"seq": room.move("open", case=2)["seq"], "prize": 0})
    room.until("swap")
    room.organise("reveal", {"seq": room.move("keep")["seq"], "prize": 1})
    screen = open_screen(server.url, TV)
    screen.hold(room.code, room.organiser)
    expect(screen.page.locator(".aside")).to_contain_text("It leaves £0, £5, £10, £14")
    screen.check("the room waits", (PHONE, TV))
    room.move("buy")
    screen.button("Half").wait_for()
    screen.check("a real last box", (PHONE, TV))
    screen.tap("Half")
    expect(screen.prompt).to_have_text("Bo leaves with £5.")


@pytest.mark.long
def test_the_lobby_turns_the_twists_on_and_off(open_screen, server):
    room = server.room("show", start=False)
    screen = open_screen(server.url, PHONE)
    screen.hold(room.code, room.organiser)
    screen.page.get_by_text("Board and options").click()
    box = screen.page.get_by_label("A last box")
    expect(box.locator(":checked")).to_have_text("No")
    for label, more in ("Double or nothing", {"last_box": "double"}), ("No", {}):
        with screen.answer_to("plan"):
            box.select_option(label=label)
        assert room.view["options"] == {"counters": 0, "laps": 1, **more}
    screen.check("the twists in the lobby", (PHONE,))
