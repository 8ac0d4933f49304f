"""Each screen shows what is so, and has a way to put it right."""

import base64

import pytest
from playwright.sync_api import expect
from websockets.sync.client import connect

from tests.browser.party import NETWORK, STILL, Seated, gone, linked, party_server, see
from tests.browser.screens import LAPTOP, PHONE, TV
from tests.serving import ok, plain_move

pytestmark = pytest.mark.long

PAIR = "Ann", "Bo"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with party_server(tmp_path_factory.mktemp("so") / "rooms") as running:
        yield running


@pytest.fixture
def duel(open_screen, server):
    return Seated(open_screen, server, "duel", PAIR, board="quick")


def refuse_everything(screen):
    screen.expected.append("Failed to load resource")
    answer = {"error": {"code": "malformed", "message": "No."}}
    for path in "**/plan", "**/settings":
        screen.page.route(path, lambda route: route.fulfill(status=422, json=answer))


CHANGE = """(control) => {
    const shown = () => `${control.value} ${control.checked}`;
    const before = shown();
    if (control.options) control.selectedIndex = control.selectedIndex ? 0 : 1;
    else if (control.type === "checkbox") control.checked = !control.checked;
    else control.value = "#123456";
    control.dispatchEvent(new Event("change"));
    window.wentBack = () => shown() === before;
    return !wentBack();
}"""


def change_each(screen, within):
    """How many controls there were. Each must go back."""
    see(screen.page.locator(within))
    controls = screen.page.locator(f"{within} :is(select, input)").all()
    for control in controls:
        assert control.evaluate(CHANGE)
        screen.wait_for("wentBack()")
    return len(controls)


def test_every_refused_control_goes_back(open_screen, server):
    party = Seated(open_screen, server, "show", PAIR, start=False, settings={"console": True})
    stage = party.stage()
    refuse_everything(stage)
    stage.page.get_by_text("Board and options").click()
    assert change_each(stage, ".fields") >= 10
    stage.tap("Start")
    assert change_each(stage, "dond-cues") == 1
    stage.menu()
    stage.page.get_by_text("Settings").click()
    assert change_each(stage, "dialog .fields") == 6


def test_open_dialogs_follow_the_room(duel):
    stage = duel.stage()
    stage.menu()
    stage.page.get_by_text("Settings").click()
    see(stage.button("Move for Bo"))
    expect(stage.button("Take back the last move").last).to_be_disabled()
    stage.page.get_by_label("Title").fill("Half a ti")
    duel.room.until("offer")
    duel.room.organise("settings", {"hints": True})
    see(stage.button("Move for Ann"))
    expect(stage.page.get_by_label("Hints for everyone")).to_be_checked()
    expect(stage.page.get_by_label("Title")).to_have_value("Half a ti")
    stage.check("menu", [LAPTOP])
    duel.room.move("offer", amount=100)
    duel.room.organise("pause", {"paused": True})
    dialog = stage.page.get_by_role("dialog")
    see(dialog.get_by_role("button", name="Go on"))
    dialog.get_by_role("button", name="Take back the last move").click()
    stage.menu()
    see(stage.button("Move for Ann"))
    stage.tap("Seats")
    to_computer = stage.page.get_by_role("listitem", name="Bo").get_by_text("A computer")
    see(to_computer)
    duel.room.organise("hand", {"name": "Bo", "character": "bold"})
    gone(to_computer)


def test_a_pause_keeps_a_half_typed_offer(duel):
    duel.room.until("offer")
    phone = duel.phone("Ann")
    amount = phone.page.get_by_label("Amount", exact=True)
    with phone.answer_to("quote"):
        amount.fill("123")
    duel.room.organise("pause", {"paused": True})
    gone(amount)
    duel.room.organise("pause", {"paused": False})
    expect(amount).to_have_value("123")
    phone.tap("Offer")
    see(phone.page.locator(".offers li"), "$123")


@pytest.mark.parametrize("people", [4, 12])
def test_a_tie_keeps_every_winner_on_the_podium(open_screen, server, people):
    names = [f"Player {number}" for number in range(people)]
    party = Seated(open_screen, server, "cards", names)
    tv = party.tv()
    see(tv.page.locator("dond-late-code .qr"))
    tv.check(f"{people} players", [LAPTOP])
    party.room.organise("end")
    see(tv.page.locator(".place-1 .name"), names)
    tv.check(f"{people} tie", [LAPTOP, PHONE])


