"""A quiz's question, where only a browser shows it."""

from playwright.sync_api import expect

from tests.browser.screens import PHONE, TV
from tests.service.test_quiz import PHONE as PUPIL
from tests.service.test_quiz import Class

LONGEST = {
    "text": ("Which <b>of</b> these " * 23)[:500].strip(),
    "choices": [(f"{tree} and its leaves " * 12)[:200].strip() for tree in "UVWXYZ"],
}


def test_a_long_question_fits_and_is_marked_by_keyboard_and_by_phone(open_screen, server):
    asked = [LONGEST | {"right": LONGEST["choices"][:1]}]
    game = Class(server, asked, teams=["Red", "Blue"], phones=[PUPIL]).start()
    teacher, pupil = open_screen(server.url, TV), open_screen(server.url, PHONE)
    teacher.hold(game.room.code, game.room.organiser)
    pupil.hold(game.room.code, PUPIL)
    pupil.button("U and its leaves", exact=False).click()
    expect(teacher.page.locator(".asked")).to_have_text(LONGEST["text"])
    expect(teacher.page.locator(".told")).to_have_text("1 of 1 has chosen")
    pupil.check("question", [PHONE])

    teacher.page.keyboard.press("Enter")
    expect(pupil.page.locator(".told")).to_have_text("You had it right!")
    expect(teacher.page.locator(".mark")).to_have_count(2)
    teacher.page.keyboard.press("2")
    expect(teacher.page.locator(".told")).to_have_text("Right: Blue and P")
    teacher.check("answer", [TV, PHONE])
    teacher.page.keyboard.press("PageDown")
    expect(teacher.prompt).to_contain_text("Blue, open one")
    expect(teacher.page.locator(".place:focus")).to_have_count(1)
