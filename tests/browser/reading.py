"""A screen in the pseudo-language, and what is wrong with the texts that it has shown."""

import json
import re
from pathlib import Path

from tests.pseudo import CODE, pseudo

# What is the same in every language. The tests' people and boards are named in Cyrillic.
NOT_WORDS = re.compile(
    r"""\b(http://)?127\.0\.0\.1[\w:/#]*  # Addresses.
    | \b[B-DF-HJKMNPRSTWXZ]{4,}\b         # Codes and passes.
    | \b[0-9a-f]{8,}\b                    # Fingerprints.
    | \b(Ada|Basil|Clio|Dex)\b            # The computers' names.
    | \b\d+p\b | \bUS\$ | \b(GBP|EUR)\b    # Money.
    | \ a\(c\)\ | \ neu\                  # Lists, as CLDR joins them in Welsh.
    | \bdond(\ organiser|-record)?\b      # The game's name.
    | windows-12\d\d | cp\d{3} | gb18030 | big5 | macintosh  # Code pages.
    | ^[A-Z]$                             # Letters on cases.
    """,
    re.VERBOSE,
)
SENTENCE, LABEL, FRAGMENT = "●■▲"


def faults_in(text):
    """English that is not from the catalogue, and messages that are only parts of a sentence."""
    if re.search("[A-Za-z]", NOT_WORDS.sub("", text)):
        yield f"not from the catalogue: {text}"
    if "⟦" not in text:
        return
    outline = text
    while (folded := re.sub("⟦[^⟦⟧]*⟧", _kind, outline)) != outline:
        outline = folded
    for item in outline.replace("\ufffc", "").strip().split(" · "):
        whole = re.fullmatch(f"{LABEL}|{SENTENCE}( +{SENTENCE})*", item)
        if not whole and {SENTENCE, LABEL, FRAGMENT} & set(item):
            yield f"glued: {text}"
            return


def _kind(message):
    if FRAGMENT in message[0] or re.search(r"^⟦[\s,;:.]|[\s,]⟧$", message[0]):
        return FRAGMENT
    return SENTENCE if re.search(f'[.?!{SENTENCE}]"?⟧$', message[0]) else LABEL


def pattern(english):
    """Matches the message in the pseudo-language, whatever its values."""
    return ".+".join(map(re.escape, re.split(r"\{\w+\}", pseudo(english))))


class Reader:
    """Is told what to tap in English."""

    def __init__(self, open_screen, server):
        self.server = server
        # Chromium knows no Welsh, and would join lists as its own language does: in English.
        options = {"speed": 500, "reduced_motion": "reduce", "locale": "ru"}
        self.screen = open_screen(f"{server.url}?lang={CODE}", **options)
        self.page = self.screen.page
        self.page.evaluate(f"() => {{{Path(__file__).with_name('reading.js').read_text('utf-8')}}}")

    @property
    def texts(self):
        return set(self.page.evaluate("[...probe.read]"))

    def go(self, place):
        self.page.evaluate("(place) => { location.hash = place }", f"#/{place}")

    def enter(self, room, token):
        self.go("")
        self.find("Play now").wait_for()
        held = [f"dond.room.{room.code}", json.dumps({"token": token})]
        self.page.evaluate("([key, held]) => localStorage.setItem(key, held)", held)
        self.go(room.code)

    def find(self, english):
        name = re.compile(f"^{pattern(english)}$")
        within = self.page.locator("dialog[open], body:not(:has(dialog[open]))")
        return within.get_by_text(name).or_(within.get_by_label(name)).locator("visible=true").last

    def see(self, english):
        self.find(english).wait_for()

    def have_read(self, english):
        """For a toast, which at this speed is gone in a few milliseconds."""
        said = json.dumps(pseudo(english))
        self.screen.wait_for(f"[...probe.read].some((text) => text.includes({said}))")

    def tap(self, *names):
        for english in names:
            self.find(english).dispatch_event("click")

    def type(self, english, text):
        self.page.get_by_label(re.compile(f"^{pattern(english)}$")).fill(text)

    def catch_up(self, view):
        state = "over" if view["finished"] else "waiting"
        stage = f"dond-stage[data-state={state}][data-seq='{view['seq']}']"
        self.screen.wait_for(f"document.querySelector({stage!r})")
        return view