def lesson(open_screen, server, pupils):
    party = Seated(open_screen, server, "show", PAIR, False, {"audience": True}, board="quick")
    tokens = [f"{number:032}" for number in range(pupils)]
    for number, token in enumerate(tokens):
        ok(party.room.post("audience", {"name": f"Curious Badger {number}", "token": token}))
    party.room.organise("start")
    return party, tokens


def finish(room, dealers=()):
    """One of these deals at each offer."""
    dealers = list(dealers)
    while not (view := room.view)["finished"]:
        if (vote := view["audience"]["vote"]) and vote["open"]:
            if dealers:
                ok(room.post("votes", {"ballot": vote["ballot"], "deal": True}, dealers.pop()))
            room.organise("close-vote", {"ballot": vote["ballot"]})
        else:
            room.move(**plain_move(view["turn"]))


IN_SIGHT = """(rows) => rows.filter((row) => {
    const { left, top, width, height } = row.getBoundingClientRect();
    const ends = [top + 2, top + height - 2];
    return width && ends.every((y) => row.contains(document.elementFromPoint(left + width / 2, y)));
}).map((row) => row.textContent)"""
CHART = """(chart) => {
    const all = (selector) => [...chart.querySelectorAll(selector)];
    const edges = (selector, edge) => all(selector).map((it) => it.getBoundingClientRect()[edge]);
    return {
        bars: [...new Set(all(".bar").map((bar) => getComputedStyle(bar).fill))].sort(),
        key: all(".key-bar").map((it) => getComputedStyle(it, "::before").borderTopColor).sort(),
        clear: Math.min(...edges(".note", "top")) > Math.max(...edges(".line, .grid", "bottom")),
    };
}"""


def in_sight(screen):
    screen.settle()
    return screen.page.locator("dond-standings li").evaluate_all(IN_SIGHT)


def test_a_class_votes_under_its_charts_round_and_fits_on_the_tv(open_screen, server):
    party, pupils = lesson(open_screen, server, 30)
    room, tv = party.room, party.tv()
    view = room.until("answer")
    room.organise("close-vote", {"ballot": view["audience"]["vote"]["ballot"]})
    room.move("deal", amount=view["turn"]["deal"])
    while (view := room.view)["turn"]["step"] == "open":
        room.move("open", case=view["turn"]["cases"][0])
    room.move("offer", amount=5_000_00)
    see(tv.page.locator(".tally"), "0 of 30 have chosen")
    see(tv.page.locator("dond-bar h1"), "Round 2, after the deal")
    tv.check("voting", [LAPTOP])

    finish(room, pupils[:2])
    see(tv.page.locator(".chart .note"), ["1 dealt", "1 dealt"])
    assert tv.page.locator(".bar").nth(1).get_attribute("class") == "bar marked"
    chart = tv.page.locator(".chart").evaluate(CHART)
    assert (chart["key"], chart["clear"]) == (chart["bars"], True)
    assert len(in_sight(tv)) == 30
    tv.check("class", [TV, PHONE])


def test_a_crowd_turns_its_own_pages(open_screen, server):
    party, _ = lesson(open_screen, server, 300)
    finish(party.room)
    stage = party.stage()
    stage.page.clock.install()
    stage.page.reload()
    see(stage.button("Page 1 of 9"))
    stage.check("crowd", [LAPTOP])
    stage.page.clock.pause_at(stage.page.evaluate("Date.now() / 1000 + 60"))
    seen = set()
    for _ in range(9):
        seen.update(stage.page.locator("dond-standings li").evaluate_all(IN_SIGHT))
        stage.page.clock.run_for(8_000)
    assert len(seen) == 300


MODULES = """async ([png, across]) => {
    const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
    const picture = await createImageBitmap(new Blob([bytes]));
    const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    canvas.drawImage(picture, 0, 0);
    const middles = [...Array(across).keys()].map((at) => ((at + 0.5) * picture.width) / across);
    const read = (x, y) => ({ 0: "1", 255: "0" })[canvas.getImageData(x, y, 1, 1).data[1]] ?? "?";
    return middles.map((y) => middles.map((x) => read(x, y)).join(""));
}"""


