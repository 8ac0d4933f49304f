"""German and French, whose words are the longest, fit a phone and a laptop."""

import pytest

from dond.words.language import LOCALES
from tests.browser.screens import LAPTOP, PHONE
from tests.hosting.servers import local

NAMES = "Anna", "Charlotte"
# A letter that the face lacks is as wide as the next face has it.
LACKING = """async (letters) => {
    await document.fonts.load("40px Fjalla");
    const pen = document.createElement("canvas").getContext("2d");
    const width = (letter, next) => {
        pen.font = `40px Fjalla, ${next}`;
        return pen.measureText(letter).width;
    };
    return letters.filter((letter) => width(letter, "serif") !== width(letter, "monospace"));
}"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with local(tmp_path_factory.mktemp("long-words") / "rooms") as running:
        yield running


def look(screen, shown):
    screen.page.wait_for_selector(shown)
    for size in screen.at_each_size([PHONE, LAPTOP]):
        assert screen.page.evaluate("[...probe.faults(), ...probe.cutWords()]") == [], size


@pytest.mark.parametrize("locale", ["de-DE", "fr-FR"])
def test_no_word_is_cut_on_the_fullest_screens(open_screen, server, locale):
    screen = open_screen(server.url, speed=500, reduced_motion="reduce", locale=locale)
    look(screen, ".doors")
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


def test_the_display_face_has_every_letter_of_every_language(open_screen, server):
    written = "".join(path.read_text("utf-8") for path in LOCALES.glob("*.po"))
    letters = sorted(each for each in set(written + written.upper()) if each.isalpha())
    assert {"É", "ß", "ã", "œ"} <= set(letters)
    page = open_screen(server.url).page
    assert page.evaluate(LACKING, [*letters, "Ж"]) == ["Ж"]
