"""The page in a language that is not English."""

import json
import re
from datetime import date, timedelta
from pathlib import Path

import pytest

from dond.rooms.challenges import Challenge, Solo
from tests.browser.reading import Reader, faults_in, pattern
from tests.browser.screens import ROOT
from tests.everyone import Party
from tests.pseudo import CODE, extracted, pseudo, pseudo_server
from tests.serving import ok, plain_move, to_the_gamble

ANN, BO, CY, DI = NAMES = "Аня", "Боря", "Вера", "Дима"
BOARD = {"name": "Призы", "unit": "GBP", "amounts": [1, 500, 2_000, 90_000], "rounds": [1, 1]}
PRIZES = "Кружка, £5\nКорзина, £40\nТелевизор, £300"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with pseudo_server(tmp_path_factory.mktemp("languages") / "rooms") as running:
        yield running


@pytest.fixture
def reader(open_screen, server):
    return Reader(open_screen, server)


class Table:
    """A room whose seats are all on the reader's screen, and whose moves are made by HTTP."""

    def __init__(self, reader, mode, names, **plan):
        self.reader, self.room = reader, reader.server.room(mode, names, **plan)
        for name in names:
            self.room.organise("hand", {"name": name})
        self.room.tokens = [self.room.organiser] * len(names)
        reader.enter(self.room, self.room.organiser)
        self.view = reader.catch_up(self.room.view)

    def move(self, type, **fields):
        self.view = self.reader.catch_up(self.room.move(type, **fields))

    def until(self, step):
        while (self.view["turn"] and self.view["turn"]["step"]) != step:
            self.move(**plain_move(self.view["turn"]))

    def deal(self):
        self.until("answer")
        self.move("deal", amount=self.view["turn"]["deal"])

    def read_sheet(self):
        self.reader.tap("Score sheet")
        self.reader.see("Fingerprint of this shuffle")
        self.reader.tap("Close")

    def read_hint(self):
        self.reader.tap("Hint")
        self.reader.page.wait_for_selector("dialog .summing-up")
        self.reader.tap("Close")


def play_alone(reader):
    reader.tap("Play now")
    reader.see("Pick a case to keep as your own.")
    reader.tap("Mute", "Turn sound on", "Menu", "End the match", "End it")
    reader.see("Play again")


def bring_in(reader):
    reader.go("friends")
    reader.see("How many of you?")
    reader.go("more")
    whole = {"format": "dond-export", "version": 1, "kept": {}, "rooms": {"ЮЮЮ": []}}
    for content, said in [
        ({}, 'That is not a whole file from "Export everything".'),
        (whole | {"version": 2}, "That was exported by a newer dond. Bring it into that one."),
        (whole, "Brought in"),
    ]:
        file = {"name": "a", "mimeType": "text/json", "buffer": json.dumps(content).encode()}
        reader.page.locator("footer [type=file]").set_input_files(file)
        reader.have_read(said)
    reader.tap("Close")


