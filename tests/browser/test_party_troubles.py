"""What goes wrong at real parties. Each has been reported against a similar game."""

import re

import pytest

from dond.boards.builtin import BOARDS
from dond.bots.characters import CHARACTERS
from dond.rooms import codes
from dond.server.reach import Address, best_first
from dond.words.money import money_of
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


def test_the_organisers_device_locks_or_leaves(duel):
    duel.room.organise("hand", {"name": "Ann", "character": "television"})
    stage, phone = duel.stage(), duel.phone("Bo")
    duel.catch_up(stage)
    stage.page.close()
    for case in range(1, 5):
        phone.tap(f"case {case}")
    see(phone.button("No deal"))
    assert moves(duel)[-1] == "offer"


def test_a_phone_dies_or_a_guest_goes_home(duel):
    stage = duel.stage()
    stage.menu("Seats")
    stage.page.get_by_role("listitem", name="Bo").get_by_text("Another phone").click()
    borrowed = duel.scan(linked(stage))
    see(borrowed.prompt, "Bo, pick a case to keep as your own.")
    gone(stage.page.get_by_role("dialog"))
    stage.menu("Seats")
    stage.page.get_by_role("listitem", name="Ann").get_by_text("A computer").click()
    for case in range(1, 5):
        borrowed.tap(f"case {case}")
    see(borrowed.button("No deal"))
    assert [seat["kind"] for seat in duel.view["seats"]] == ["computer", "phone"]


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
    see(phone.prompt, "Bo, open 2 more.")
    phone.tap("case 3")
    phone.tap("case 4")
    see(phone.prompt, "Ann is working out an offer.")
    room.move("offer", amount=500_00)
    phone.button("Deal").dblclick()
    double_tap(phone.button("Yes, deal"))
    eventually(lambda: "deal" in moves(lobby))
    assert moves(lobby)[:9] == ["pick", *["open", "reveal"] * 3, "offer", "deal"]
    assert moves(lobby).count("deal") == 1
    assert not phone.page.locator(".toast").count()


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
    with phone.page.expect_response("**/moves") as answer:
        phone.tap("Yes, deal")
    assert answer.value.status == 409
    assert "deal" not in moves(duel)
    line.miss_a_ping()
    see(phone.prompt, "Bo, $5: deal or no deal?")
    assert not phone.button("Yes, deal").count()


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
    assert not phone.page.locator("img").count()


def test_the_qr_code_points_at_localhost_a_vpn_or_a_containers_adapter(open_screen, server):
    wifi = Address("10.0.0.7", "wlan0")
    others = [("127.0.0.1", "lo"), ("172.17.0.1", "docker0"), ("192.168.9.2", "tun0")]
    ranked = best_first([*(Address(*each) for each in others), wifi])
    assert ranked[0] == wifi
    assert "lo" not in [each.adapter for each in ranked]

    stage = open_screen(server.url, **STILL)
    stage.tap("Set up The duel")
    assert invite_phones(stage) == f"http://{NETWORK}:{server.port}/{stage.code}"
    stage.page.get_by_label("Address").select_option(index=1)
    see(stage.page.locator(".address b"), f"{SECOND_NETWORK}:{server.port}")
    assert linked(stage) == f"http://{SECOND_NETWORK}:{server.port}/{stage.code}"
    give_name(open_screen(linked(stage), PHONE, **STILL), "Ann")
    see(stage.button("Remove Ann"))


def test_the_venues_wifi_keeps_phones_from_reaching_the_laptop(open_screen, tmp_path):
    with party_server(tmp_path / "rooms") as server:
        stage = open_screen(server.url, **STILL)
        may_lose_the_server(stage)
        stage.tap("Set up The duel")
        see(stage.page.get_by_text("Only this computer can reach this game."))
        invite_phones(stage)
        see(stage.page.get_by_text("Anyone on this computer's network can reach this game."))
        help = stage.page.get_by_text("Phones cannot get in?")
        help.click()
        for way_out in "hotspot", "firewall", "pass it round":
            see(stage.page.get_by_text(way_out))
        server.http.post(f"api/rooms/{stage.code}/seats", json={"name": "Ann"})
        gone(help)


def test_phones_use_plain_http(lobby):
    phone = lobby.join("Ann")
    missing = "[isSecureContext, crypto.randomUUID, navigator.clipboard, navigator.wakeLock]"
    assert phone.page.evaluate(missing) == [False, None, None, None]
    phone.page.reload()
    see(phone.page.locator(".seats .mine b"), "Ann")


def test_a_code_is_read_aloud_or_typed_in_lower_case_with_a_space(open_screen, lobby):
    assert not set(codes.LETTERS) & set("AEIOUYLQV0123456789")
    assert set(lobby.code) <= set(codes.LETTERS)
    typed = f"{lobby.code[:2]} {lobby.code[2:]} ".lower()
    phone = open_screen(f"{lobby.origin}/", PHONE, **STILL)
    phone.page.get_by_label("Join with a code").fill(typed)
    phone.tap("Join")
    see(phone.page.get_by_role("heading", name=f"Join room {lobby.code}"))
    phone.page.goto(f"{lobby.origin}/{typed}")
    see(phone.page.get_by_role("heading", name=f"Join room {lobby.code}"))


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


def test_someone_reads_the_network_traffic(open_screen, server):
    """Two rooms with different shuffles say the same until a case is opened."""
    heard = []
    for _ in range(2):
        party = Seated(open_screen, server, "kitty", ("Ann", "Bo", "Cy"))
        phone = party.phone("Cy")
        party.catch_up(phone)
        phone.page.goto("about:blank")
        views, answers = [], []
        phone.page.on(
            "websocket", lambda s, to=views: s.on("framereceived", lambda m: to.append(m))
        )
        phone.page.on("response", lambda r, to=answers: "/api/" in r.url and to.append(r))
        phone.page.goto(f"{party.origin}/{party.code}")
        party.catch_up(phone)
        party.room.until("guess")
        party.catch_up(phone)
        phone.tap("Score sheet")
        see(phone.page.get_by_role("dialog"))
        said = [view for view in views if view != "pong"]
        said += sorted({answer.text() for answer in answers})
        text = "\n".join([*said, party.room.get("record").text])
        assert len(said) >= 6
        for token in party.room.organiser, *party.room.tokens:
            assert token not in text
            assert codes.hashed(token) not in text
        fingerprint = party.view["scene"]["fingerprint"]
        heard.append(text.replace(fingerprint, "").replace(party.code, ""))
    assert heard[0] == heard[1]


def test_the_bankers_suggested_figure_leaves_out_the_contestants_case(duel):
    duel.room.until("offer")
    left = duel.match.game.amounts_left
    assert len(left) == len(BOARDS["quick"].amounts) - 3
    money = money_of(duel.match.board)
    advice = duel.phone("Ann").page.locator(".advice")
    see(advice, re.compile(re.escape(f"{money(sum(left))} over 7 cases is about")))


@pytest.mark.parametrize("character", CHARACTERS)
def test_only_1p_and_a_pound_are_left(server, character):
    board = {"name": "coppers", "unit": "GBP", "amounts": [1, 100, 250_000_00], "rounds": [1]}
    while True:  # Until the shuffle puts the large prize in the case that is opened.
        room = server.room("duel", board=board)
        room.until("offer")
        if room.match.game.amounts_left == (1, 100):
            break
    room.organise("hand", {"name": "Ann", "character": character})
    room.organise("hurry")
    assert 1 <= eventually(lambda: room.view["turn"]["deal"]) <= 100
