from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.screens import PHONE

EXAMPLES = Path(__file__).parent.parent / "data/examples"


@pytest.mark.long
def test_a_viewer_crosses_off_amounts_and_hears_whether_to_deal(open_screen, server):
    screen = open_screen(f"{server.url}#/coach", PHONE)
    page, ruling = screen.page, screen.page.locator(".ruling")
    page.get_by_label("Board").select_option(label="Quick: 10 prizes")
    expect(ruling).to_have_text("Cross off 3 more amounts to reach the next offer.")
    for amount in "$1", "$10", "$100", "$500", "$5,000", "$10,000", "$25,000", "$50,000":
        screen.tap(amount)
    page.get_by_label("The offer").fill("40k")
    expect(ruling).to_contain_text("Deal: to a typical contestant")
    expect(page.locator(".facts")).to_contain_text("By averages$50,500")
    screen.check("coach unasked", [PHONE])
    page.get_by_label("toss a coin for $100,000").select_option(label="$50,000 (I go by averages)")
    expect(ruling).to_have_text("No deal: playing on is worth $10,500 more to you than the offer.")
    page.reload()
    expect(ruling).to_have_text("Playing on is worth a sure $50,500 to you.")
    expect(page.get_by_label("toss a coin for $100,000")).to_be_hidden()


def test_a_saved_record_is_judged_and_stepped_through(open_screen, server):
    screen = open_screen(f"{server.url}#/review")
    page = screen.page
    screen.expected.append("422")
    page.get_by_label("A saved record").set_input_files(EXAMPLES / "illegal.json")
    expect(page.locator(".fault")).to_contain_text("Move 14 is illegal")
    page.get_by_label("A saved record").set_input_files(EXAMPLES / "kitty-five.json")
    expect(page.locator(".chart .bar").first).to_be_visible()
    screen.tap("Next")
    expect(page.locator(".transport + p")).to_contain_text("picks case")
    page.get_by_label("Move", exact=True).press("End")
    assert page.locator(".gone").count() > 6
    screen.check("review")


@pytest.mark.long
def test_hints_are_off_in_a_group_until_asked_for_and_a_game_ends_in_a_review(open_screen, server):
    room = server.room(board="quick")
    room.until("offer")
    room.organise("hand", {"name": "Ann"})
    room.tokens[0] = room.organiser
    screen = open_screen(server.url)
    screen.hold(room.code, room.organiser)
    page = screen.page
    screen.button("Offer").wait_for()
    expect(screen.button("Hint")).to_have_count(0)
    screen.menu()
    page.get_by_text("Settings").click()
    page.get_by_label("Hints for everyone").check()
    screen.tap("Close")
    screen.tap("Hint")
    expect(page.locator("dialog")).to_contain_text("is better for you, on average")
    screen.tap("Close")
    room.move("deal", amount=room.move("offer", amount=500_00)["turn"]["deal"])
    room.until("pick")
    expect(page.locator("dond-stage[data-state=waiting] h1")).to_contain_text("Game 2")
    screen.menu("Review")
    expect(page.locator("dialog .decisions li")).to_have_count(1)
    screen.check("review dialog")
    page.get_by_label("toss a coin").select_option(label="$2,000")
    expect(page.locator("dialog")).to_contain_text("for someone who would take $2,000 over")


@pytest.mark.long
def test_after_play_again_an_earlier_match_is_reviewed_and_saved(open_screen, server):
    room = server.room("show", board="quick")
    title = room.until(None)["podium"]["title"]
    played = room.get("record").text
    room.organise("rematch")
    screen = open_screen(server.url, PHONE)
    screen.hold(room.code, room.organiser)
    screen.tap("Score sheet")
    screen.page.get_by_role("link", name="Review or save earlier matches").click()
    expect(screen.page.locator(".decisions li")).to_have_count(5)
    assert screen.page.locator("option:checked").first.inner_text() == f"Match 1: {title}"
    screen.check("earlier match", [PHONE])
    assert screen.save().read_text("utf-8") == played
    screen.page.get_by_label("Match").first.select_option(label="This match")
    expect(screen.page.get_by_text("This game was not finished.")).to_be_visible()