def come_back_tomorrow(reader):
    page = reader.page
    page.evaluate(
        "for (const key in localStorage) /^dond.game/.test(key) && delete localStorage[key]"
    )
    reader.go("record")
    reader.see("Finish a game as the contestant, and it is kept here.")
    reader.go("record/a")
    reader.see("This device does not have that game's moves.")
    reader.go("today")
    reader.tap("Menu", "End the match", "End it")
    reader.see("Play again")
    reader.go("today")
    reader.see("You have had today's game. There is a new one tomorrow.")
    reader.go("more")
    sample = json.loads((ROOT / "tests/data/release-2/export-record.json").read_text("utf-8"))
    game = sample["kept"]["game.2026-12-24"]
    kept = {"game.2026-12-24": game, "go.2026-12-23": {"token": None}, "game.Ю": {}}
    ordinary = sample["kept"]["game.35c83e060d10cf31"]
    kept[f"game.{ordinary['id']}"] = ordinary
    content = json.dumps(sample | {"kept": kept, "rooms": {}}).encode()
    page.locator("footer [type=file]").set_input_files(
        {"name": "a", "mimeType": "text/json", "buffer": content}
    )
    reader.see("Brought in")
    reader.tap("Close")
    for day, won, said in [
        ("2026-12-23", 0, "You have had your go at these cases."),
        ("2026-12-24", 0, "You beat your friend, {yours} to {theirs}."),
        ("2026-12-24", game["won"], "You and your friend both won {yours}."),
        ("2026-12-24", 10**8, "Your friend beat you, {theirs} to {yours}."),
    ]:
        reader.go(f"challenge/{Challenge(Solo.of_day(day), won).code}")
        reader.see(said)
    reader.tap("Share", "Copy")
    reader.go(f"challenge/{ordinary['challenge']}")
    reader.see("Challenge a friend")
    reader.go(f"challenge/{Challenge(Solo.of_day('2020-01-01'), 0).code}")
    reader.see("Pick a case to keep as your own.")
    reader.go("record")
    reader.tap("Erase")
    reader.see("Erase your record?")
    reader.tap("Go back")
    days = [f"dond.game.{date.today() - timedelta(ago)}" for ago in (1, 2)]
    page.evaluate("""(days) => days.map((it) => localStorage[it] = '{"daily": true}')""", days)
    reader.go("")
    reader.see("{count} days running")
    page.evaluate("(days) => days.map((it) => delete localStorage[it])", days)


def gather(reader):
    """The lobby as its organiser sees it, and the door as guests do."""
    room = reader.server.room("cards", [ANN], start=False)
    for character in "television", "cautious", "bold", "sharp":
        room.organise("computers", {"character": character})
    reader.enter(room, room.organiser)
    reader.type("Someone on this screen", BO)
    reader.tap("Add player", "Invite phones", "Organise from another device too")
    reader.see("A pass to organise")
    reader.tap("Close")
    reader.type("Someone on this screen", BO)
    with reader.screen.answer_to("seats"):  # Refused, in a toast.
        reader.tap("Add player")
    reader.enter(room, room.tokens[0])
    reader.page.wait_for_selector(".seats .mine")
    room.organise("remove", {"name": ANN})
    reader.see("This device no longer has a place here.")
    reader.tap("I have a pass")
    reader.type("Pass", "ЮЮЮ")
    reader.tap("Use it")
    reader.page.wait_for_selector("[role=alert]:not(:empty)")

    full = reader.server.room("duel", [ANN, BO], start=False, settings={"phones": True})
    reader.go(full.code)
    reader.see("Every seat is taken. Give your name to watch, and to get a seat when one is free.")
    reader.type("Your name", CY)
    reader.tap("Join")
    reader.see("Waiting for a seat: {names}")
    full.organise("start")
    reader.see("You are watching, and in line for the rematch.")
    reader.enter(full, full.organiser)
    reader.tap("Menu", "Seats", "Another phone")
    reader.see("A pass to the seat of {name}")
    reader.tap("Close", "Menu", "Phones and TV", "Close", "Menu", "Pause", "Go on")
    reader.see("{name}, pick a case to keep as your own.")
    reader.tap("Menu")
    full.organise("hand", {"name": BO})
    reader.see("Move for a guest")
    reader.tap("End the match", "End it")
    reader.see("Rematch")
    reader.enter(full, full.organiser)
    reader.tap("Rematch")
    reader.see("{name}, pick a case to keep as your own.")
    reader.tap("Score sheet")
    reader.see("Earlier matches")
    reader.enter(full, "")
    reader.see(
        "The match has started. Give your name to watch, and to get a seat when one is free."
    )


