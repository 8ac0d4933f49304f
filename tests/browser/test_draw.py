"""From the hat to the printed list of winners."""

import pytest
from playwright.sync_api import expect
from python_calamine import CalamineWorkbook

from dond.rooms.pace import CUES
from tests.browser.screens import PHONE, TV

pytestmark = pytest.mark.long

NOTE_THE_NAME = """void new MutationObserver(() => {
    if (document.body?.textContent.includes("Blue")) sessionStorage.named ??= Date.now();
}).observe(document, { subtree: true, childList: true })"""


def test_a_ticket_is_drawn_plays_and_is_listed(open_screen, server):
    settings = {"console": True, "title": "Spring fair"}
    room = server.room("show", ["Host"], start=False, board="quick", settings=settings)
    host = open_screen(server.url)
    host.hold(room.code, room.organiser)
    tv = open_screen(f"{server.url}#/tv/{room.code}", TV, speed=1)
    host.tap("Hold a draw")
    host.page.get_by_label("Names or tickets").fill("Blue 007-008\n9-2")
    host.tap("Add to the hat")
    expect(host.page.locator("dialog")).to_contain_text("2 are in the hat.")
    host.check("hat", [PHONE])
    tv.context.add_init_script(NOTE_THE_NAME)
    tv.page.evaluate(NOTE_THE_NAME)
    tapped = tv.page.evaluate("Date.now()")
    host.button("Draw").dblclick()
    tv.page.wait_for_selector(".drum")
    tv.page.reload()
    expect(tv.page.locator(".drawn")).to_have_text(room.view["drawn"]["name"])
    assert tv.page.evaluate("Number(sessionStorage.named)") - tapped >= CUES["draw"]
    assert room.view["draws"] == 1
    tv.check("drawn on a TV", [TV])
    tv.page.goto("about:blank")

    absent = room.view["drawn"]["name"]
    host.tap("Not here: draw again")
    expect(host.page.locator(".drawn")).not_to_have_text(absent)
    host.page.get_by_label("The holder's name").fill("May 5")
    ticket = room.view["drawn"]["name"]
    host.check("drawn", [PHONE])
    host.page.keyboard.press("PageDown")
    expect(host.prompt).to_contain_text("May 5")
    room.tokens.append(room.organiser)
    room.until(None)
    host.page.wait_for_selector("[data-state=over]")
    room.organise("fill-hat", {"text": "Di"})
    room.organise("draw", {"draws": 2})
    host.tap("Close")  # The podium comes back, with its buttons.
    with host.save("Excel", "Who won what").open("rb") as file:
        rows = CalamineWorkbook.from_filelike(file).get_sheet_by_index(0).to_python()
    assert rows[1] == [1, "May 5", ticket, "", room.match.scores[1] / 100, "USD"]
    host.tap("Save or print")
    host.button("Print").first.wait_for()
    host.check("saving", [PHONE])
    host.button("Print").first.click()
    expect(host.page.locator(".paper")).to_contain_text(ticket)
    host.check("winners", [PHONE])
