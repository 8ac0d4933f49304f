"""Everyone at once, where only a browser shows it."""

from playwright.sync_api import expect

from tests.browser.screens import PHONE, TV
from tests.serving import Server


def test_e2_teams_are_answered_for_by_keyboard_and_shown_together(open_screen, tmp_path):
    with Server(tmp_path / "data") as server:
        screen = open_screen(server.url)
        page = screen.page
        screen.follow("With friends")
        page.get_by_label("How many of you?").select_option(label="8")
        expect(page.locator(".cards h2").first).to_have_text("Everyone at once")
        screen.tap("Set up Everyone at once")
        for name in "Reds", "Blues":
            page.get_by_label("A player or team with no phone").fill(name)
            screen.tap("Add player")
            expect(page.locator(".seats")).to_contain_text(name)
        screen.check("everyone lobby", [TV, PHONE])
        screen.tap("Start")
        for turn in range(7):
            expect(screen.prompt).to_contain_text(("Reds, ", "Blues, ")[turn % 2])
            page.locator(".place:enabled").first.click()
        expect(page.locator("dond-team-answers")).to_be_visible()
        screen.check("everyone teams", [TV, PHONE])
        page.keyboard.press("1")
        expect(page.locator(".tally")).to_have_text("1 of 2 has chosen")
        page.evaluate("probe.speed = 1")
        page.keyboard.press("2")
        expect(page.locator(".sides .deal")).to_contain_text("Reds")
        expect(page.locator(".sides .no_deal")).to_contain_text("1 is still inBlues")
        page.goto("about:blank")