def play_a_duel(reader):
    table = Table(reader, "duel", [ANN, BO], board=BOARD, settings={"hints": True})
    table.until("offer")
    table.read_hint()
    for typed in "1,5", "Ю":
        with reader.screen.answer_to("quote"):
            reader.type("Amount", typed)
    reader.type("Amount", "9")
    reader.page.wait_for_selector(".effect:not(.fault)")
    table.move("offer", amount=100)
    table.read_hint()
    reader.tap("Deal", "Go back", "Ask for more")
    table.move("counter", amount=200)
    table.move("offer", amount=150)
    table.read_sheet()
    table.deal()
    table.until("swap")
    table.move("swap")
    table.until(None)
    table.read_sheet()
    reader.tap("Review", "Every game, move by move")
    reader.see("Move by move")
    for _ in range(int(reader.page.locator("[type=range]").get_attribute("max"))):
        reader.tap("Next")
    reader.tap("Back to the game", "Menu", "Delete this room", "Go back")
    table.room.organise("rematch")
    reader.page.wait_for_selector("dond-stage[data-state=waiting]")
    reader.tap("Score sheet", "Review or save earlier matches")
    reader.see("Move by move")


def play_cards(reader):
    board = BOARD | {"amounts": [*BOARD["amounts"], 100_000], "rounds": [1, 1, 1]}
    table = Table(reader, "cards", [ANN, BO, CY], board=board)
    table.deal()
    table.move("open", case=table.view["turn"]["cases"][0])
    table.until("would_offer")
    table.move("offer", amount=300)
    table.read_sheet()
    table.until("offer_swap")
    table.move("offer_swap")
    table.until("pick")
    table.room.organise("end")
    reader.see("Rematch")


def play_for_the_kitty(reader):
    reader.go("rules/kitty")
    reader.see("Winning the kitty")
    reader.tap("Print")
    reader.see("Play money")
    table = Table(reader, "kitty", [ANN, BO, CY], settings={"hints": True})
    reader.tap("Menu", "How to play")
    reader.see("Winning the kitty")
    reader.tap("Close")
    table.until("guess")
    table.read_hint()
    table.move("guess", amount=750_00, paid=True)
    table.until("guess")
    table.room.organise("standing-guess", {"seat": table.view["turn"]["seat"], "amount": 750_00})
    reader.see("Stop guessing {amount} for {name}")
    table.view = table.room.view
    table.deal()
    table.read_sheet()
    table.until("pick")

    room = reader.server.room("kitty", NAMES, settings={"phones": True})
    ok(room.post("standing-guess", {"seat": 2, "amount": 750_00}, room.tokens[2]))
    reader.enter(room, room.tokens[2])
    reader.see("Stop guessing {amount}")
    room.until("answer")
    reader.tap("I would deal")
    reader.see("Your call is secret until the answer.")
    room.move("deal", amount=room.view["turn"]["deal"])
    room.until("pick")
    reader.enter(room, room.tokens[2])
    reader.screen.wait_for("document.querySelector('[data-state=waiting]')")
    reader.tap("Score sheet")
    reader.see("Calling the offers")
    reader.tap("Close")
    room.organise("end")
    reader.page.wait_for_selector(".final-sheet table")

    room = reader.server.room("duel", [ANN, BO], board=BOARD)
    room.until(None)
    room.organise("rematch", {})
    room.until(None)
    reader.enter(room, room.organiser)
    reader.tap("The evening's table")
    reader.see("This match")


def run_an_event(reader):
    reader.go("boards")
    reader.see("Your own prizes")
    legacy = {"name": "Призы.csv", "mimeType": "text/csv", "buffer": b"\xb9;5\n\xb9\xb9;?"}
    reader.page.locator("[type=file]").first.set_input_files(legacy)
    reader.see("If letters look wrong, choose the spelling that is right")
    reader.tap("Close")
    reader.type("Title", "Ярмарка")
    reader.type("Paste a list", PRIZES)
    reader.tap("Read the list")
    reader.page.locator("dialog .gold").click()
    reader.page.wait_for_selector(".board-preview .label")
    reader.tap("Save", "Delete {board}", "Go back")
    reader.tap("Remove prize {number}", "Edit {board}", "Go back", "Bring back {prize}")
    reader.page.locator(".prize-rows input").last.fill("Ю")
    reader.page.wait_for_selector("[role=status].fault")
    reader.page.locator(".prize-rows input").last.fill("200")
    reader.tap("Print", "Replace it")
    reader.see("Packing list: keep it from the players")

    board = BOARD | {"labels": ["Ложка", "Кружка", "Корзина", "Телевизор"]}
    settings = {"console": True, "dealer": "held"}
    table = Table(reader, "show", [ANN, BO], board=board, settings=settings)
    table.move("pick", case=1)
    table.move("open", case=2)
    reader.tap("Reveal it", "As on TV", "Deal", "Yes, deal")
    reader.see("Round {round}, after the deal")
    table = Table(reader, "show", [ANN, BO], board=board, settings=settings | {"dealer": "boxes"})
    table.move("pick", case=1)
    table.move("open", case=2)
    reader.see("Tap what came out.")
    reader.page.get_by_role("button", name="Телевизор").click()
    reader.type("Amount", "500")
    reader.tap("Offer", "Offer {amount}", "No deal")
    reader.page.locator(".place:enabled").first.click()
    reader.page.get_by_role("button", name="Ложка").click()
    reader.tap("As on TV", "No deal", "Keep {number}")
    reader.page.get_by_role("button", name="Кружка").click()
    reader.screen.wait_for("document.querySelector('[data-state=over]')")
    reader.tap("Next game")
    reader.see("The next contestant")


