"""Each device has its own language, and changes it without losing anything."""

from playwright.sync_api import expect

from tests.browser.screens import PHONE, said
from tests.serving import plain_move


def test_the_address_beats_a_choice_which_beats_the_browser(open_screen, server):
    wishes = "Object.defineProperty(navigator, 'languages', {value: ['ja', 'pt-BR']})"
    screen = open_screen(server.url, PHONE, locale="ja", first=wishes)
    page = screen.page
    expect(screen.button(said("pt", "Play now"))).to_be_visible()
    screen.check("home in Portuguese", [PHONE])
    assert {url[-2:] for url in screen.asked if "api/words" in url} == {"pt"}
    screen.speak("Nederlands", "nl")
    page.reload()
    expect(screen.button(said("nl", "Play now"))).to_be_visible()
    page.goto(f"{server.url}?lang=fr")
    expect(screen.button(said("fr", "Play now"))).to_be_visible()
    screen.speak("English", "en")
    page.reload()
    expect(screen.button("Play now")).to_be_visible()


def test_one_room_has_three_languages_and_a_phone_changes_in_mid_offer(open_screen, server):
    room = server.room("show", ["Ann", "Bo"], board="quick")
    while (turn := room.view["turn"])["step"] != "offer":
        room.move(**plain_move(turn))
    banker, player = (open_screen(server.url, PHONE, locale=tag) for tag in ("de-AT", "es"))
    banker.hold(room.code, room.tokens[turn["seat"]])
    player.hold(room.code, room.tokens[1 - turn["seat"]])
    tv = open_screen(f"{server.url}tv/{room.code}")
    banker.page.locator(".typed").fill("1.500")
    for key in ",5":
        banker.tap(key)
    banker.tap(said("de", "Menu"))
    banker.speak("English", "en")
    expect(banker.page.locator(".typed")).to_have_value("1500.5")
    banker.tap("Menu")
    banker.speak("Deutsch", "de")
    expect(banker.page.locator(".typed")).to_have_value("1500,5")
    room.move("offer", amount=150_050)
    for screen, code in (banker, "de"), (player, "es"), (tv, "en"):
        sums = {"de": "1.500,50", "es": "1.500,50", "en": "1,500.50"}
        expect(screen.page.locator("dond-stage")).to_contain_text(sums[code])
        expect(screen.button(said(code, "Menu"))).to_be_visible()


def test_a_draft_keeps_its_worth_and_its_unread_list(open_screen, server):
    screen = open_screen(f"{server.url}#/boards", locale="de")
    amounts = screen.page.locator("[data-amount]")
    for at, typed in enumerate(["2,50", "1.500", "20.000"]):
        amounts.nth(at).fill(typed)
    expect(screen.page.locator(".board-preview")).to_contain_text("20.000")
    screen.page.goto(f"{server.url}?lang=en#/boards")
    expect(screen.page.locator(".board-preview")).to_contain_text("€1,500")
    screen.page.locator("textarea").fill("Tasse; 5")
    screen.speak("Français", "fr")
    expect(screen.page.get_by_label(said("fr", "Paste a list"))).to_have_value("Tasse; 5")
    assert [each.input_value() for each in amounts.all()] == ["2,50", "1500", "20000"]
    amounts.nth(1).fill("1.500")
    amounts.nth(2).fill("20 000,5")
    screen.speak("English", "en")
    expect(amounts.nth(1)).to_have_value("1500")
    expect(amounts.nth(2)).to_have_value("20000.5")


def test_a_browser_that_cannot_run_the_game_is_told_in_its_language(open_screen, server):
    screen = open_screen(server.url, locale="it", java_script_enabled=False)
    assert said("it", "This game needs JavaScript.") in screen.page.content()
    assert screen.page.locator("meta[name=too-old]").get_attribute("lang") == "it"
