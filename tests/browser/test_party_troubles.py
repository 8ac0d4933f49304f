"""What goes wrong at real parties. Each has been reported against a similar game."""

import re

import pytest

from tests.browser.party import (
    NETWORK,
    STILL,
    Line,
    Seated,
    double_tap,
    give_name,
    gone,
    invite_phones,
    linked,
    may_lose_the_server,
    party_server,
    see,
)
from tests.browser.screens import PHONE
from tests.serving import eventually

SECOND_NETWORK = "127.0.0.3"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("troubles") / "rooms"
    with party_server(folder, (NETWORK, SECOND_NETWORK)) as running:
        yield running


@pytest.fixture
def duel(open_screen, server):
    return Seated(open_screen, server, "duel", ("Ann", "Bo"), board="quick")


@pytest.fixture
def lobby(open_screen, server):
    return Seated(open_screen, server, "duel", (), start=False, board="quick")


def moves(party):
    return [move.type for move in party.match.moves]


@pytest.mark.long
@pytest.mark.parametrize("how", ["wakes", "finds out by itself", "reloads"])
def test_a_phone_sleeps_or_reloads_before_its_old_socket_has_closed(duel, how):
    phone = duel.phone("Ann")
    line = Line(phone)
    duel.catch_up(phone)
    line.die_quietly()
    duel.room.until("offer")
    if how == "wakes":
        phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    elif how == "reloads":
        phone.page = phone.context.new_page()
        phone.page.goto(f"{duel.origin}/{duel.code}")
    else:
        line.miss_a_ping()
    see(phone.prompt, "Ann, make Bo an offer.")
    phone.page.locator(".preset").first.tap()
    eventually(lambda: moves(duel)[-1] == "offer")


@pytest.mark.long
def test_a_phone_dies_and_another_is_borrowed(duel):
    stage = duel.stage()
    stage.menu("Seats")
    stage.page.get_by_role("listitem", name="Bo").get_by_text("Another phone").click()
    borrowed = duel.scan(linked(stage, "dialog"))
    see(borrowed.prompt, "Bo, pick a case to keep as your own.")
    gone(stage.page.get_by_role("dialog"))
    borrowed.tap("case 1")
    see(stage.prompt, "Bo, open 3 cases.")


def test_a_double_tap_on_join_a_case_or_deal(lobby):
    room = lobby.room
    room.tokens.append(room.post("seats", {"name": "Ann"}).json()["token"])
    phone = lobby.scan()
    phone.page.get_by_label("Your name").fill("Bo")
    double_tap(phone.button("Join"))
    see(phone.page.locator(".seats b"), ["Ann", "Bo"])
    room.organise("start")
    double_tap(phone.button("case 1"))
    see(phone.prompt, "Bo, open 3 cases.")
    double_tap(phone.button("case 2"))
    see(phone.prompt, "Bo, open 2 more cases.")
    phone.tap("case 3")
    phone.tap("case 4")
    see(phone.prompt, "Ann is working out an offer.")
    room.move("offer", amount=500_00)
    phone.button("Deal").dblclick()
    double_tap(phone.button("Yes, deal"))
    eventually(lambda: "deal" in moves(lobby))
    assert moves(lobby)[:9] == ["pick", *["open", "reveal"] * 3, "offer", "deal"]
    assert moves(lobby).count("deal") == 1
    assert phone.toasts == []


def test_the_offer_changes_under_a_finger(duel):
    duel.room.until("offer")
    seq = duel.room.move("offer", amount=50_000_00)["seq"]
    phone = duel.phone("Bo")
    line = Line(phone)
    phone.expected.append("409")
    phone.tap("Deal")
    see(phone.page.get_by_text("Deal at $50,000?"))
    line.die_quietly()
    duel.room.organise("take-back", {"seq": seq})
    duel.room.move("offer", amount=5_00)
    with phone.answer_to("moves") as answer:
        phone.tap("Yes, deal")
    assert answer.value.status == 409
    assert "deal" not in moves(duel)
    line.miss_a_ping()
    see(phone.prompt, "Bo, $5: deal or no deal?")
    assert not phone.button("Yes, deal").count()


@pytest.mark.long
def test_two_people_type_the_same_name(open_screen, server):
    party = Seated(open_screen, server, "cards", ("Zoë", "🎉", "مريم"), start=False)
    phone = party.scan()
    phone.expected.append("409")
    give_name(phone, " ZOË ")
    see(phone.page.get_by_role("alert"), re.compile("Choose another name"))
    phone.check("door", [PHONE])
    give_name(phone, "<img src=x>")
    see(phone.page.locator(".seats b"), ["Zoë", "🎉", "مريم", "<img src=x>"])
    party.room.organise("start")
    see(phone.page.locator(".chip bdi").last, "<img src=x>")
    assert not phone.page.locator("img:not(.own-logo)").count()