def make_a_quiz(reader):
    reader.go("quiz")
    reader.type("Paste your questions", "Кто?\tЯ\nГде?\tТут\nКак?\t")
    reader.tap("Read the list")
    reader.page.locator("dialog .gold").click()
    reader.page.locator("[data-faulty] summary").click()
    reader.page.locator(".question-answers .tick + input").first.fill("Так")
    reader.page.wait_for_selector("[role=status]:not(.fault)")
    reader.tap("Save", "Add a question")
    reader.page.keyboard.type("Что?")
    reader.tap("Edit {board}", "Go back")


def hold_a_draw(reader):
    settings = {"console": True, "audience": True}
    room = reader.server.room("show", [ANN], start=False, board=BOARD, settings=settings)
    reader.enter(room, room.organiser)
    reader.tap("Hold a draw", "Empty the hat", "Go back", "Hold a draw")
    reader.type("Names or tickets, one to a line, such as 1-250 or Blue 001-099", "1-9")
    reader.tap("Add to the hat")
    reader.page.wait_for_selector(".hat-notes p")
    reader.tap("Draw")
    reader.see("The winning ticket")
    reader.tap("Begin", "Menu", "Save or print")
    reader.see("Save the record")
    reader.go(f"paper/{room.code}/winners")
    reader.see("Nobody has won anything yet.")


def play_all_at_once(reader):
    party = Party(reader.server, [ANN], [BO], start=False, board=BOARD, options={"laps": 1})
    room = party.room
    reader.enter(room, room.organiser)
    reader.see("Play under that name myself")
    room.organise("start")
    party.to_a_ballot(lambda _: room.organise("hurry"))
    reader.see("Whose answer")
    reader.tap("Deal")
    reader.enter(room, party.tokens[ANN])
    while not party.view["finished"]:
        party.to_a_ballot(lambda _: room.organise("hurry"))
        if party.view["turn"]["step"] == "swap":
            reader.see("You can change your answer until the vote closes.")
        party.close()
    reader.see("You won {amount}: place {place} of {places}.")


def teach_a_lesson(reader):
    reader.go("hall")
    reader.tap("Teach a lesson", "See who")
    reader.see("Nobody has joined yet.")
    settings = {"audience": True, "phones": True}
    room = reader.server.room("show", [ANN, BO], start=False, board=BOARD, settings=settings)
    reader.go(room.code)
    reader.see("Play along: at each offer, choose deal or no deal for yourself.")
    reader.type("Your name", CY)
    reader.tap("Join")
    reader.page.wait_for_selector(".lobby-note:not(:empty)")
    pupil = reader.page.evaluate(f"JSON.parse(localStorage['dond.room.{room.code}']).token")
    ok(room.post("audience", {"name": DI, "token": "d" * 32}))
    room.organise("start")
    room.until("answer")
    reader.tap("No deal")
    reader.see("You chose no deal. You can change it until the vote closes.")
    reader.tap("Deal")
    reader.see("You chose deal. You can change it until the vote closes.")
    reader.enter(room, room.organiser)
    reader.tap("Menu", "Playing along")
    reader.see("Remove {name}")
    reader.tap("Close", "Close the vote")
    reader.page.wait_for_selector(".split", state="attached")
    while not (view := room.view)["finished"]:
        if (vote := view["audience"]["vote"]) and vote["open"]:
            room.organise("close-vote", {"ballot": vote["ballot"]})
        else:
            room.move(**plain_move(view["turn"]))
    reader.see("Leaderboard")
    reader.enter(room, pupil)
    reader.see("You won {amount}: place {place} of {places}.")


