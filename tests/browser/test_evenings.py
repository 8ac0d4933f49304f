"""A stage and its phones: what each shows, and when."""

import re
import time

import pytest

from dond.words.language import ENGLISH
from tests.browser.party import (
    NETWORK,
    STILL,
    Guests,
    Line,
    Party,
    Seated,
    give_name,
    invite_phones,
    party_server,
    see,
)
from tests.browser.players import set_up
from tests.browser.screens import PARTY, PHONE
from tests.serving import eventually

NAMES = ("Ann", "Bo", "Wilhelmina Featherstonehaugh", "李小龍", "Zoë 🎉")
QUICK = "Quick: 10 prizes"


@pytest.fixture
def laptop(tmp_path):
    with party_server(tmp_path / "rooms") as running:
        yield running


def at_step(step, game=0):
    return lambda view: view["scene"]["game"] == game and view["turn"]["step"] == step


def finished(view):
    return view["finished"]


def scores_of(match):
    return list(map(ENGLISH.money_of(match.board), match.scores))


def check_podium(party, *screens):
    party.catch_up(*screens)
    match = party.match
    for screen in screens:
        see(screen.page.locator(".final-sheet tbody th"), list(match.players))
        see(screen.page.locator(".final-sheet td b"), scores_of(match))


@pytest.mark.long
def test_an_evening_of_the_kitty_on_five_phones(laptop, open_screen):
    stage = open_screen(laptop.url, **STILL)
    set_up(stage, "The kitty")
    link = invite_phones(stage)
    assert link == f"http://{NETWORK}:{laptop.port}/{stage.code}"
    party = Party(open_screen, laptop, stage.code)
    phones = [party.join(name, link) for name in NAMES]
    see(stage.page.locator(".seats b"), list(NAMES))
    phones[-1].check("lobby", [PHONE])
    line = Line(phones[0])
    stage.tap("Start")

    guests = Guests(party, phones)
    guests.look = lambda moment: guests.screen.check(moment, [PHONE])
    guests.play_until(at_step("open"))
    with line.offline():
        guests.play_turn()

    guests.play_until(at_step("pick", game=1))
    party.catch_up(stage, *phones)
    assert {"guess", "counter", "deal"} <= {move.type for move in party.match.moves}
    scores = scores_of(party.match)
    see(stage.page.locator(".chip .score"), scores)
    for phone, score in zip(phones, scores, strict=True):
        see(phone.page.get_by_text(f"You have {score}."))
    phones[1].check("waiting", [PHONE])

    stage.menu("End the match", "End it")
    eventually(lambda: finished(party.view))
    check_podium(party, stage, *phones)
    phones[2].check("podium", [PHONE])

    phones[3].tap("Score sheet")
    see(phones[3].page.get_by_role("dialog"))
    phones[3].check("score sheet", [PHONE])
    stage.tap("Rematch")
    for screen in stage, *phones:
        see(screen.page.locator("dond-bar h1"), "Game 1 of 5 · Round 1")
        assert not screen.page.get_by_role("dialog").count()
    guests.play_turn()
    assert [move.type for move in party.match.moves] == ["pick"]


def test_a_game_works_with_phones_alone(laptop, open_screen):
    ann = open_screen(f"http://{PARTY}:{laptop.port}/", PHONE, has_touch=True, **STILL)
    set_up(ann, "The duel", ["Ann"], Board=QUICK)
    party = Party(open_screen, laptop, ann.code)
    bo = party.join("Bo", invite_phones(ann))
    ann.check("organiser's lobby", [PHONE])
    ann.tap("Start")
    see(bo.page.locator("dond-stage"))
    Guests(party, [ann, bo]).play_until(finished)
    check_podium(party, ann, bo)
    assert party.match.finished


@pytest.mark.long
def test_a_latecomer_watches_and_is_seated_in_the_rematch(open_screen, server):
    party = Seated(open_screen, server, "cards", ("Ann", "Bo"))
    late = party.scan()
    see(late.page.get_by_text("The match has started."))
    late.check("door", [PHONE])
    give_name(late, "Cy")
    see(late.page.get_by_text("You are watching"))
    party.room.until("offer")
    party.catch_up(late)
    see(late.prompt, "Ann is working out an offer.")
    assert late.page.locator(".rung.gone").count() == 5
    late.check("watching", [PHONE])
    party.room.organise("end")
    party.room.organise("rematch", {})
    see(late.page.get_by_text("You have £0."))
    assert party.match.players == ("Ann", "Bo", "Cy")


def test_the_tv_cannot_act(open_screen, server):
    """Not even in the organiser's own browser."""
    party = Seated(open_screen, server, "duel", ("Ann", "Bo"), board="quick")
    party.room.organise("hand", {"name": "Bo"})
    tv = party.stage()
    see(tv.page.locator(".place:enabled").first)
    tv.page.goto("about:blank")
    sent = []
    tv.page.on("request", lambda request: sent.append(request))
    tv.page.goto(f"{server.url}tv/{party.code}")
    party.catch_up(tv)
    see(tv.prompt, "Bo, pick a case to keep as your own.")
    tv.button("case 3").click(force=True)
    tv.menu()
    harmless = ["How to play", "Save or print", "Full screen", "Language", "Home"]
    see(tv.page.locator("dialog .button"), harmless)
    assert not tv.page.locator(".place:enabled, dond-desk button").count()
    assert all(r.method == "GET" and "authorization" not in r.headers for r in sent)
    assert not party.match.moves


