"""The single file and the site. Python is slow to start in a page, so each test is a long one."""

import json
import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.editions import bring_in, build_file, build_site, exported, file_host
from tests.browser.players import READY, Player
from tests.browser.screens import LAPTOP, PHONE, ROOT, said
from tests.browser.storage import write_storage

pytestmark = pytest.mark.needs("npm")

DATA = ROOT / "tests/data"
EXPORTED = json.loads((DATA / "release-2/export.json").read_bytes())
FAIL_WRITES = """IDBObjectStore.prototype.add = () => {
    throw new DOMException("", "QuotaExceededError");
}; 0"""


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    return build_file(tmp_path_factory.mktemp("file"))


def take_turns(screen, turns):
    player = Player(screen, long_games=0)
    for _ in range(turns):
        screen.wait_for(READY % player.seq)
        player.take_turn()
    screen.wait_for(READY % player.seq)
    return screen.page.locator("dond-stage").get_attribute("data-seq")


def reload_in_the_middle(screen, turns):
    seq = take_turns(screen, turns)
    screen.page.reload()
    expect(screen.page.locator("dond-stage")).to_have_attribute("data-seq", seq)


def finish_and_replay(screen):
    """The scores on the page are those that `dond replay` gives for its record."""
    Player(screen, long_games=0).play_match()
    command = [sys.executable, "-m", "dond", "replay", screen.save(), "--json"]
    replayed = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    screen.tap("Score sheet")
    rows = screen.page.locator("dialog table").first.locator("tbody tr")
    rows.first.wait_for()
    shown = [row.locator("td").first.inner_text() for row in rows.all()]
    screen.tap("Close")
    assert replayed["finished"]
    assert [round(100 * float(text[1:].replace(",", ""))) for text in shown] == replayed["scores"][
        -len(shown) :
    ]


def pass_on_a_quiz(screen, open_screen, file, folder):
    """A copy has that quiz and nothing else of its browser's, and so has a copy of the copy."""
    awkward = "Is </script><!-- <script> &amp; $& <b>text</b>?"
    screen.page.goto(f"{file}#/quiz")
    screen.tap("Add a question")
    screen.page.get_by_label("Question", exact=True).fill(awkward)
    screen.page.get_by_label("Answer 1", exact=True).fill("</script>")

    def copy_of(screen, name):
        with screen.page.expect_download() as saving:
            screen.tap("Save a copy with this quiz")
        saving.value.save_as(folder / name)
        return folder / name

    first = copy_of(screen, "first.html")
    assert "Summer fair" not in first.read_text(encoding="utf-8")
    colleague = open_screen(first.as_uri(), offline=True)
    expect(colleague.page.locator(".question-list b")).to_have_text(f"1. {awkward}")
    second = copy_of(colleague, "second.html")
    texts = [
        re.sub(r'\{"id":"\w+"', "", each.read_text(encoding="utf-8")) for each in (first, second)
    ]
    assert len(set(texts)) == 1


@pytest.mark.long
def test_the_file_plays_a_match_with_no_network_and_its_game_moves_to_a_server(
    open_screen, file, server, tmp_path
):
    screen = open_screen(file, offline=True)
    screen.set_up("The duel")
    screen.page.get_by_text("Board and options").click()
    screen.page.get_by_label("Board").first.select_option(label="Quick: 10 prizes")
    for name in "Ann", "Bo":
        screen.page.get_by_label("Someone on this screen").fill(name)
        screen.page.keyboard.press("Enter")
        screen.button(f"Remove {name}").wait_for()
    screen.check("lobby of the file", [PHONE])
    screen.tap("Start")
    reload_in_the_middle(screen, 2)
    finish_and_replay(screen)
    code, result = screen.code, screen.prompt.inner_text()
    screen.tap("Review")
    expect(screen.page.locator("dialog .chart")).to_be_visible()

    screen.page.goto(f"{file}#/boards")
    screen.page.get_by_label("Or open a CSV").set_input_files(DATA / "board-files/fair.xlsx")
    screen.button("Use 3 prizes").click()
    expect(screen.page.get_by_label("Title")).to_have_value("Summer fair")
    screen.tap("Save")
    screen.page.get_by_text("Saved Summer fair.").wait_for()
    screen.page.goto(f"{file}#/")
    screen.follow("More")
    mine = exported(screen)
    told = bring_in(screen, EXPORTED | {"kept": EXPORTED["kept"] | {"room.BCDF": {"token": "a"}}})
    assert "2 games from the file are here." in told
    assert "Left out BCDF: That game is kept by the server it was played on." in told
    assert exported(screen)["rooms"] == mine["rooms"] | EXPORTED["rooms"]
    screen.tap("Licences")
    expect(screen.page.locator("dialog")).to_contain_text("Mozilla Public License")
    screen.tap("Close")
    screen.check("more in the file", [PHONE])

    pass_on_a_quiz(screen, open_screen, file, tmp_path)

    served = open_screen(f"{server.url}#/more")
    told = bring_in(served, mine)
    assert "1 game from the file is here." in told
    assert "1 prize list from the file is here." in told
    served.page.goto(f"{server.url}#/{code}")
    expect(served.prompt).to_have_text(result)