def hold_a_quiz(reader):
    room = reader.server.room("show", [], False, options={"laps": 1}, settings={"everyone": True})
    asked = [
        {"text": "Да?", "choices": ["Да", "Нет"], "right": ["Да"]},
        {"text": "Кто?", "choices": [], "right": ["Он"]},
    ]
    quiz = {"format": "dond-quiz", "version": 1, "title": "Урок", "questions": asked}
    room.organise("quiz", {"quiz": quiz})
    four = {"name": "Урок", "unit": "GBP", "amounts": [100, 200, 300, 400], "rounds": [1, 1]}
    room.organise("plan", {"mode": "show", "board": four})
    room.organise("teams", {"name": ANN})
    ok(room.post("audience", {"name": BO, "token": room.organiser}))
    reader.enter(room, room.organiser)
    reader.tap("Make a board to fit")
    reader.find("Make a board to fit").wait_for(state="detached")
    room.organise("plan", {"mode": "show", "board": four})  # A made board's unit is a message.
    reader.tap("Start")
    reader.page.wait_for_selector("[data-state=waiting]")
    reader.tap("Menu", "Mend a mark")
    reader.see("A question is marked once its answer has been shown.")
    reader.tap("Close")
    room.organise("moves-for", {"seq": 0, "move": {"type": "pick", "seat": 1, "case": 1}})
    reader.tap("Show the answer")
    reader.see("Not this time.")
    room.organise("marks", {"ballot": 1, "name": BO, "right": True})
    reader.see("You had it right!")
    room.organise("leave-question", {"ballot": 1})
    room.organise("moves-for", {"seq": 1, "move": {"type": "open", "seat": 1, "case": 2}})
    reader.tap("Close the vote")
    reader.see("Give your answer to the teacher.")
    room.organise("end")
    reader.see("The hardest questions")
    reader.tap("Mend a mark")
    reader.see("Question")
    reader.tap("Close")
    reader.tap("Save or print")
    reader.see("Answers")
    reader.tap("Close")


def try_the_twists(reader):
    options = {"gamble": True, "last_box": "five"}
    room = reader.server.room("show", (CY, DI), board="quick", options=options)
    to_the_gamble(room)
    reader.enter(room, room.tokens[0])
    reader.tap("Offer the gamble")
    reader.enter(room, room.tokens[1])
    reader.see("Gamble")
    reader.tap("Keep my winnings")
    reader.see("Buy it")


def ask_the_coach(reader):
    reader.go("coach")
    reader.page.wait_for_selector(".ruling:not(:empty)")
    for amount in reader.page.locator(".cross-off button").all()[:6]:
        amount.dispatch_event("click")
    reader.type("The offer", "40000")
    reader.page.wait_for_selector(".ruling.no_deal")
    reader.go("review")
    wrong = {"name": "x.json", "mimeType": "application/json", "buffer": b"[]"}
    reader.page.get_by_label(pseudo("A saved record")).set_input_files(wrong)
    reader.page.wait_for_selector(".fault")


