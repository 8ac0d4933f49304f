"""A network that swallows connections and closes none. benchmarks/stalls.py has the real times."""

import pytest

from tests.browser.party import Seated, give_name, gone, may_lose_the_server, party_server, see
from tests.browser.relay import Relay, keep_six_alive
from tests.browser.screens import PARTY, PHONE
from tests.serving import eventually

# Requests and the heartbeat keep time by setInterval, which here ticks only when it is told to.
CLOCK = """{
    const timers = new Map();
    let [now, made] = [0, 0];
    window.setInterval = (run, ms) => (timers.set(++made, { run, ms, at: now + ms }), made);
    window.clearInterval = (timer) => timers.delete(timer);
    probe.pass = (ms) => {
        for (const end = now + ms; now < end; ) {
            now += 100;
            for (const each of timers.values()) if (each.at <= now) each.at += each.ms, each.run();
        }
    };
}"""
NO_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Blocked", "SecurityError") },
})"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with party_server(tmp_path_factory.mktemp("stalls") / "rooms") as running:
        yield running


@pytest.fixture
def relay(server):
    with Relay(server.port) as running:
        yield running


@pytest.fixture
def party(open_screen, server, relay):
    def gather(mode="duel", **plan):
        party = Seated(open_screen, server, mode, ("Ann", "Bo"), board="quick", **plan)
        party.origin = f"http://{PARTY}:{relay.port}"
        return party

    return gather


def on_the_tests_clock(screen):
    may_lose_the_server(screen)
    screen.context.add_init_script(CLOCK)
    screen.page.reload()
    return screen


def organisers_phone(party):
    party.room.tokens[0] = party.room.organiser
    return on_the_tests_clock(party.phone("Ann"))


def wait(screen, until):
    """The page's time passes, a tick at a go."""

    def tick():
        screen.page.evaluate("probe.pass(700)")
        screen.page.wait_for_timeout(40)
        return until()

    eventually(tick)


def note(screen, text):
    return screen.page.get_by_role("status").filter(has_text=text)


def test_a_move_into_a_stall_is_sent_again_and_a_newer_tap_takes_its_place(party, relay):
    duel = party()
    duel.room.until("answer")
    phone = on_the_tests_clock(duel.phone("Bo"))
    duel.catch_up(phone)
    keep_six_alive(phone)
    relay.stall()
    phone.tap("No deal")
    wait(phone, lambda: len(relay.holding(b"no_deal")) > 1)
    see(note(phone, "Sending..."))
    wait(phone, note(phone, "Reconnecting...").count)
    phone.check("stalled", [PHONE])
    phone.tap("Deal")
    phone.tap("Yes, deal")
    wait(phone, lambda: relay.holding(b'"deal"'))
    relay.come_back()
    wait(phone, lambda: not phone.page.locator(".offline:visible").count())
    assert [move.type for move in duel.match.moves if "deal" in move.type] == ["deal"]
    duel.catch_up(phone)
    assert set(relay.deliver_late(b"no_deal")) == {409}
    assert phone.toasts == []


def test_commands_act_once_and_in_order_when_answers_are_lost_and_copies_come_late(party, relay):
    lobby = party("cards", start=False)
    phone = organisers_phone(lobby)
    phone.expected.append("409")  # For the late copy, if the browser has yet to hang up on it.
    see(phone.button("Add computer"))
    relay.stall(only_answers=True)
    phone.tap("Add computer")
    eventually(lambda: len(lobby.view["seats"]) == 3)
    relay.stall()
    phone.tap("Start")
    wait(phone, lambda: relay.holding(b"/computers"))
    assert not relay.holding(b"/start")
    relay.come_back()
    wait(phone, phone.page.locator("dond-stage").count)
    lobby.room.organise("end")
    lobby.room.organise("rematch", {"lobby": True})
    relay.deliver_late(b"/computers")
    assert len(lobby.view["seats"]) == 3
    assert phone.toasts == []


@pytest.mark.long
def test_leaving_the_page_ends_its_requests(party, relay):
    phone = organisers_phone(party("cards", start=False))
    relay.swallows = b"/computers"
    phone.tap("Add computer")
    wait(phone, note(phone, "Sending...").count)
    phone.page.evaluate("location.hash = '#/'")
    wait(phone, lambda: all(each.hung_up for each in relay.holding(b"/computers")))
    gone(note(phone, "Sending..."))


