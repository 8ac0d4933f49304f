"""The organiser's controls, used in the page."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.party import Seated, gone, linked, party_server, see
from tests.browser.screens import LAPTOP, PHONE, ROOT
from tests.browser.storage import write_storage


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with party_server(tmp_path_factory.mktemp("organiser") / "rooms") as running:
        yield running


@pytest.fixture
def party(open_screen, server):
    return Seated(open_screen, server, "duel", ("Ann", "Bo"), board="quick")


def hand(stage, name, to):
    stage.menu("Seats")
    stage.page.get_by_role("listitem", name=name).get_by_role("button", name=to).click()


@pytest.mark.long
def test_ordering_and_removing_seats(open_screen, server):
    party = Seated(open_screen, server, "cards", ("Ann", "Bo", "Cy"), start=False)
    stage, ann, cy = party.stage(), party.phone("Ann"), party.phone("Cy")
    ann.expected.append("401")
    stage.tap("Move Cy up")
    see(ann.page.locator(".seats b"), ["Ann", "Cy", "Bo"])
    assert ann.page.get_by_role("button").all_inner_texts() == ["How to play", ""]  # The globe.
    stage.tap("Remove Ann")
    see(ann.page.get_by_text("This device no longer has a place here."))
    see(cy.page.locator(".mine small"), "Banks first · You")
    stage.check("lobby", [LAPTOP])
    stage.tap("Start")
    see(cy.prompt, "Bo is picking a card.")
    assert party.match.players == ("Cy", "Bo")


def test_pausing(party):
    stage, phone = party.stage(), party.phone("Bo")
    stage.menu("Pause")
    see(phone.prompt, "Paused.")
    assert not phone.page.locator(".place:enabled, dond-desk button").count()
    phone.check("paused", [PHONE])
    stage.tap("Go on")
    phone.tap("case 4")
    see(stage.prompt, "Bo, open 3 cases.")


@pytest.mark.long
def test_moving_for_someone_lasts_one_move(party):
    stage = party.stage()
    party.catch_up(stage)
    assert not stage.page.locator(".place:enabled").count()
    stage.menu("Move for Bo")
    stage.tap("case 7")
    see(stage.prompt, "Bo, open 3 cases.")
    assert not stage.page.locator(".place:enabled").count()
    assert party.match.game.own == 7


@pytest.mark.long
def test_a_typed_pass_moves_a_seat_once_and_the_old_phone_loses_it(party):
    stage, old, new = party.stage(), party.phone("Bo"), party.scan()
    old.expected += ["401", "403"]
    party.catch_up(old)
    hand(stage, "Bo", "Another phone")
    typed = stage.page.locator(".pass").inner_text().lower()
    stage.check("pass", [LAPTOP])

    def use_pass(phone):
        phone.page.get_by_text("I have a pass").tap()
        phone.page.get_by_label("Pass").fill(typed)
        phone.tap("Use it")

    use_pass(new)
    see(old.page.get_by_text("This device no longer has a place here."))
    use_pass(old)
    see(old.page.get_by_role("alert"), re.compile("has been used"))
    old.check("door", [PHONE])
    new.tap("case 2")
    see(stage.prompt, "Bo, open 3 cases.")


@pytest.mark.long
def test_a_seat_goes_to_a_computer_and_to_this_screen(party):
    stage = party.stage()
    hand(stage, "Bo", "A computer")
    hand(stage, "Ann", "This screen")
    see(stage.page.locator(".preset").first)
    assert [seat["kind"] for seat in party.view["seats"]] == ["shared", "computer"]
    assert len(party.match.game.opened) == 3


@pytest.mark.long
def test_the_turn_timers_clock_shows_only_while_it_is_on(party):
    party.room.until("answer")
    stage, phone = party.stage(), party.phone("Bo")
    party.catch_up(stage, phone)
    gone(phone.page.locator(".clock"))
    stage.menu()
    stage.page.get_by_text("Settings").click()
    stage.page.get_by_label("Turn timer").select_option(label="120 seconds")
    see(phone.page.locator(".clock"))
    party.room.organise("settings", {"timer": 0})
    gone(phone.page.locator(".clock"))


@pytest.mark.long
def test_ending_the_match_and_changing_the_game(party):
    offer = party.room.until("answer")["turn"]["deal"]
    party.room.move("deal", amount=offer)
    party.room.until("pick")
    stage, phone = party.stage(), party.phone("Ann")
    stage.menu("End the match", "End it")
    for screen in stage, phone:
        see(screen.page.get_by_text("The turns were not even."))
        see(screen.page.locator(".place-1 .name"), "Bo")
    see(phone.page.get_by_text("Your place: 2 of 2."))
    assert not phone.button("Rematch").count()
    stage.tap("Change the game")
    see(phone.page.get_by_text("You're in!"))


@pytest.mark.long
def test_organising_from_a_second_device_that_plays_too(open_screen, server):
    party = Seated(open_screen, server, "duel", ("Ann", "Bo"), start=False, board="quick")
    stage, phone = party.stage(), party.phone("Bo")
    stage.tap("Organise from another device too")
    phone.page.goto(f"{party.origin}/{linked(stage, 'dialog').split('/', 3)[3]}")
    phone.tap("Start")
    phone.tap("case 1")
    see(stage.prompt, "Bo, open 3 cases.")
    phone.menu()
    see(phone.button("Seats"))
    phone.check("organiser's menu", [PHONE])
    phone.tap("Seats")
    phone.check("seats", [PHONE])
    phone.tap("Close")
    phone.menu("Pause")
    stage.tap("Go on")
    see(phone.prompt, "Bo, open 3 cases.")


def test_what_release_2_kept_at_an_event_still_counts(open_screen, server):
    kept = json.loads((ROOT / "tests/data/release-2/browser-event.json").read_bytes())
    screen = open_screen(server.url)
    page = screen.page
    write_storage(page, kept)
    page.goto(f"{server.url}#/{server.room(names=(), start=False).code}")
    expect(page.get_by_label("Your name")).to_have_value("Zoë")
    page.goto(f"{server.url}#/print/reduced:Ярмарка/show")
    expect(page.locator(".sheet").last.locator("tbody tr")).to_have_count(4)
    page.goto(f"{server.url}#/tv/{server.room().code}")
    screen.tap("Menu")
    expect(page.get_by_label("Music")).to_be_checked()
    expect(page.get_by_label("Sound effects")).not_to_be_checked()