def go_wrong(reader):
    reader.go("BBBB")
    reader.see("Home")
    held = []
    reader.page.route("**/coach/board?*", lambda route: held.append(route))
    reader.go("coach")
    reader.see("Sending...")
    reader.page.route("**/coach/board?*", lambda route: route.abort())
    for route in held:
        route.abort()
    reader.see("The game cannot be reached. Check the connection.")
    reader.page.route("**/boards/print?*", lambda route: route.fulfill(status=429, body=""))
    reader.go("print")
    reader.see("Number cards")
    reader.go("")
    reader.see("Resume")
    tie = {"players": [ANN] * 4, "result": {"winners": [ANN] * 4, "won": "£1", "language": CODE}}
    note = json.dumps({"token": "a", "facts": tie, "over": True})
    reader.page.evaluate("(note) => localStorage.setItem('dond.room.BBBB', note)", note)
    # What was stored in English, now or by the first release, is not shown.
    question = {"text": ANN, "choices": [], "right": [BO]}
    english = {
        "room.CCCC": {"token": "a", "about": "Round 1"},
        "room.DDDD": {"token": "a", "facts": tie | {"result": {"winners": [BO], "won": "2 pens"}}},
        "questions": {"quiz": {"title": "", "questions": [question]}, "doubts": ["Is it right?"]},
    }
    for key, value in english.items():
        stored = [f"dond.{key}", json.dumps(value)]
        reader.page.evaluate("([key, value]) => localStorage.setItem(key, value)", stored)
    reader.go("more")
    reader.see("Earlier games")
    reader.go("quiz")
    reader.see("Check this question.")


TOUR = (
    play_alone,
    bring_in,
    gather,
    play_a_duel,
    play_cards,
    play_for_the_kitty,
    run_an_event,
    make_a_quiz,
    hold_a_draw,
    teach_a_lesson,
    hold_a_quiz,
    play_all_at_once,
    try_the_twists,
    ask_the_coach,
    come_back_tomorrow,
    go_wrong,
)
NOT_ON_THE_TOUR = {
    # These are in a box to copy from, and a script's tap may not copy.
    "I won {amount}.",
    "I won {amount}, and beat the Banker.",
    "Copied.",
    # These need a server that is open to a network.
    "Address",
    "For a TV with its own browser, invite phones first: the address will change.",
    "Open to the network",
    "Scan to join",
    # These need an edition with no server.
    "A second window shows only the stage. Drag it to the big screen.",
    "Licences",
    "Save a copy with this quiz",
    "Paste a challenge",
    "On a TV or projector",
    "Open the projector window",
    "That game is kept by the server it was played on.",
    "To play with phones, install dond on a laptop and start it there.",
    "Your games are kept in this browser, which can erase them. Export any that matter.",
    # The tour is sure to see this only as a box and as a card.
    "The other case",
    # This needs a browser in Britain.
    "or play with the US cases",
    # This needs a workbook with several sheets.
    "Sheet",
    # This needs an export with a quiz, as in test_questions.py.
    "{count} quiz from the file is here.",
    # This needs a prize to have been left off.
    "{board}, less the prizes won",
    # These need pictures, as in test_pictures.py.
    "Background",
    "Donor",
    "Donor {number}",
    "Logo",
    "Picture {number}",
    "Remove the picture",
    "That is not a picture that can be shown. Use a JPEG or a PNG.",
    "The pictures and donors do not match the board's prizes.",
    "With thanks to {donor}",
    # This needs speech to be on.
    "This device has no voice of its own in this language.",
    # These need a file of 200 MB, and a full disk.
    "That is over {size} MB, which is too large.",
    "This browser's storage is full or turned off.",
    # A computer that the page does not know, a browser with no storage, and a rival with no name.
    "Computer",
    "This browser will not keep it. Export it to be safe.",
    "You win with {amount}!",
}


@pytest.mark.long
def test_no_screen_has_text_from_outside_the_catalogue(reader):
    reader.screen.expected += ["Failed to load resource", "WebSocket connection to"]
    for visit in TOUR:
        visit(reader)
    texts = reader.texts
    assert sorted(fault for text in texts for fault in faults_in(text)) == []
    assert reader.page.locator("html").get_attribute("lang") == CODE
    assert unseen_in("\n".join(texts)) <= NOT_ON_THE_TOUR


def unseen_in(shown):
    """The page's messages that the tour has missed, and so has not checked."""
    served = re.compile("page/(?!js/embedded/)")
    ours = (each for each in extracted() if any(served.search(at) for at, _ in each.locations))
    forms = (each.id if each.pluralizable else [each.id] for each in ours)
    return {each[0] for each in forms if not any(re.search(pattern(it), shown) for it in each)}


