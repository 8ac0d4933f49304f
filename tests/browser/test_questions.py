"""The quiz's editor."""

from playwright.sync_api import expect

from tests.browser.editions import bring_in, exported
from tests.browser.screens import PHONE, ROOT

SAMPLE = ROOT / "tests/data/quiz-files/no-right-answer.csv"


def test_a_question_is_mended_and_the_quiz_survives_a_reload_and_an_export(open_screen, server):
    screen = open_screen(f"{server.url}#/hall")
    page = screen.page
    screen.follow("Make a quiz")
    page.get_by_label("Or open a CSV").set_input_files(SAMPLE)
    expect(page.locator("[data-status=doubtful]")).to_contain_text("It has no right answer.")
    screen.tap("Use 3 questions")
    page.reload()
    screen.tap("Save")  # It opens the question that stands in the way.
    expect(page.locator("[data-faulty] textarea")).to_have_value("Which planet is nearest the Sun?")
    screen.check("a question to mend", [PHONE])
    page.get_by_label("Answer 2 is right").check()
    page.get_by_text("3 questions are ready.").wait_for()
    screen.tap("Save")
    quiz = exported(screen, "Export")
    assert [each["right"] for each in quiz["questions"]] == [["56"], ["Mercury"], ["True"]]

    page.goto(f"{server.url}#/more")
    everything = exported(screen)
    assert everything["kept"]["quiz.no-right-answer"] == quiz
    everything["kept"]["quiz.no-right-answer"]["questions"].pop()
    everything["kept"]["quiz.Broken"] = quiz | {"questions": []}
    said = bring_in(screen, everything)
    assert "1 quiz from the file is here." in said
    assert "Left out Broken: A quiz has 1 to 200 questions" in said
    page.goto(f"{server.url}#/quiz")
    expect(page.locator(".seats b")).to_have_text(["no-right-answer", "no-right-answer (2)"])
