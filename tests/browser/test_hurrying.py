"""Runs of taps, held keys and quick play; who may hurry; and a presenter's clicker."""

import pytest

from tests.browser.party import TOUCH, gone, see
from tests.browser.screens import PHONE
from tests.browser.tapping import Tapper
from tests.serving import plain_move

BOARD = {"name": "Fair", "unit": "GBP", "amounts": [100, 500, 2_000, 9_000], "rounds": [1, 1]}


@pytest.fixture
def tapper(open_screen, server):
    return Tapper(open_screen, server)


@pytest.fixture
def phone(open_screen, server):
    return Tapper(open_screen, server, PHONE, **TOUCH)


def moves(room):
    return [move.type for move in room.match.moves]


def in_suspense(tapper, room, case):
    """Opens a case, and the screen stays on it until it is hurried."""
    tapper.page.evaluate("probe.speed = 0.01")
    room.move("open", case=case)
    see(tapper.page.locator(".trembling"))
    tapper.page.evaluate("probe.speed = 1000")


def bo_to_open(tapper, server, seat=1):
    room = server.room(board="quick")
    room.until("open")
    tapper.enter(room, room.tokens[seat])
    return room


def test_a_run_of_taps_hurries_once_and_opens_no_case_however_long_it_lasts(phone, server):
    room = bo_to_open(phone, server)
    x, y = phone.spot("case 5")
    in_suspense(phone, room, 2)
    phone.tap((x, y))
    see(phone.screen.prompt, "Bo, open 2 more cases.")
    for slip in range(8):
        phone.tap((x + slip, y - slip), after=700)
    assert phone.asked() == ["hurry"]
    phone.tap((x, y), after=900)
    assert phone.asked() == ["hurry", "moves"]


@pytest.mark.long
def test_a_finger_that_came_down_to_hurry_does_not_lift_on_a_case(phone, server):
    room = bo_to_open(phone, server)
    finger, (x, y) = phone.page.context.new_cdp_session(phone.page), phone.spot("case 5")
    in_suspense(phone, room, 2)
    now = phone.page.evaluate("Date.now() / 1000")
    for type, points, seconds in ("touchStart", [{"x": x, "y": y}], 0), ("touchEnd", [], 0.1):
        touch = {"type": type, "touchPoints": points, "timestamp": now + seconds}
        finger.send("Input.dispatchTouchEvent", touch)
        see(phone.screen.prompt, "Bo, open 2 more cases.")
    assert phone.asked() == ["hurry"]


@pytest.mark.long
@pytest.mark.parametrize("key", ["Space", "Enter"])
def test_a_run_of_keys_opens_no_case_until_another_is_walked_to(tapper, server, key):
    room = bo_to_open(tapper, server)
    in_suspense(tapper, room, 2)
    tapper.press(key)
    see(tapper.page.locator(".place:enabled:focus"))
    for _ in range(5):
        tapper.press(key, after=400)
    assert tapper.asked() == ["hurry"]
    tapper.press("ArrowRight", after=100)
    tapper.press(key, after=100)
    assert tapper.asked() == ["hurry", "moves"]


@pytest.mark.long
def test_a_held_enter_only_begins_the_game(tapper, server):
    tapper.screen.button("Play now").focus()
    for _ in range(4):
        tapper.page.keyboard.down("Enter")
        see(tapper.page.locator(".place:enabled:focus"))
    assert tapper.asked()[-1] == "start"


@pytest.mark.long
def test_a_double_click_on_the_real_clock_leaves_the_menu_open(tapper, server):
    bo_to_open(tapper, server)
    tapper.page.evaluate("delete UIEvent.prototype.timeStamp")
    mouse, (x, y) = tapper.page.context.new_cdp_session(tapper.page), tapper.spot("Menu")
    now = tapper.page.evaluate("Date.now() / 1000")
    for seconds, dialogs in (0, 1), (0.5, 1), (0.7, 0):
        for type in "mousePressed", "mouseReleased":
            click = {"x": x, "y": y, "button": "left", "clickCount": 1, "timestamp": now + seconds}
            mouse.send("Input.dispatchMouseEvent", {"type": type, **click})
        assert tapper.outcome()["screen"].count("<dialog") == dialogs


@pytest.mark.long
def test_a_button_does_not_ask_again_while_a_slow_answer_is_awaited(tapper, server):
    room = server.room(start=False)
    tapper.enter(room, room.organiser)
    spot = tapper.aim("dond-lobby button: Start", hold_answers=True)["spot"]
    tapper.tap(spot)
    tapper.tap(spot)
    assert "toast" not in tapper.page.evaluate("tapping.answer()")["screen"]
    assert tapper.asked() == ["start"]