def test_the_check_sees_english_and_glue_however_briefly_they_show(reader):
    deal, offer = pseudo("Deal"), pseudo("Offer {amount}")
    sound = [
        f"{pseudo('Paused.')} {pseudo('Go on!')}",
        f"{ANN} · {deal}",
        offer.format(amount="1p"),
    ]
    english = ["Deal", offer.format(amount="the lot")]
    glued = [f"{ANN} {deal}", f"{deal} {deal}", f"{deal}: £5", pseudo(", gone")]
    reader.page.evaluate(
        """(texts) => texts.forEach((text, at) => {
            const said = document.createElement("p");
            said[at % 2 ? "ariaLabel" : "textContent"] = text;
            document.body.appendChild(said).remove();
        })""",
        sound + english + glued,
    )
    found = {fault for text in reader.texts for fault in faults_in(text)}
    assert found == {
        *(f"not from the catalogue: {text}" for text in english),
        *(f"glued: {text}" for text in glued),
    }


def test_no_stylesheet_or_picture_has_words():
    page = Path(ROOT, "src/dond/page")
    drawn = "".join(
        path.read_text("utf-8") for path in [*page.glob("css/*"), *page.glob("art/*.svg")]
    )
    assert 'content: "✓"' in drawn
    assert not re.findall(r'content: "[^"]*\w|<text|<title', drawn)


SAY = """async (catalogues) => {
    const { allOf, msg, msgIn, plural, speak } = await import("./static/js/words.js");
    const count = (number) => plural("{count} <case>", "{count} <cases>", number, { prop: "box" });
    const link = () => Object.assign(document.createElement("a"), { textContent: "TV" });
    const said = () => [
        msg("Hello, {name}.", { name: "{name} <case>" }),
        msgIn("a move", "Pass"),
        [1, 22, 1012].map(count).join(" "),
        msg("Open {link} there.", { link: link() }).textContent,
        allOf(["A", "B", "C"]),
    ];
    const plural_forms = [...Array(200).keys()].map((n) => (n === 1 ? 0 : n % 100 === 22 ? 1 : 2));
    const inPolish = (messages) => {
        speak({ language: "pl", messages, plural_forms });
        return said();
    };
    return [said(), ...catalogues.map(inPolish)];
}"""


def test_a_missing_or_broken_translation_falls_back_to_english(open_screen, server):
    whole = {
        "Hello, {name}.": ["{name}, cześć."],
        "Pass": ["Przepustka"],
        "a move\x04Pass": ["Pas"],
        "{count} box": ["pudło", "{count} pudła", "{count} pudeł"],
        "Open {link} there.": ["Tam otwórz {link}."],
    }
    broken = {
        "Hello, {name}.": ["Cześć, {imie}."],
        "{count} box": ["{count pudło", ""],
        "Open {link} there.": ["Otwórz tam."],
    }
    english, polish, mended = open_screen(server.url).page.evaluate(SAY, [whole, broken])
    hello, there = "Hello, {name} <case>.", "Open TV there."
    assert english == [hello, "Pass", "1 box 22 boxes 1,012 boxes", there, "A, B and C"]
    assert polish[:3] == ["{name} <case>, cześć.", "Pas", "pudło 22 pudła 1012 pudeł"]
    assert polish[3:] == ["Tam otwórz TV.", "A, B i C"]
    assert mended == [hello, "Pass", "1 box 22 boxes 1012 boxes", there, "A, B i C"]


def test_english_asks_for_no_language(open_screen, server):
    screen = open_screen(f"{server.url}?lang=zz", locale="ja")
    screen.tap("Play now")
    screen.button("case 1").wait_for()
    sent = screen.page.evaluate("performance.getEntriesByType('resource').map((it) => it.name)")
    assert not [url for url in sent if re.search("lang=|api/words", url)]
    assert screen.page.locator("html").get_attribute("lang") == "en"
