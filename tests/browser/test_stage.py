"""What the stage shows, and when."""

from playwright.sync_api import expect

from dond.words.language import ENGLISH


def solo(open_screen, server):
    screen = open_screen(server.url)
    screen.tap("Play now")
    screen.tap("case 1")
    expect(screen.prompt).to_have_text("Open 6 cases.")
    return screen


def test_no_amount_is_on_the_page_before_its_case_has_opened(open_screen, server):
    screen = solo(open_screen, server)
    page = screen.page

    def shown():
        return page.content().replace(screen.code, "")

    before = shown()
    page.evaluate("probe.stopping = true")
    screen.tap("case 2")
    while not page.locator(".trembling").count():
        screen.wait_for("probe.stopped.length")
        if not page.locator(".trembling").count():
            page.evaluate("probe.stopped.shift()()")
    screen.wait_for("probe.stopped.length")
    match = server.replay(screen.code)
    amount = ENGLISH.money_of(match.board)(match.board.amounts[match.game.opened[0].prize])
    assert shown().count("$") == before.count("$")
    assert page.locator(".gone").count() == 0
    assert page.locator("html").get_attribute("data-lights") == "down"
    screen.tap("Score sheet")
    expect(page.locator("dialog")).to_contain_text("Still on the board")
    expect(page.locator("dialog")).not_to_contain_text("Opened")

    page.evaluate("probe.go()")
    expect(page.locator(".plate")).to_have_text(amount)
    expect(page.locator(".gone .name")).to_have_text(amount)
    expect(page.get_by_role("log", include_hidden=True)).to_contain_text(f"Case 2 holds {amount}.")


def test_a_tap_hurries_the_show(open_screen, server):
    screen = solo(open_screen, server)
    screen.page.evaluate("probe.speed = 0.01")
    screen.tap("case 2")
    screen.page.locator(".trembling").wait_for()
    screen.page.evaluate("probe.speed = 1")
    screen.page.keyboard.press("Escape")
    expect(screen.prompt).to_have_text("Open 5 more cases.")


def test_an_amount_is_read_as_it_is_typed_and_a_slip_is_taken_back(open_screen, server):
    room = server.room(board="quick")
    room.until("offer")
    for name in "Ann", "Bo":
        room.organise("hand", {"name": name})
    screen = open_screen(server.url)
    screen.hold(room.code, room.organiser)
    amount = screen.page.get_by_label("Amount", exact=True)
    amount.fill("1 5")
    expect(screen.page.locator(".effect")).to_contain_text("could be read two ways")
    amount.fill("$2.5k")
    expect(screen.page.locator(".effect")).to_contain_text("Taken, it gives Bo")
    amount.press("Enter")
    expect(screen.prompt).to_have_text("Bo, $2,500: deal or no deal?")
    screen.tap("Take back the last move")
    expect(screen.prompt).to_have_text("Ann, make Bo an offer.")
    assert not server.replay(screen.code).game.offers


def test_an_offer_above_every_amount_left_is_confirmed(open_screen, server):
    room = server.room(board="quick", settings={"dealer": "boxes"})
    room.move("pick", case=1)
    for case, prize in (2, 9), (3, 8), (4, 7):
        room.organise("reveal", {"seq": room.move("open", case=case)["seq"], "prize": prize})
    screen = open_screen(server.url)
    screen.hold(room.code, room.tokens[0])
    screen.page.get_by_label("Amount", exact=True).fill("50k")
    screen.tap("Offer")
    expect(screen.page.locator(".question")).to_contain_text("the most is $10,000")
    assert not room.match.game.offers
    screen.tap("Offer $50,000")
    expect(screen.page.locator(".sign b")).to_have_text("$50,000")


def test_home_resumes_a_game_from_facts_or_from_the_first_releases_sentence(open_screen, server):
    screen = solo(open_screen, server)
    code = screen.code
    assert "Round" not in screen.page.evaluate("JSON.stringify(localStorage)")
    old = {"token": "t", "about": "Ann, Bo · Game 2 of 2 · Round 3", "at": 1, "over": False}
    screen.page.evaluate("(old) => localStorage['dond.room.KXRT'] = JSON.stringify(old)", old)
    screen.page.goto(server.url)
    expect(screen.page.get_by_role("link", name="Resume You · Round 1")).to_be_visible()
    for _, height in screen.at_each_size():
        assert screen.page.evaluate("document.documentElement.scrollHeight") == height
    screen.follow("More")
    expect(screen.page.get_by_role("link", name=f"KXRT {old['about']}")).to_be_visible()
    screen.page.get_by_role("link", name=f"{code} You · Round 1").click()
    expect(screen.prompt).to_have_text("Open 6 cases.")