@pytest.mark.long
def test_a_hurry_is_not_sent_late(party, relay):
    duel = party()
    duel.room.until("open")
    phone = on_the_tests_clock(duel.phone("Bo"))
    duel.catch_up(phone)
    relay.swallows = b"/hurry"
    phone.page.evaluate("void document.querySelector('dond-room').visit.do('hurry')")
    eventually(lambda: relay.holding(b"/hurry"))
    phone.tap("case 2")
    wait(phone, lambda: duel.match.moves[-1].type == "reveal")
    assert len(relay.holding(b"/hurry")) == 1


@pytest.mark.long
def test_a_socket_that_is_still_connecting_blocks_no_other(party, relay):
    duel = party()
    phone = on_the_tests_clock(duel.phone("Bo"))
    duel.catch_up(phone)
    relay.swallows = b"/live"
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    [connecting] = eventually(lambda: relay.holding(b"/live"))
    duel.room.until("offer")
    relay.come_back()
    wait(phone, lambda: phone.prompt.text_content() == "Ann is working out an offer.")
    assert connecting.hung_up


@pytest.mark.long
@pytest.mark.parametrize("how", ["lost", "refused"])
def test_a_seated_guest_is_never_asked_to_join_while_me_goes_unanswered(party, relay, how):
    duel = party()
    phone = on_the_tests_clock(duel.phone("Bo"))
    duel.catch_up(phone)
    refused, busy = [], {"error": {"code": "too_many_tries", "message": "Not now."}}
    if how == "lost":
        relay.swallows = b"/me "
    else:
        phone.expected.append("429")
        phone.page.route("**/me", lambda it: refused.append(it.fulfill(status=429, json=busy)))
    phone.page.reload()
    wait(phone, lambda: len(refused or relay.holding(b"/me ")) > 2)
    see(phone.page.get_by_text("One moment..."))
    relay.come_back()
    phone.page.unroute("**/me")
    wait(phone, phone.button("case 1").count)


@pytest.mark.long
def test_slow_work_is_asked_after_and_not_cut_off(party):
    duel = party(settings={"hints": True})
    duel.room.until("answer")
    phone = on_the_tests_clock(duel.phone("Bo"))
    copies, cut = [], []

    def think(route):
        copies.append(route)
        if len(copies) > 1:
            route.fulfill(status=202, json={})

    phone.page.route("**/hint?*", think)
    phone.page.on("requestfailed", lambda request: cut.append(request))
    phone.tap("Hint")
    while len(copies) < 9:
        with phone.page.expect_request_finished(lambda it: "/hint?" in it.url):
            phone.page.evaluate("probe.pass(1400)")
    assert copies[0].request not in cut
    assert len({each.request.headers["dond-once"] for each in copies}) == 1
    gone(note(phone, "Sending..."))
    copies[0].fulfill(json={"sentences": ["At last."]})
    see(phone.page.get_by_text("At last."))


@pytest.mark.long
def test_with_storage_blocked_a_reload_keeps_the_seat(open_screen, server):
    lobby = Seated(open_screen, server, "duel", (), start=False)
    phone = lobby.scan()
    phone.context.add_init_script(NO_STORAGE)
    phone.page.reload()
    give_name(phone, "Ann")
    see(phone.page.locator(".seats .mine b"), "Ann")
    phone.page.reload()
    see(phone.page.locator(".seats .mine b"), "Ann")
    phone.page.evaluate("location.hash = '#/'")
    see(phone.button("Play now"))
    phone.page.reload()
    phone.page.evaluate(f"location.hash = '#/{lobby.code}'")
    see(phone.page.locator(".seats .mine b"), "Ann")
    assert phone.page.url == f"{lobby.origin}/#/{lobby.code}"


@pytest.mark.long
def test_a_screen_says_its_token_unless_it_only_watches(party):
    lobby = party(start=False)
    phone = organisers_phone(lobby)
    see(phone.button("Start"))
    eventually(lambda: not lobby.view["lobby"]["unattended"])
    said = []
    phone.page.on("websocket", lambda socket: socket.on("framesent", lambda it: said.append(it)))
    phone.page.evaluate(f"location.hash = '#/tv/{lobby.code}'")
    gone(phone.button("Start"))
    wait(phone, lambda: said)
    assert set(said) == {"ping"}