@pytest.mark.long
def test_the_site_plays_under_a_path_and_offline_and_upgrades_between_games(open_screen, tmp_path):
    site, newer = tmp_path / "games/dond", "getComputedStyle(document.body).zIndex === '2'"
    build_site(site)
    with file_host(tmp_path) as origin:
        screen = open_screen(f"{origin}games/dond/")
        screen.tap("Play now")
        screen.page.locator("dond-stage").wait_for()
        screen.wait_for("navigator.serviceWorker.controller")
        build_site(site, b"body{z-index:2}")
        screen.page.evaluate(
            "navigator.serviceWorker.ready.then((it) => { it.update(); window.sw = it })"
        )
        screen.wait_for("window.sw?.waiting")
    reload_in_the_middle(screen, 3)  # The host has gone.
    finish_and_replay(screen)
    assert not screen.page.evaluate(newer)
    with screen.page.expect_event("load"):
        screen.page.evaluate("location.hash = '#/'")
    screen.follow("More")
    expect(screen.page.get_by_text("Your games", exact=True)).to_be_visible()
    assert screen.page.evaluate(newer)
    assert len(screen.page.evaluate("caches.keys()")) == 1
    screen.speak("Italiano", "it")
    expect(screen.page.get_by_text(said("it", "Your games"), exact=True)).to_be_visible()


def test_the_file_plays_in_german_and_changes_language_in_mid_game(open_screen, file):
    screen = open_screen(file, offline=True, locale="de-DE")
    screen.tap(said("de", "Play now"))
    screen.page.locator(".place:enabled").first.click()
    stage = screen.page.locator("dond-stage[data-state=waiting][data-seq='1']")
    expect(stage).to_contain_text("250.000\N{NO-BREAK SPACE}€")
    screen.tap(said("de", "Menu"))
    screen.speak("Français", "fr")
    expect(stage).to_contain_text("250\N{NARROW NO-BREAK SPACE}000")
    expect(screen.button(said("fr", "Menu"))).to_be_visible()


@pytest.mark.long
def test_stored_games_open_a_projector_takes_over_and_a_full_store_loses_nothing(open_screen, file):
    screen = open_screen(file, offline=True)
    write_storage(screen.page, json.loads((DATA / "release-2/browser.json").read_bytes()))
    screen.page.goto(f"{file}#/more")
    assert exported(screen) == json.loads((DATA / "release-2/everything.json").read_bytes())
    for code, was in json.loads((DATA / "release-2/expected.json").read_bytes()).items():
        screen.page.goto(f"{file}#/{code}")
        screen.page.locator(f"dond-stage[data-seq='{was['seq']}']").wait_for()
    screen.page.goto(f"{file}#/hall")
    screen.tap("Run an event")
    screen.page.get_by_label("Someone on this screen").fill("Ann")
    screen.page.keyboard.press("Enter")
    with screen.page.expect_popup() as opening:
        screen.tap("Open the projector window")
    projector, code = opening.value, screen.code
    expect(projector.locator(".seats")).to_contain_text("Ann")
    expect(projector.locator("dond-invitation")).to_be_hidden()
    screen.tap("Start")
    seq = take_turns(screen, 2)
    expect(projector.locator("dond-stage")).to_have_attribute("data-seq", seq)
    expect(projector.locator(".place:enabled")).to_have_count(0)

    screen.page.close()
    screen.page = screen.context.new_page()
    screen.page.goto(f"{file}#/{code}")
    screen.page.locator("dond-stage").wait_for()
    seq = take_turns(screen, 1)
    expect(projector.locator("dond-stage")).to_have_attribute("data-seq", seq)

    projector.evaluate(FAIL_WRITES)  # It is the one that stores, now.
    screen.page.locator(".place:enabled").first.click()
    expect(screen.page.locator("dialog")).to_contain_text("This browser's storage is full.")
    screen.check("storage is full", [LAPTOP])
    expect(screen.page.locator("dond-stage")).to_have_attribute("data-seq", seq)
    before = exported(screen, "Export")["rooms"][code]
    screen.tap("Go on unsaved")
    assert int(take_turns(screen, 1)) > int(seq)
    screen.check("not being saved", [PHONE])
    after = exported(screen, "Export")["rooms"][code]
    assert after[: len(before)] == before != after
    expect(projector.locator("dialog")).to_have_count(0)


def test_a_file_that_was_cut_short_says_so(open_screen, file, tmp_path):
    whole = (ROOT / file.removeprefix("file://")).read_bytes()
    (tmp_path / "cut.html").write_bytes(whole[: len(whole) // 3])
    screen = open_screen((tmp_path / "cut.html").as_uri())
    screen.tap("Play now")
    expect(screen.page.locator(".starting")).to_contain_text("This file is damaged or cut short.")
    screen.check("failed start", [PHONE])
