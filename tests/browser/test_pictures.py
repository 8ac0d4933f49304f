"""An event's own pictures, from a phone's photo to the TV."""

import json
import re
from base64 import b64decode
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from dond import load_board
from tests.browser.editions import bring_in, exported
from tests.browser.screens import PHONE, TV
from tests.serving import Server, bearer, ok, plain_move

pytestmark = pytest.mark.long

NOT_A_PICTURE = "That is not a picture that can be shown. Use a JPEG or a PNG."
SVG = (
    b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><script>alert(1)</script></svg>'
)
ROWS = [("Hamper", "40"), ("Mug", "5"), ("Mug", "5"), ("Pen", "1")]
# The stage's longer waits stand still while the thing to be looked at is on it.
DWELLING = """() => {
    const later = window.setTimeout, held = [];
    let wanted;
    window.setTimeout = (run, ms) =>
        later(() => (ms > 900 && document.querySelector(wanted) ? held.push(run) : run()), ms);
    probe.dwellOn = (selector) => {
        if (selector !== wanted) for (const run of held.splice(0)) run();
        wanted = selector;
    };
}"""


def saved(image, kind, **how):
    image.save(content := BytesIO(), kind, **how)
    return content.getvalue()


def photo():
    """Held upright, so stored on its side. Its top is red."""
    image, exif = Image.new("RGB", (2000, 1500), "blue"), Image.Exif()
    image.paste("red", (0, 0, 1000, 1500))
    exif[0x0112], exif[0x010F], exif[0x8825] = 6, "PhoneMaker", {1: "N", 2: (51.0, 30.0, 0.0)}
    return saved(image, "JPEG", exif=exif)


def logo():
    image = Image.new("RGBA", (300, 100))
    image.paste("orange", (20, 20, 280, 80))
    return saved(image, "PNG")


def glare():
    bands = [Image.effect_noise((48, 27), 200).point(lambda it: 255 * (it > 70)) for _ in "rgb"]
    return saved(Image.merge("RGB", bands).resize((960, 540), Image.Resampling.NEAREST), "PNG")


def file_of(content):
    return {"name": "it.jpg", "mimeType": "image/jpeg", "buffer": content}


def choose(screen, label, content, taken=True):
    picker = screen.page.get_by_role("group", name=label, exact=True)
    picker.locator("input").set_input_files(file_of(content))
    expect(picker.locator("img") if taken else screen.page.locator(".toast")).to_be_visible()


def make_board(screen):
    page = screen.page
    screen.tap("Add a prize")
    page.get_by_text("Pictures and donors").click()
    page.get_by_label("Donor 3").fill("Bo's <b>Bakery</b> and Tea Rooms of Little Snoring")
    for number, (label, amount) in enumerate(ROWS, 1):
        page.get_by_label(f"Label {number}").fill(label)
        page.get_by_label(f"Amount {number}").fill(amount)
    page.get_by_label("Donor 1").fill("The Corner Shop")
    for label, content in ("Picture 1", photo()), ("Logo", logo()), ("Background", glare()):
        choose(screen, label, content)


def export_board(screen):
    with screen.page.expect_download() as download:
        screen.tap("Export")
    return download.value.path()


def opened(picture):
    return Image.open(BytesIO(b64decode(picture.partition(",")[2])))


