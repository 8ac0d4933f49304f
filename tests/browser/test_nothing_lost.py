"""What someone has typed or chosen outlasts the next thing that they do."""

import pytest
from playwright.sync_api import expect

from tests.browser.editions import bring_in, exported
from tests.serving import eventually
from tests.tour import FAIR, QUIZ

pytestmark = pytest.mark.long

FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
LISTS = {"boards": "Pen, 1\nMug, 5\nHamper, 40", "quiz": "1. Where?\nAnswer: Lima"}


def paste(screen, text):
    screen.page.locator("textarea").first.fill(text)
    screen.tap("Read the list")
    screen.tap("Use ", exact=False)


@pytest.mark.parametrize("editor", LISTS)
def test_a_pasted_list_keeps_its_title_and_is_not_called_saved_unless_it_is(
    open_screen, server, editor
):
    screen = open_screen(f"{server.url}#/{editor}", first=FULL)
    screen.page.get_by_label("Title").fill("Year 7")
    paste(screen, LISTS[editor])
    screen.tap("Save")
    expect(screen.page.locator(".seats b")).to_have_text("Year 7")
    assert screen.toasts == ["This browser will not keep it. Export it to be safe."]


def test_a_pasted_list_keeps_the_colour(open_screen, server):
    screen = open_screen(f"{server.url}#/boards")
    screen.page.get_by_label("Colour of the lights").fill("#aa2255")
    paste(screen, LISTS["boards"])
    assert exported(screen, "Export")["colour"] == "#aa2255"


def test_a_look_at_the_quiz_editor_keeps_no_draft_out(open_screen, server):
    screen = open_screen(f"{server.url}#/quiz")
    screen.page.get_by_label("Title").wait_for()
    screen.page.goto(f"{server.url}#/more")
    everything = exported(screen)
    everything["kept"]["questions"] = {"quiz": QUIZ, "doubts": []}
    bring_in(screen, everything)
    screen.page.goto(f"{server.url}#/quiz")
    expect(screen.page.get_by_label("Title")).to_have_value(QUIZ["title"])


def test_a_bonus_that_is_on_its_way_goes_with_the_next_change(open_screen, server):
    plan = {"options": {"laps": 1}, "settings": {"everyone": True}}
    room = server.room("show", (), start=False, **plan)
    room.organise("quiz", {"quiz": QUIZ})
    room.organise("plan", {"mode": "show", "board": FAIR, "options": {"laps": 1}})
    screen = open_screen(server.url)
    screen.hold(room.code, room.organiser)
    screen.hold_back("quiz-plan")
    screen.page.get_by_label("Bonus for a right answer").fill("7")
    screen.tap("Make a board to fit")
    screen.let_through("quiz-plan")
    eventually(lambda: screen.page.evaluate("0") or room.view["quiz"]["fit"])
    assert room.view["quiz"]["bonus"] == 700


def test_a_drag_out_of_a_dialog_leaves_it_open_and_a_click_outside_closes_it(open_screen, server):
    screen = open_screen(server.url)
    mouse, dialog = screen.page.mouse, screen.page.locator("dialog[open]")
    screen.tap("Language")
    dialog.locator("h2").hover()
    mouse.down()
    mouse.move(5, 5)
    mouse.up()
    assert dialog.count() == 1
    mouse.click(5, 5)
    expect(dialog).to_have_count(0)


def test_an_answer_that_comes_after_its_page_was_left_opens_nothing(open_screen, server):
    room, screen = server.room(), open_screen(server.url)
    screen.hold(room.code, room.organiser)
    screen.button("Score sheet").wait_for()
    screen.page.evaluate("window.setInterval = () => 0; 0")  # So that it is not given up first.
    asked = screen.hold_back("sheet")
    screen.tap("Score sheet")
    asked()
    screen.page.evaluate("location.hash = '#/'")
    screen.button("Play now").wait_for()
    screen.let_through("sheet")
    assert (screen.page.locator("dialog").count(), screen.toasts) == (0, [])


def test_home_stops_offering_a_room_that_has_gone(open_screen, server):
    room, screen = server.room(), open_screen(server.url)
    screen.expected += ["404", "WebSocket"]
    screen.hold(room.code, room.tokens[0])
    screen.menu()
    screen.follow("Home")
    resume = screen.page.get_by_role("link", name="Resume")
    server.http.delete(
        f"api/rooms/{room.code}", headers={"Authorization": f"Bearer {room.organiser}"}
    )
    resume.click()
    expect(screen.page.get_by_text("There is no room")).to_be_visible()
    screen.page.go_back()
    expect(screen.button("Play now")).to_be_visible()
    assert resume.count() == 0


def test_a_printed_score_sheet_has_every_round(open_screen, server):
    board = {"name": "Big", "unit": "GBP", "amounts": [*range(100, 4_100, 100)], "rounds": [1] * 38}
    screen = open_screen(server.url)
    screen.page.evaluate("(it) => { localStorage['dond.board.Big'] = JSON.stringify(it) }", board)
    screen.page.goto(f"{server.url}#/print/Big/show")
    expect(screen.page.get_by_text(": open 1")).to_have_count(38)
    overflow = "(all) => all.map((it) => Math.round(it.offsetHeight / it.offsetWidth * 186))"
    assert max(screen.page.locator(".sheet").evaluate_all(overflow)) <= 251


def test_a_draw_keeps_the_typed_names_and_the_prize_to_leave_off(open_screen, server):
    settings = {"console": True}
    room = server.room("show", ["Host", "Ann"], board=FAIR, settings=settings)
    room.until(None)
    host = open_screen(server.url)
    host.hold(room.code, room.organiser)
    names, leave_off = map(host.page.get_by_label, ("Names or tickets", "off the board"))
    host.tap("Next game")
    leave_off.check()
    host.tap("Hold a draw")
    names.fill("Bo\nCy")
    host.page.keyboard.press("Escape")
    host.tap("Next game")
    host.tap("Hold a draw")
    expect(names).to_have_value("Bo\nCy")
    host.tap("Add to the hat")
    expect(names).to_have_value("")
    host.tap("Draw")
    expect(host.page.locator(".drawn")).to_be_visible()
    prizes = len(room.view["board"]["rungs"])
    host.tap("Begin")
    eventually(lambda: len(room.view["board"]["rungs"]) == prizes - 1)
