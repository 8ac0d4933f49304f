"""Somebody's own table in the editor, and each tap that corrects its reading."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import PHONE, ROOT, TV

DATA = ROOT / "tests" / "data"


@pytest.mark.long
def test_a_workbook_is_shown_marked_and_corrected(open_screen, server):
    screen = open_screen(f"{server.url}#/boards")
    page = screen.page
    page.get_by_label("Or open a CSV").set_input_files(DATA / "workbooks/libreoffice.xlsx")
    expect(page.locator("[data-status=unreadable]")).to_contain_text("#DIV/0!")
    expect(page.get_by_role("dialog")).to_contain_text("Hidden rows were left out: 6.")
    screen.check("marked table", [TV, PHONE])

    screen.tap("Last year")
    expect(page.get_by_role("cell", name="Kite")).to_be_visible()
    screen.tap("This year")
    screen.tap("Column 1: Prizes")
    page.get_by_label("Row 5 counts").uncheck()
    screen.tap("Use 3 prizes")
    expect(page.get_by_label("Label 3")).to_have_value("Hotel")
    expect(page.get_by_label("Currency or unit")).to_have_value("CAD")

    screen.tap("Check your list")
    expect(screen.button("Column 1: Prizes")).to_have_attribute("aria-pressed", "true")
    page.get_by_label("Row 5 counts").check()
    expect(screen.button("Use 4 prizes")).to_be_visible()


def test_a_code_page_is_chosen_by_how_a_word_looks(open_screen, server):
    screen = open_screen(f"{server.url}#/boards", PHONE)
    page = screen.page
    content = "Książka;20\n<b>Kubek</b>;5\nRower;900".encode("cp1250")
    page.get_by_label("Or open a CSV").set_input_files(
        {"name": "nagrody.csv", "mimeType": "text/csv", "buffer": content}
    )
    page.get_by_label("If letters look wrong").select_option(label="Książka (windows-1250)")
    expect(page.get_by_role("cell")).to_contain_text(["Książka", "<b>Kubek</b>"])
    screen.check("code page", [PHONE])
    screen.tap("Use 3 prizes")
    expect(page.get_by_label("Label 2")).to_have_value("Książka")
