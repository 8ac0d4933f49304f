"""A whole match of each mode on one shared device, with every kind of moment inspected."""

import json

import pytest

from dond import record
from dond.words.language import ENGLISH
from tests.browser.players import KeyboardPlayer, Player, set_up
from tests.browser.screens import PHONE, TV

LONG = "Wilhelmina Featherstonehaugh"
QUICK = "Quick: 10 prizes"


def check_scores(screen):
    """The page's scores are those of the record that it saves."""
    match = record.from_json(json.loads(screen.save().read_bytes()))
    assert match.finished
    screen.tap("Score sheet")
    sheet = screen.page.locator("dialog table").first
    sheet.wait_for()
    shown = [row.locator("th, td").all_inner_texts()[:2] for row in sheet.locator("tbody tr").all()]
    seats = match.setup.mode.rivals(len(match.players))
    assert shown == [
        [match.players[s], ENGLISH.money_of(match.board)(match.scores[s])] for s in seats
    ]
    screen.check("score sheet", [TV, PHONE])
    screen.tap("Close")
    return match


@pytest.fixture(scope="module")
def checked():
    """Most moments are in every mode, and only the first to show one is checked in full."""
    return set()


@pytest.mark.long
@pytest.mark.parametrize(
    ("title", "names", "options", "long_games", "moves"),
    [
        ("The kitty", ["Ann", LONG, "Cy"], {}, 0, {"guess", "counter", "deal"}),
        ("The television game", ["Ann", LONG], {"Board": QUICK}, 1, {"swap", "deal"}),
        (
            "The card game",
            ["Ann", LONG, "李小龍"],
            {"Board": QUICK},
            1,
            {"flip", "offer_swap", "skip"},
        ),
        ("The duel", ["Zoë 🎉", LONG], {"Board": QUICK}, 1, {"counter", "swap", "deal"}),
    ],
    ids=["kitty", "show", "cards", "duel"],
)
def test_a_match_by_clicking(
    open_screen, server, checked, title, names, options, long_games, moves
):
    screen = open_screen(server.url)
    set_up(screen, title, names, **options)

    def look(moment):
        if moment in checked:
            screen.problems += screen.layout_faults([screen.size])
        else:
            checked.add(moment)
            screen.check(moment)

    look("lobby")
    screen.tap("Start")
    Player(screen, long_games, played_out=2 * (len(names) == 2), look=look).play_match()
    assert moves <= {move.type for move in check_scores(screen).moves}


@pytest.mark.long
def test_a_match_by_keyboard_alone(open_screen, server):
    screen = open_screen(server.url, reduced_motion="reduce")
    player = KeyboardPlayer(screen)
    player.press(screen.page.get_by_role("link", name="With friends"))
    player.press(screen.button("Set up The duel"))
    screen.button("Start").wait_for()
    for name in "Ann", "Bo":
        field = screen.page.get_by_label("Someone on this screen")
        player.press(field)
        screen.page.keyboard.type(f"{name}\n")
        screen.button(f"Remove {name}").wait_for()
    player.long_games = 0
    player.press(screen.button("Start"))
    player.play_match()
    assert {"offer", "counter", "deal"} <= {move.type for move in check_scores(screen).moves}


def test_play_now_is_one_click_from_a_game_on_a_phone(open_screen, server):
    screen = open_screen(server.url, PHONE, has_touch=True)
    screen.button("Play now").wait_for()
    screen.check("home")
    screen.tap("Play now")
    Player(screen, long_games=0).play_match()
    screen.check("podium")
    assert check_scores(screen).players == ("Banker", "You")
    screen.tap("Play again")
    screen.page.get_by_text("Pick a case to keep as your own.").first.wait_for()


@pytest.mark.long
def test_twelve_long_names_fit_the_stage_and_the_podium(open_screen, server):
    screen = open_screen(server.url)
    set_up(screen, "The card game", [f"{LONG}{seat}" for seat in range(12)])
    screen.check("lobby")
    screen.tap("Start")
    screen.button("card 22").wait_for()
    screen.check("stage")
    screen.menu()
    screen.button("End the match").wait_for()
    screen.check("menu")
    screen.tap("End the match")
    screen.tap("End it")
    screen.page.locator(".final-sheet table").wait_for()
    screen.check("podium")
    assert screen.prompt.inner_text() == "12 players tie on £0."


def test_the_layout_check_sees_an_overlap_and_an_overflow(open_screen, server):
    screen = open_screen(server.url)
    screen.button("Play now").evaluate("(button) => button.style.translate = '-100% -3rem'")
    faults = " ".join(screen.layout_faults([PHONE]))
    assert "overlaps" in faults
    assert "off the screen" in faults


@pytest.mark.long
@pytest.mark.parametrize("label", [None, "A weekend away for two, with breakfast and a spa"])
def test_fifty_large_prizes_fit_the_stage(open_screen, server, label):
    amounts = [number * 123_456_700 for number in range(50)]
    board = {"name": "big", "unit": "sweets", "amounts": amounts, "rounds": [1, 47]}
    settings = {"dealer": "boxes", "console": True}
    room = server.room("show", board=board | {"labels": [label] * 50}, settings=settings)
    screen = open_screen(server.url)
    screen.hold(room.code, room.organiser)
    room.move("pick", case=1)
    room.move("open", case=2)
    screen.page.wait_for_selector("button.amount")
    screen.check(f"fifty {bool(label)} boxes")
    screen.page.locator("button.amount").last.click()
    screen.page.wait_for_selector(".booth")
    room.move("offer", amount=amounts[30])
    screen.page.wait_for_selector("[data-state=waiting] .sign")
    screen.check(f"fifty {bool(label)} offer")
    room.move("no_deal")
    screen.page.wait_for_selector("[data-state=waiting] dond-spotlight:empty", state="attached")
    screen.check(f"fifty {bool(label)} floor")
