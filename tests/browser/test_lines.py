"""Captions on the stage, and speech from a fake synthesiser that never ends a line."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import PHONE

pytestmark = pytest.mark.long

FAKE = """{
    window.fake = { voices: [], spoken: [], speaking: false };
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
    Object.defineProperty(window, "speechSynthesis", { value: {
        getVoices: () => fake.voices,
        speak({ text, voice }) {
            if (text) fake.spoken.push([voice.name, text]);
            fake.speaking = true;
        },
        cancel() { fake.speaking = false },
    } });
}"""
NOTE_REMARKS = """() => {
    window.remarks = [];
    let counting = false;
    new MutationObserver(() => {
        const was = counting;
        counting = document.querySelector(".prompt").textContent.endsWith("offered...");
        if (counting && !was) remarks.push(document.querySelector(".by-banker")?.textContent ?? "");
    }).observe(document, { subtree: true, childList: true, characterData: true });
}"""
REMOTE = {"name": "remote", "lang": "en-US", "localService": False, "default": True}
FRENCH = {"name": "french", "lang": "fr-FR", "localService": True}
LOCAL = {"name": "local", "lang": "en_GB", "localService": True}


def give_voices(page, *voices):
    page.evaluate("(all) => { fake.voices = all; speechSynthesis.onvoiceschanged?.() }", voices)


def to_an_offer(screen, server):
    """Gives the Banker's line as the room has it, once it is on this screen."""
    page = screen.page
    while True:
        page.locator("[data-state=waiting].acting").wait_for()
        view = server.http.get(f"api/rooms/{screen.code}").json()
        if view["turn"]["step"] == "answer":
            expect(page.locator("dond-line")).to_have_text(f"Banker {view['line']['text']}")
            return view["line"]["text"]
        page.locator(".place:enabled").first.click()
        page.locator(f"[data-state=waiting]:not([data-seq='{view['seq']}']).acting").wait_for()


def test_a_line_outlasts_a_reload_and_is_not_heard_in_the_next_room(open_screen, server):
    screen = open_screen(server.url, PHONE)
    screen.tap("Play now")
    line = to_an_offer(screen, server)
    expect(screen.page.get_by_role("log", include_hidden=True)).to_contain_text(line)
    screen.page.reload()
    assert to_an_offer(screen, server) == line
    screen.check("the banker speaks")
    screen.menu()
    screen.page.get_by_role("link", name="Home").click()
    screen.tap("Play now")
    assert server.http.get(f"api/rooms/{screen.code}").json()["history"]["games"] == 1


def test_speech_is_asked_for_local_and_from_one_window(open_screen, server):
    room = server.room("show", ["Ann", "Bo"], board="quick", settings={"dealer": "boxes"})
    console = open_screen(server.url)
    console.context.add_init_script(FAKE)
    console.hold(room.code, room.organiser)
    page = console.page
    page.reload()
    room.move("pick", case=1)

    def reveal(case, prize):
        if room.view["turn"]["step"] == "offer":
            room.move("offer", amount=100)
            room.move("no_deal")
        seq = room.move("open", case=case)["seq"]
        view = room.organise("reveal", {"seq": seq, "prize": prize})
        page.locator(f"[data-state=waiting][data-seq='{view['seq']}']").wait_for()
        return view["line"] and view["line"]["text"]

    give_voices(page, LOCAL)
    assert reveal(2, 0)
    assert page.evaluate("fake.spoken") == []

    give_voices(page, REMOTE, FRENCH)
    console.menu()
    page.get_by_label("Speak the captions").check()
    expect(page.locator(".no-voice")).to_contain_text("no voice of its own")
    assert reveal(3, 9)
    assert page.evaluate("fake.spoken") == []

    give_voices(page, REMOTE, FRENCH, LOCAL)
    expect(page.locator(".no-voice")).to_be_hidden()
    page.keyboard.press("Escape")
    reveal(4, 5)
    reveal(5, 1)
    line = reveal(6, 6)
    assert page.evaluate("fake.spoken") == [["local", line]]
    console.wait_for("!fake.speaking")

    projector = console.context.new_page()
    projector.goto(f"{server.url}#/tv/{room.code}")
    give_voices(projector, LOCAL)
    projector.get_by_role("button", name="Tap for sound").click()
    console.wait_for("localStorage['dond.projector']")
    reveal(7, 2)
    projector.locator(f"[data-state=waiting][data-seq='{room.view['seq']}']").wait_for()
    assert "One at a time" in projector.evaluate("fake.spoken.join()")
    assert page.evaluate("fake.spoken.length") == 1


def test_the_bankers_remark_is_gone_before_his_next_figure_counts_up(open_screen, server):
    screen = open_screen(server.url, PHONE)
    screen.tap("Play now")
    to_an_offer(screen, server)
    screen.page.evaluate(NOTE_REMARKS)
    screen.tap("Deal")
    screen.tap("Yes, deal")
    screen.tap("Play it out")
    screen.wait_for("remarks.length > 2")
    assert set(screen.page.evaluate("remarks")) == {""}
