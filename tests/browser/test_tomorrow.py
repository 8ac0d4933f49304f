"""Today's game, a challenge and the record, as only a browser keeps them."""

import json
from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.browser.editions import bring_in, exported
from tests.browser.players import Player
from tests.browser.screens import PARTY, PHONE, ROOT, TV

SAMPLE = json.loads((ROOT / "tests/data/release-2/export-record.json").read_text("utf-8"))
SIZES = [PHONE, TV]


@pytest.fixture
def phone(open_screen, server):
    """On plain HTTP, where it is already the 25th while Greenwich is on the 24th."""

    def open():
        url = server.url.replace("127.0.0.1", PARTY)
        screen = open_screen(url, PHONE, speed=300, timezone_id="Pacific/Auckland")
        set_clock(screen, "2026-12-25T09:00")
        return screen

    return open


def set_clock(screen, time):
    """The calendar only: the page's timers are the probe's."""
    moment = datetime.fromisoformat(f"{time}+13:00").timestamp() * 1000
    script = f"""{{
        window.Real ??= Date;
        const ahead = {moment} - Real.now();
        window.Date = class extends Real {{
            constructor(...given) {{ super(...(given.length ? given : [Date.now()])) }}
            static now() {{ return Math.round(Real.now() + ahead) }}
        }};
    }}"""
    screen.context.add_init_script(script)
    screen.page.reload()


def go(screen, place):
    screen.page.evaluate("(place) => { location.hash = place }", f"#/{place}")


def deal_at_once(screen):
    Player(screen, long_games=0).play_match()


def kept(screen, prefix="game."):
    stored = screen.page.evaluate("({...localStorage})")
    start = f"dond.{prefix}"
    return {k.removeprefix(start): json.loads(v) for k, v in stored.items() if k.startswith(start)}


@pytest.mark.long
def test_todays_game_counts_once_for_the_day_it_was_begun_on(phone):
    screen = phone()
    page, tab = screen.page, screen.context.new_page()
    tab.goto(f"{page.url}#/today")
    go(screen, "today")
    code = screen.code
    tab.wait_for_url(f"**/#/{code}")
    tab.close()
    set_clock(screen, "2026-12-26T00:05")
    deal_at_once(screen)
    expect(page.locator(".after-game")).to_contain_text("1 day running")
    screen.check("today's podium", SIZES)
    screen.tap("Share")
    lines = page.get_by_label("Your result, with").input_value().splitlines()
    assert lines[:2] == ["dond · 2026-12-25", "📞🤝"]
    screen.button("Copy").first.click()
    screen.check("sharing", SIZES)
    go(screen, "")
    page.get_by_label("Join with a code").press("Control+V")
    assert page.get_by_label("Join with a code").input_value() == " ".join(lines)

    go(screen, "today")
    expect(screen.prompt).to_contain_text("Pick a case")
    deal_at_once(screen)
    expect(page.locator(".after-game")).to_contain_text("2 days running")
    screen.expected.append("404")
    screen.menu("Delete this room", "Delete")
    page.get_by_role("link", name="Today's game").click()
    expect(page.locator(".had-go")).to_contain_text("2 days running")
    screen.check("today done", SIZES)
    assert sorted(kept(screen)) == ["2026-12-25", "2026-12-26"]

    page.get_by_role("link", name="Your record").click()
    screen.tap("Erase")
    page.locator("dialog").get_by_role("button", name="Erase").click()
    expect(page.get_by_text("Finish a game as the contestant")).to_be_visible()
    with screen.answer_to("own-games"):
        go(screen, code)
    go(screen, "today")
    expect(page.get_by_text("You have had today's game")).to_be_visible()
    assert kept(screen) == {}


@pytest.mark.long
def test_a_game_that_is_given_up_is_not_dealt_again(phone):
    screen = phone()
    go(screen, "today")
    screen.menu("End the match", "End it")
    screen.tap("Play again")
    expect(screen.prompt).to_contain_text("Pick a case")
    go(screen, "today")
    expect(screen.page.get_by_text("You have had today's game")).to_be_visible()


@pytest.mark.long
def test_a_friend_plays_the_same_cases_and_then_sees_both_results(phone):
    mine, theirs = phone(), phone()
    mine.tap("Play now")
    deal_at_once(mine)
    mine.tap("Challenge a friend")
    link = mine.page.get_by_label("A challenge:").input_value()
    theirs.expected.append("422")
    theirs.page.goto(link[:-9])
    expect(theirs.page.get_by_text("damaged or cut short")).to_be_visible()
    go(theirs, "")
    theirs.page.get_by_label("Join with a code").fill(f"Beat this! {link}")
    theirs.tap("Join")
    deal_at_once(theirs)
    expect(theirs.page.locator(".after-game")).to_contain_text("You and your friend both won $")
    theirs.check("challenge podium", SIZES)


def test_a_stored_record_opens_and_is_brought_in_only_once(phone):
    screen = phone()
    page = screen.page
    go(screen, "more")
    assert "3 games were added to your record." in bring_in(screen, SAMPLE)
    damaged = SAMPLE | {"kept": SAMPLE["kept"] | {"game.x": {"id": "x", "won": "lots"}}}
    said = bring_in(screen, damaged)
    assert ("added" in said, "Left out x: That game is damaged" in said) == (False, True)
    page.evaluate("void Object.defineProperty(navigator, 'language', {value: 'en-US@posix'})")
    go(screen, "record")
    expect(page.locator(".own-figures dd")).to_have_text(["3", "$500,000", "£10", "33%", "2"])
    expect(page.get_by_text("By 2 games, you would")).to_be_visible()
    screen.check("record", SIZES)
    page.evaluate(
        """() => {
            const key = Object.keys(localStorage).find((it) => localStorage[it].includes("GBP"));
            const label = "A weekend in Paris for two, with breakfast";
            localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), label });
        }"""
    )
    page.reload()
    page.locator(".own-game", has_text="A weekend in Paris").scroll_into_view_if_needed()
    screen.check("record of a thing", [PHONE])
    assert {key for key in SAMPLE["kept"] if key.startswith(("game.", "go."))} <= set(
        exported(screen)["kept"]
    )
    page.locator(".own-game").first.click()
    expect(page.get_by_text("Move by move")).to_be_visible()
    screen.check("kept review", SIZES)


@pytest.mark.long
def test_with_storage_nearly_full_a_result_is_kept_without_its_moves(phone):
    screen = phone()
    screen.page.evaluate(
        """() => {
            let filler = "";
            for (let size = 2 ** 23; size >= 1; size /= 2) {
                try {
                    localStorage.filler = filler + "x".repeat(size);
                    filler = localStorage.filler;
                } catch {}
            }
            localStorage.filler = filler.slice(1200);
        }"""
    )
    go(screen, "today")
    deal_at_once(screen)
    expect(screen.page.locator(".after-game")).to_contain_text("1 day running")
    assert "record" not in kept(screen)["2026-12-25"]
