"""The manual's two guides, followed from start to end."""

import csv
import json
import re
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from dond import load_board
from tests.browser.screens import LAPTOP, PHONE, TV
from tests.serving import Server

FILES = Path(__file__).parent.parent / "data/board-files"
PRIZES = "Wooden spoon, 50p\nMug, £5\nBottle of wine, £12\nHamper, £40\nTelevision, £300"


@pytest.fixture(scope="module")
def hall(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("hall") / "data", "--address", "127.0.0.2") as server:
        yield server


def came_out(console, case, prize):
    console.tap(f"box {case}")
    console.page.locator("dond-desk").get_by_role("button", name=prize).click()


@pytest.mark.long
def test_running_an_event(open_screen, hall):
    console = open_screen(hall.url)
    page = console.page
    console.follow("Hall or class")
    console.check("hall")
    console.follow("Your own prizes")
    page.get_by_label("Title").fill("Winter fair")
    page.get_by_label("Paste a list").fill(PRIZES)
    console.tap("Read the list")
    console.tap("Use ", exact=False)
    expect(page.get_by_text("A game costs £72 on average with no deal, and £300")).to_be_visible()
    page.get_by_label("Cases to open").fill("2, 1")
    page.get_by_label("Colour").fill("#12a594")
    console.check("editor")
    console.tap("Run an event")

    page.get_by_label("Someone on this screen").fill("Ann")
    console.tap("Add player")
    page.get_by_text("Board and options").click()
    page.get_by_label("Where the prizes are").select_option(label="In real boxes or cards")
    console.check("event lobby")
    projector = open_screen(f"{hall.url}tv/{console.code}", TV)
    console.tap("Start")

    console.tap("box 3")
    came_out(console, 1, "Television")
    expect(projector.page.locator(".gone .name")).to_have_text("Television")
    console.tap("Take back the last move")
    expect(projector.page.locator(".gone")).to_have_count(0)
    console.check("real boxes")
    page.locator("dond-desk").get_by_role("button", name="Mug").click()
    came_out(console, 2, "Wooden spoon")

    console.button("Offer").wait_for()
    console.check("compère's offer")
    projector.page.evaluate("probe.speed = 1")
    console.tap("Ring the phone")
    expect(projector.page.locator(".ringing")).to_be_visible()
    projector.page.evaluate("probe.speed = 30")
    page.get_by_label("Label").fill("a box of chocolates")
    page.get_by_label("Amount", exact=True).fill("15")
    console.tap("Offer")
    expect(projector.page.locator(".sign")).to_contain_text("a box of chocolates£15")
    expect(projector.page.locator("dond-desk .button, dond-cues:visible")).to_have_count(0)
    projector.check("labelled offer", [TV])
    console.tap("No deal")
    came_out(console, 4, "Bottle of wine")
    console.tap("As on TV", exact=False)
    console.tap("No deal")
    console.tap("Keep 3")
    page.locator("dond-desk").get_by_role("button", name="Hamper").click()

    page.locator("dond-podium").get_by_role("button", name="Next game").click()
    assert hall.replay(console.code).scores == (0, 4_000)
    page.get_by_label("The next contestant").fill("Bo")
    page.get_by_label("Leave Hamper (£40) off the board").check()
    console.tap("Begin")
    expect(projector.prompt).to_have_text("Bo, pick a box to keep as your own.")
    assert hall.replay(console.code).board.amounts == (50, 500, 1_200, 30_000)
    console.tap("Score sheet")
    expect(page.locator("dialog")).to_contain_text("Ann leaves with Hamper (£40).")

    page.goto(f"{hall.url}#/print")
    reduced = page.get_by_role("option", name="less the prizes won").text_content()
    page.get_by_role("combobox").last.select_option(label=reduced)
    page.reload()
    expect(page.locator(".sheet").last.locator("tbody tr")).to_have_count(4)
    expect(page.locator(".sheets")).not_to_contain_text("Hamper")
    console.speak("Deutsch", "de")
    expect(page.locator("h1")).not_to_have_text("Print")
    expect(page.locator(".sheet").last.locator("tbody tr")).to_have_count(4)


@pytest.mark.long
def test_a_held_reveal_waits_for_the_cue(open_screen, hall):
    console = open_screen(f"{hall.url}#/hall", PHONE)
    console.tap("Run an event")
    console.page.get_by_label("Someone on this screen").fill("Ann")
    console.tap("Add player")
    console.tap("Start")
    console.tap("case 1")
    with console.answer_to("settings"):
        console.page.get_by_label("Hold each reveal").check()
    console.tap("case 2")
    console.button("Reveal it").wait_for()
    console.check("held reveal")
    assert hall.replay(console.code).turn.seat is None
    console.tap("Reveal it")
    expect(console.page.locator(".gone")).to_have_count(1)