@pytest.mark.long
def test_the_qr_code_points_at_localhost_a_vpn_or_a_containers_adapter(open_screen, server):
    stage = open_screen(server.url, **STILL)
    stage.set_up("The duel")
    assert invite_phones(stage) == f"http://{NETWORK}:{server.port}/{stage.code}"
    stage.page.get_by_label("Address").select_option(index=1)
    see(stage.page.locator(".address b"), f"{SECOND_NETWORK}:{server.port}")
    assert linked(stage) == f"http://{SECOND_NETWORK}:{server.port}/{stage.code}"
    give_name(open_screen(linked(stage), PHONE, **STILL), "Ann")
    see(stage.button("Remove Ann"))


@pytest.mark.long
def test_the_venues_wifi_keeps_phones_from_reaching_the_laptop(open_screen, tmp_path):
    with party_server(tmp_path / "rooms") as server:
        stage = open_screen(server.url, **STILL)
        may_lose_the_server(stage)
        stage.set_up("The duel")
        see(stage.page.get_by_text("Only this computer can reach this game."))
        invite_phones(stage)
        see(stage.page.get_by_text("Anyone on this computer's network can reach this game."))
        help = stage.page.get_by_text("Phones cannot get in?")
        help.click()
        for way_out in "hotspot", "firewall", "pass it round":
            see(stage.page.get_by_text(way_out))
        server.http.post(f"api/rooms/{stage.code}/seats", json={"name": "Ann"})
        gone(help)


@pytest.mark.long
def test_phones_use_plain_http(lobby):
    phone = lobby.join("Ann")
    missing = "[isSecureContext, crypto.randomUUID, navigator.clipboard, navigator.wakeLock]"
    assert phone.page.evaluate(missing) == [False, None, None, None]
    phone.page.reload()
    see(phone.page.locator(".seats .mine b"), "Ann")


@pytest.mark.long
def test_a_code_is_read_aloud_or_typed_in_lower_case_with_a_space(open_screen, lobby):
    typed = f"{lobby.code[:2]} {lobby.code[2:]} ".lower()
    phone = open_screen(f"{lobby.origin}/", PHONE, **STILL)
    phone.page.get_by_label("Join with a code").fill(typed)
    phone.tap("Join")
    see(phone.page.get_by_role("heading", name=f"Join room {lobby.code}"))


@pytest.mark.long
def test_nobody_has_touched_the_tvs_page(duel):
    tv, stage, phone = duel.tv(), duel.stage(), duel.phone("Bo")
    duel.catch_up(tv, stage, phone)
    assert not phone.button("Tap for sound").count()
    see(tv.button("Tap for sound"))
    tv.page.keyboard.press("ArrowDown")  # From its remote.
    stage.tap("Tap for sound")
    duel.room.until("open")
    duel.catch_up(tv, stage)
    assert not tv.button("Tap for sound").count() + stage.button("Tap for sound").count()


def test_the_server_restarts(open_screen, tmp_path):
    with party_server(tmp_path / "rooms") as server:
        party = Seated(open_screen, server, "duel", ("Ann", "Bo"), board="quick")
        party.room.organise("phones")
        party.room.until("answer")
        # On the network's address, which a restart must listen on again.
        party.origin = f"http://{NETWORK}:{server.port}"
        stage, phone = screens = party.stage(), party.phone("Bo")
        may_lose_the_server(*screens)
        before = party.catch_up(*screens)
        server.kill()
        for screen in screens:
            see(screen.page.get_by_text("Reconnecting..."))
        server.start()
        for screen in screens:
            gone(screen.page.get_by_text("Reconnecting..."))
            see(screen.prompt, before["turn"]["prompt"])
        phone.tap("No deal")
        see(stage.prompt, "Bo, open 2 cases.")


def test_the_organiser_moves_on_while_a_phone_is_putting_up_the_podium(duel):
    phone = duel.phone("Bo")
    phone.expected.append("409")
    duel.catch_up(phone)
    asked = phone.hold_back("sheet")
    duel.room.organise("end")
    asked()
    duel.room.organise("rematch", {"lobby": True})
    see(phone.page.locator("dond-lobby"))
    assert duel.room.get("sheet").json()["error"]["code"] == "not_started"
    phone.let_through("sheet")
    assert phone.toasts == []