# Notes when the first sign of a reveal shows.
WATCH = """new MutationObserver(() => {
    if (document.querySelector(".plate, .rung.gone, .place.opened")) window.shownAt ??= Date.now();
}).observe(document, { subtree: true, childList: true, attributes: true })"""


def shown_at(screen):
    screen.wait_for("window.shownAt")
    return screen.page.evaluate("shownAt")


def test_a_phone_never_shows_a_reveal_before_the_stage(open_screen, server):
    party = Seated(open_screen, server, "duel", ("Ann", "Bo"), settings={"fast": False})
    party.room.until("open")
    stage, phone = party.stage(speed=1), party.phone("Ann", speed=1)
    party.catch_up(stage, phone)
    # With the clocks stopped, the order is the pages' own, however busy the machine is.
    for screen in stage, phone:
        screen.page.evaluate(WATCH)
        screen.page.clock.install(time=0)
        screen.page.clock.pause_at(1000)
    frame = party.room.move("open", case=2)["frames"][-1]
    for screen in stage, phone:
        see(screen.page.locator(".trembling"))
        screen.page.clock.run_for(frame["hold"] + 100)
    see(stage.page.locator(".plate"))
    see(phone.prompt, "Case 2 holds...")
    assert phone.page.evaluate("window.shownAt") is None
    phone.page.clock.run_for(500)
    see(phone.page.locator(".plate"), stage.page.locator(".plate").inner_text())


@pytest.mark.long
def test_a_phone_that_reloads_during_the_hold_waits_for_the_stage(open_screen, server):
    party = Seated(open_screen, server, "duel", ("Ann", "Bo"), settings={"fast": False})
    party.room.until("open")
    phone = party.phone("Ann", speed=1)
    party.catch_up(phone)
    phone.context.add_init_script(WATCH)
    # The case is opened just as the new page connects, so that a slow reload misses nothing.
    opened = []

    def connect(socket):
        opened.append((time.time() * 1000, party.room.move("open", case=2)["frames"][-1]))
        socket.connect_to_server()

    phone.page.route_web_socket("**/live", connect)
    phone.page.reload()
    shown = shown_at(phone)
    at, frame = opened[0]
    assert shown > at + frame["hold"]


@pytest.mark.long
def test_only_the_contestants_stray_tap_hurries_the_room(open_screen, server):
    party = Seated(open_screen, server, "duel", ("Ann", "Bo"), settings={"fast": False})
    party.room.until("open")
    phones, hurried = {name: party.phone(name) for name in party.names}, []
    party.catch_up(*phones.values())
    for name, phone in phones.items():
        phone.page.evaluate("probe.stopping = true")
        phone.page.on("request", lambda r, name=name: "hurry" in r.url and hurried.append(name))
    party.room.move("open", case=2)
    for phone in phones.values():
        see(phone.page.locator(".trembling"))
    phones["Ann"].prompt.tap()
    with phones["Bo"].answer_to("hurry"):
        phones["Bo"].prompt.tap()
    assert hurried == ["Bo"]


@pytest.mark.long
def test_a_standing_guess_is_left_and_withdrawn(open_screen, server):
    party = Seated(open_screen, server, "kitty", NAMES)
    party.room.until("guess")
    holder = party.phone(NAMES[2])
    holder.page.get_by_role("radio", name=re.compile(r"^\$750(?!,0)")).check()
    holder.page.get_by_label("Make this free guess for me all game").check()
    holder.tap("Free guess")
    stop = holder.button("Stop guessing $750")
    see(stop)
    holder.check("standing guess", [PHONE])
    [guess] = [move for move in party.match.moves if move.type == "guess"]
    assert (guess.seat, guess.amount, guess.paid) == (2, 750_00, False)
    party.catch_up(holder)
    with holder.answer_to("standing-guess"):
        stop.tap()
    party.room.move("open", case=3)
    see(holder.button("Free guess"))


@pytest.mark.long
def test_a_card_is_flipped_by_a_tap_on_it(open_screen, server):
    party = Seated(open_screen, server, "cards", NAMES[:3], settings={"automatic": False})
    party.room.until("flip")
    flipper = party.phone(NAMES[2])
    see(flipper.button("Flip it"))
    flipper.check("flip", [PHONE])
    flipper.page.locator(".big").tap()
    see(flipper.page.locator(".rung.gone"))


@pytest.mark.long
def test_the_cases_are_thumb_sized_and_the_result_fits(open_screen, server):
    party = Seated(open_screen, server, "kitty", NAMES)
    phone = party.phone("Bo")
    party.catch_up(phone)
    box = phone.button("case 7").bounding_box()
    assert min(box["width"], box["height"]) >= 48
    party.room.until("swap")
    party.catch_up(phone)
    phone.check("swap", [PHONE])
    phone.page.evaluate("probe.stopping = true")
    party.room.until("pick")
    while phone.wait_for("probe.stopped.length") or not phone.button("Next game").count():
        phone.page.evaluate("probe.go()")
    phone.check("result", [PHONE])