@pytest.mark.long
def test_a_lesson_on_expected_value(open_screen, hall):
    teacher = open_screen(hall.url)
    page = teacher.page
    teacher.follow("Hall or class")
    teacher.tap("Teach a lesson")
    teacher.tap("Invite phones")
    page.get_by_role("img", name="QR code").wait_for()
    early, never, unruly = pupils = [open_screen(hall.url + teacher.code, PHONE) for _ in range(3)]
    for pupil in pupils:
        pupil.tap("Join")
        expect(pupil.page.locator(".lobby-note")).to_contain_text("You're in, ")
    names = [re.search("in, (.*)!", p.page.locator(".lobby-note").inner_text())[1] for p in pupils]
    expect(page.get_by_text("3 playing along")).to_be_visible()
    unruly.expected.append("401")
    teacher.tap("See who")
    teacher.tap(f"Remove {names[2]}")
    teacher.tap("Close")
    expect(unruly.page.get_by_text("no longer has a place")).to_be_visible()
    teacher.tap("Start")

    for case in 1, 2, 3, 4:
        teacher.tap(f"case {case}")
    early.tap("Deal")
    expect(page.locator(".tally")).to_have_text("1 of 2 has chosen")
    early.check("vote", [PHONE])
    teacher.tap("Count hands too")
    page.get_by_label("Hands for deal").fill("4")
    page.get_by_label("Hands for no deal").fill("6")
    teacher.check("closing the vote")
    teacher.tap("Close the vote")
    teacher.button("No deal").wait_for()
    expect(page.locator(".tally p")).to_have_text("5 for deal, and 7 for no deal.")
    teacher.check("split")
    expect(early.page.locator("dond-scores .mine")).to_contain_text("You dealt at")

    teacher.tap("Deal")
    teacher.tap("Yes, deal")
    teacher.button("Play it out").wait_for()
    expect(teacher.button("Skip to the end")).to_have_count(0)
    for cases in (5, 6), (7,), (8,), (9,):
        for case in cases:
            teacher.tap(f"case {case}")
        never.tap("No deal")
        expect(page.locator(".tally")).to_have_text("1 of 1 has chosen")
        expect(early.button("Deal")).to_have_count(0)
        teacher.tap("Close the vote")

    expect(page.locator(".chart .note")).to_have_text("5 dealt")
    teacher.check("results")
    game = hall.replay(teacher.code).game
    offer, case = game.deal / 100, game.setup.board.amounts[game.own_prize] / 100
    expect(never.page.locator(".who-dealt")).to_contain_text(f"You won ${case:,.0f}")
    rows = csv.DictReader(teacher.save("CSV", "Playing along").read_text("utf-8-sig").splitlines())
    assert [(row["name"], int(row["people"]), float(row["won"])) for row in rows] == [
        (names[0], 1, offer),
        (names[1], 1, case),
        ("Show of hands", 4, offer),
        ("Show of hands", 6, case),
    ]


def test_a_board_is_opened_saved_exported_and_played(open_screen, hall):
    screen = open_screen(f"{hall.url}#/boards")
    page, opener = screen.page, screen.page.get_by_label("Or open a CSV")
    opener.set_input_files(FILES / "semicolons.csv")
    screen.tap("Use ", exact=False)
    expect(page.locator(".board-preview .name").last).to_have_text("Gutschein")
    page.get_by_label("Amount 2").fill("lots")
    expect(page.get_by_role("status")).to_contain_text('Row 2: "lots" is not an amount')
    page.get_by_label("Amount 2").fill("2.50")
    with page.expect_download() as saving:
        screen.tap("Export")
    exported = json.loads(saving.value.path().read_bytes())
    assert load_board(saving.value.path()) == load_board(FILES / "semicolons.csv")
    screen.tap("Save")
    screen.button(f"Edit {exported['name']}").wait_for()

    page.goto(hall.url)
    screen.set_up("The duel")
    page.get_by_text("Board and options").click()
    page.get_by_label("Board").first.select_option(label=exported["name"])
    expect(page.get_by_role("heading", level=1)).to_have_text(exported["name"])
    for name in "Ann", "Bo":
        page.get_by_label("Someone on this screen").fill(name)
        screen.tap("Add player")
        screen.button(f"Remove {name}").wait_for()
    screen.tap("Start")
    screen.button("case 4").wait_for()
    screen.check("own board")
    assert hall.replay(screen.code).board.labels == tuple(exported["labels"])


@pytest.mark.long
@pytest.mark.needs("pdftotext")
@pytest.mark.parametrize(
    ("paper", "game", "sheets"), [("A4", "The duel", 9), ("Letter", "The kitty", 18)]
)
def test_each_printed_sheet_fits_one_page(open_screen, hall, tmp_path, paper, game, sheets):
    screen = open_screen(f"{hall.url}#/print", LAPTOP)
    screen.page.get_by_role("combobox").first.select_option(label=game)
    screen.page.reload()
    expect(screen.page.locator(".sheet h2").first).to_have_text(game)
    expect(screen.page.locator(".sheet")).to_have_count(sheets)
    screen.check("print page", [LAPTOP, PHONE])
    screen.page.pdf(path=tmp_path / "sheets.pdf", format=paper)
    text = subprocess.check_output(
        ["pdftotext", "-layout", tmp_path / "sheets.pdf", "-"], text=True
    )
    *pages, _ = text.split("\f")
    assert len(pages) == sheets
    packed = re.findall(r"^ *(\d+) +\$([\d,.]+)", pages[-1], re.MULTILINE)
    assert [int(number) for number, _ in packed] == list(range(1, 27))
    amounts = [round(float(amount.replace(",", "")) * 100) for _, amount in packed]
    assert sorted(amounts) == list(load_board("us").amounts) != amounts