def test_a_photo_is_made_fit_to_keep_and_travels_with_its_board(open_screen, tmp_path):
    with Server(tmp_path) as server:
        here, there = (open_screen(f"{server.url}#/boards") for _ in range(2))
        make_board(here)
        here.page.evaluate("probe.speed = 1")  # Or a toast is gone before a busy machine looks.
        for wrong in SVG, b"\0\0\0\x18ftypheic" + bytes(99), photo()[:40]:
            here.page.evaluate("document.querySelector('.toast')?.remove()")
            choose(here, "Picture 2", wrong, taken=False)
            expect(here.page.locator(".toast")).to_have_text(NOT_A_PICTURE)
        here.tap("Save")
        expect(here.button("Edit My prizes")).to_be_visible()
        here.page.reload()
        here.page.get_by_text("Pictures and donors").click()
        here.check("pictures in the editor", [PHONE])
        assert here.page.evaluate("JSON.stringify(localStorage).length") < 2_000

        file = export_board(here)
        assert load_board(file).labels == ("Pen", "Mug", "Mug", "Hamper")
        board = json.loads(file.read_bytes())
        prizes = board["pictures"]["prizes"]
        assert [each["donor"][:4] for each in prizes] == ["", "", "Bo's", "The "]
        kept = opened(prizes[3]["picture"])
        assert (kept.size, dict(kept.getexif())) == ((675, 900), {})
        assert kept.getpixel((600, 100))[0] > 200 > kept.getpixel((50, 800))[0]
        assert b"PhoneMaker" not in b64decode(prizes[3]["picture"].partition(",")[2])
        assert opened(board["pictures"]["logo"]).getpixel((0, 0))[3] == 0

        opening = there.page.get_by_label("Or open a")
        linked = board | {"pictures": board["pictures"] | {"logo": "http://other.test/logo.png"}}
        opening.set_input_files(file_of(json.dumps(linked).encode()))
        expect(there.page.get_by_text(NOT_A_PICTURE)).to_be_visible()
        opening.set_input_files(file)
        there.page.get_by_text("Pictures and donors").click()
        expect(there.page.get_by_label("Donor 4")).to_have_value("The Corner Shop")
        expect(there.page.get_by_role("group", name="Picture 4").locator("img")).to_be_visible()

        for screen in here, there:
            screen.page.goto(f"{server.url}#/more")
        everything = exported(here)
        bring_in(here, everything)
        assert exported(here) == everything
        assert "1 prize list from the file is here." in bring_in(there, everything)
        brought = exported(there)["kept"]["board.My prizes"]["pictures"]
        assert opened(brought["prizes"][3]["picture"]).size == (675, 900)


def test_the_tv_shows_a_prize_at_its_reveal_and_when_it_is_won(open_screen, tmp_path):
    with Server(tmp_path) as server:
        compere = open_screen(f"{server.url}#/boards")
        make_board(compere)
        compere.tap("Run an event")
        expect(compere.page.locator(".own-logo")).to_be_visible()
        compere.check("a lobby with a logo", [PHONE])
        code = compere.code
        token = compere.page.evaluate(f"JSON.parse(localStorage['dond.room.{code}']).token")
        compere.page.close()
        server.restart()

        def do(path, **body):
            room = f"api/rooms/{code}"
            body["seq"] = (view := ok(server.http.get(room)))["seq"]
            if "move" in body:
                body["move"] = body["move"] or plain_move(view["turn"])
                body["move"]["seat"] = view["turn"]["seat"]
            if path in ("settings", "start"):
                del body["seq"]
            return ok(server.http.post(f"{room}/{path}", json=body, headers=bearer(token)))

        def reveal(prize):
            while (view := do("moves-for", move=None))["turn"]["seat"] is not None:
                pass
            # A screen that has fallen behind would hurry through it.
            expect(tv.page.locator("dond-stage")).to_have_attribute("data-seq", str(view["seq"]))
            do("reveal", prize=prize)

        def see(selector, text, what):
            tv.page.evaluate("selector => probe.dwellOn(selector)", selector)
            expect(tv.page.locator(selector)).to_contain_text(text)
            tv.check(what, [TV, PHONE])

        do("settings", dealer="boxes", automatic=False)
        do("seats", name="Ann")
        do("start")
        tv = open_screen(f"{server.url}#/tv/{code}", TV)
        expect(tv.page.locator("html")).to_have_class(re.compile("has-backdrop"))
        tv.page.evaluate(DWELLING)
        tv.page.evaluate("probe.dwellOn('.big.open + .caption')")
        reveal(2)
        see(".big.open + .caption", "With thanks to Bo's <b>Bakery</b>", "a donor")
        tv.page.evaluate("probe.dwellOn('dond-spotlight > .gift')")
        reveal(0)
        reveal(3)
        for selector in "dond-spotlight > .gift", ".result .gift":
            see(selector, "With thanks to The Corner Shop", f"a picture in {selector[:7]}")
            expect(tv.page.locator(f"{selector} img")).to_have_js_property("naturalWidth", 675)
        tv.page.close()