def photographed(screen, across):
    png = base64.b64encode(screen.page.locator(".qr").screenshot()).decode()
    return screen.page.evaluate(MODULES, [png, across])


def test_the_tv_shows_the_stages_code_black_on_white_before_and_after_start(open_screen, server):
    party = Seated(open_screen, server, "duel", PAIR, start=False, settings={"phones": False})
    stage, tv = party.stage(), party.tv()
    stage.tap("Invite phones")
    for screen in stage, tv:
        see(screen.page.locator(".address b"), f"{NETWORK}:{server.port}")
    code = ok(party.room.get("invite"))["join"]["qr"]
    assert set("".join(code[:4] + code[-4:] + [row[:4] + row[-4:] for row in code])) == {"0"}
    tv.context.new_cdp_session(tv.page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert photographed(tv, len(code)) == code
    link = linked(stage)
    stage.tap("Start")
    assert linked(tv, "dond-stage") == linked(stage, "dond-stage") == link
    tv.page.set_viewport_size({"width": TV[0], "height": TV[1]})
    tv.page.emulate_media(forced_colors="active", color_scheme="dark")
    assert photographed(tv, len(code)) == code


def test_the_editor_loses_nothing_unasked(open_screen, server):
    screen = open_screen(f"{server.url}#/BOARDS/", **STILL)
    page = screen.page
    page.get_by_label("Paste a list").fill("Mug, £5\nHamper, £40\nTelevision, £300\nCar, £9000")
    screen.tap("Read the list")
    screen.tap("Use 4 prizes")
    expect(page.get_by_label("Label 4")).to_have_value("Car")
    screen.tap("Save")
    see(screen.button("Edit My prizes"))
    screen.tap("Remove prize 2")
    screen.tap("Remove prize 1")
    for dropping in ["Edit My prizes"], ["Read the list", "Use 4 prizes"]:
        for name in dropping:
            screen.tap(name)
        screen.tap("Go back")
        expect(page.get_by_label("Label 1")).to_have_value("Television")
    screen.tap("Bring back Mug")
    screen.check("editor", [PHONE])
    screen.tap("Bring back Hamper")
    expect(page.get_by_label("Label 2")).to_have_value("Hamper")
    page.get_by_label("Paste a list").fill("Pen, £1\nBook, £9\nBike, £90")
    screen.tap("Read the list")
    screen.tap("Use 3 prizes")
    expect(page.get_by_label("Label 1")).to_have_value("Pen")
    screen.tap("Edit My prizes")
    screen.tap("Drop them")
    expect(page.get_by_label("Label 1")).to_have_value("Mug")


def type_pass(phone, secret):
    phone.page.get_by_text("I have a pass").tap()
    phone.page.get_by_label("Pass").fill(secret)
    phone.check("typing a pass", [PHONE])
    phone.tap("Use it")


def test_a_phone_in_the_room_takes_a_seat_in_the_lobby_and_the_lead_on_stage(open_screen, server):
    party = Seated(open_screen, server, "duel", PAIR, start=False)
    stage, waiting = party.stage(), party.join("Cy")
    stage.check("lobby", [LAPTOP])
    stage.tap("Hand a seat on")
    stage.page.get_by_role("listitem", name="Bo").get_by_text("Another phone").click()
    type_pass(waiting, stage.page.locator(".pass").inner_text())
    see(waiting.page.locator(".seats .mine b"), "Bo")
    stage.tap("Start")
    waiting.menu()
    type_pass(waiting, party.room.organise("passes")["secret"])
    gone(waiting.page.get_by_role("dialog"))
    waiting.menu()
    see(waiting.button("Seats"))


def test_a_lobby_says_that_its_organiser_has_gone(open_screen, server):
    party = Seated(open_screen, server, "duel", PAIR, start=False)
    tv = open_screen(f"{party.origin}/#/TV/{party.code.lower()}/", **STILL)
    missed = tv.page.get_by_text("The organiser has gone")
    see(missed)
    tv.check("unattended", [LAPTOP])
    with connect(party.room.socket_url, proxy=None) as organisers:
        organisers.send(f"ping {party.room.organiser}")
        gone(missed)
    see(missed)