@pytest.mark.long
def test_cases_the_keypad_names_and_the_review_stay_quick(tapper, server):
    room = bo_to_open(tapper, server)
    for case in 2, 3, 4:
        tapper.tap(tapper.spot(f"case {case}"), after=100)
        tapper.outcome()
    assert moves(room).count("open") == 3

    tapper.enter(room, room.tokens[0])
    for key in "1", "0", "0", "0", "Erase", "Erase", "0":
        tapper.tap(tapper.spot(key), after=100)
    assert tapper.page.get_by_label("Amount", exact=True).input_value() == "100"

    room.until(None)
    tapper.visit(f"#/review/{room.code}", {})
    spot = tapper.aim("main button: Next")["spot"]
    for _ in range(3):
        tapper.tap(spot, after=100)
    for _ in range(3):
        tapper.page.keyboard.down("Enter")
    tapper.page.keyboard.up("Enter")
    assert tapper.page.get_by_role("slider").input_value() == "6"

    room = server.room("cards", [], start=False)
    tapper.enter(room, room.organiser)
    tapper.page.get_by_label("Someone on this screen").focus()
    for key in "A", "Enter", "B", "Space", "b", "Enter", "C", "Enter":
        tapper.press(key, after=50)
    tapper.outcome()
    assert sorted(seat["name"] for seat in room.view["seats"]) == ["A", "B b", "C"]


@pytest.mark.long
def test_the_bankers_keys_and_taps_hurry_nothing(tapper, server):
    room = bo_to_open(tapper, server, seat=0)
    in_suspense(tapper, room, 2)
    for key in "Space", "Enter", "Escape", "PageDown":
        tapper.press(key)
    tapper.screen.prompt.click()
    room.organise("hurry")
    assert tapper.asked() == []


@pytest.mark.long
def test_a_hurry_that_comes_too_late_is_not_complained_of(tapper, server):
    room = bo_to_open(tapper, server)
    tapper.screen.expected.append("403")
    in_suspense(tapper, room, 2)
    tapper.aim("dond-bar tool: Menu", hold_answers=True)
    tapper.press("Escape")
    room.until("pick")
    room.move("pick", case=1)
    with tapper.screen.answer_to("hurry") as refused:
        tapper.page.evaluate("void tapping.answer()")
    assert refused.value.json()["error"]["code"] == "not_playing"
    room.organise("hurry")
    assert "toast" not in tapper.outcome()["screen"]


@pytest.mark.long
def test_a_guests_next_game_is_their_own_and_the_organisers_is_everyones(open_screen, server):
    room = server.room(board=BOARD)
    room.until("swap")
    ann, bo, organiser = screens = [Tapper(open_screen, server) for _ in range(3)]
    for screen, token in zip(screens, [*room.tokens, room.organiser], strict=True):
        screen.enter(room, token)
    room.move("keep")
    for screen in screens:
        see(screen.screen.button("Next game"))

    bo.screen.prompt.click()
    bo.press("Escape")
    bo.screen.tap("Next game")
    gone(bo.screen.button("Next game"))
    see(bo.page.locator("dond-stage[data-state=waiting]"))
    assert bo.asked() == ann.asked() == []
    see(ann.screen.button("Next game"))

    organiser.screen.tap("Next game")
    see(ann.screen.prompt, "Ann, pick a box to keep as your own.")
    assert organiser.asked() == ["hurry"]


@pytest.mark.long
@pytest.mark.parametrize("key", ["PageDown", "ArrowRight"])
def test_a_clicker_does_the_next_thing_and_chooses_nothing(tapper, server, key):
    settings = {"console": True, "dealer": "held", "audience": True}
    room = server.room("show", board=BOARD, settings=settings)
    for name in "Ann", "Bo":
        room.organise("hand", {"name": name})
    room.tokens = [room.organiser] * 2
    tapper.enter(room, room.organiser)

    def click():
        """A nervous thumb."""
        before = len(tapper.asked())
        for gap in 5000, 300:
            tapper.press(key, after=gap)
            asked = tapper.asked()
        return asked[before:]

    for move in {"type": "pick", "case": 1}, {"type": "open", "case": 2}:
        assert click() == []
        room.move(**move)
    assert click() == ["reveal"]
    assert click() == []
    room.move("offer", amount=300)
    assert click() == ["close-vote"]
    assert click() == []
    room.move("deal", amount=300)
    assert click() == ["play-out"]

    room.move("open", case=3)
    assert click() == ["reveal"]
    while (turn := room.view["turn"]) and turn["step"] != "reveal":
        room.move(**plain_move(turn))
    while not tapper.screen.button("Final scores").count():
        assert click() == ["reveal"]
    assert click() == ["hurry"]
    assert click() == []
    see(tapper.page.get_by_label("The next contestant"))


@pytest.mark.long
def test_a_clicker_flips_the_card_and_hurries_it(tapper, server):
    room = server.room("cards", ["Ann", "Bo", "Cy"])
    room.until("flip")
    room.organise("hand", {"name": "Cy"})
    tapper.enter(room, room.organiser)
    tapper.page.evaluate("probe.speed = 0.01")
    tapper.press("PageDown")
    see(tapper.page.locator(".trembling"))
    tapper.page.evaluate("probe.speed = 1000")
    tapper.press("PageDown")
    assert tapper.asked() == ["moves", "hurry"]
    assert moves(room)[-2:] == ["flip", "reveal"]
