"""A second tap never acts. Every control is found from the DOM, tapped, and tapped again."""

from collections import deque

import pytest

from tests.browser.party import party_server
from tests.browser.tapping import Tapper, seen_by
from tests.serving import ok

pytestmark = pytest.mark.long

BOARD = {"name": "Fair", "unit": "GBP", "amounts": [100, 500, 2_000, 9_000], "rounds": [1, 1]}
TWO, THREE = ("Ann", "Bo"), ("Ann", "Bo", "Cy")
PUPIL = "c" * 32


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """One of the controls invites phones."""
    with party_server(tmp_path_factory.mktemp("taps") / "rooms") as running:
        yield running


def page(address, stored=()):
    return lambda server: (address, dict(stored))


def room(step, mode="duel", names=TWO, then=None, token=None, **settings):
    """A room at this step, with every seat but the first on the organiser's screen."""

    def make(server):
        board = {"board": BOARD} if mode in ("duel", "show") else {}
        made = server.room(mode, names, False, settings=settings, **board)
        if settings.get("audience"):
            ok(made.post("audience", {"name": "Cy", "token": PUPIL}))
        if step != "lobby":
            made.organise("start")
            made.until(step)
        if then:
            then(made)
        for seat in made.view["seats"][1:]:
            if seat["kind"] == "phone":
                made.organise("hand", {"name": seat["key"]})
        return seen_by(made, made.organiser if token is None else token)

    return make


def open_one(made):
    made.move("open", case=2)


def reveal(made):
    """By hand, since the presets on offer depend on what is left."""
    made.organise("reveal", {"seq": made.move("open", case=2)["seq"], "prize": 1})


def bank(made):
    reveal(made)
    made.organise("hand", {"name": "Ann"})


def offer(made):
    reveal(made)
    made.move("offer", amount=300)


def counter(made):
    offer(made)
    made.move("counter", amount=600)
    made.organise("hand", {"name": "Ann"})


def deal(made):
    made.move("deal", amount=made.view["turn"]["deal"])


def leave_a_guess(made):
    made.organise("hand", {"name": "Cy"})
    made.organise("standing-guess", {"seat": 2, "amount": 750_00})


def end(made):
    made.organise("end")


def review(server):
    made = server.room(board=BOARD)
    made.until(None)
    return f"#/review/{made.code}", {}


# Where the search starts. Dialogs, folds and whatever else a tap brings up are found from here.
QUIZ = {
    "format": "dond-quiz",
    "version": 1,
    "title": "Sums",
    "questions": [{"text": "1 + 1?", "choices": [], "right": ["2"]}],
}
SCREENS = {
    "home": page("#/"),
    "friends": page("#/friends"),
    "hall": page("#/hall"),
    "more": page("#/more"),
    "record": page(
        "#/record", {"game.a": {"id": "a", "won": 1, "unit": "GBP", "offers": 1, "at": 0}}
    ),
    "editor": page("#/boards", {"board.Fair": BOARD}),
    "questions": page("#/quiz", {"quiz.Sums": QUIZ, "questions": {"quiz": QUIZ}}),
    "coach": page("#/coach"),
    "rules": page("#/rules/kitty"),
    "print": page("#/print"),
    "review": review,
    "door": room("lobby", token=""),
    "lobby": room("lobby", "show", audience=True),
    "pick": room("pick"),
    "waiting": room("open", then=reveal, dealer="boxes"),
    "keypad": room("open", then=bank, hints=True, dealer="boxes"),
    "answer": room("open", then=offer, dealer="boxes"),
    "haggle": room("open", then=counter, dealer="boxes"),
    "after a deal": room("answer", "show", then=deal),
    "swap": room("swap"),
    "guess": room("guess", "kitty", THREE),
    "standing guess": room("pick", "kitty", THREE, then=leave_a_guess),
    "flip": room("flip", "cards", THREE),
    "held reveal": room("open", "show", then=open_one, console=True, dealer="held"),
    "real boxes": room("open", "show", then=open_one, console=True, dealer="boxes"),
    "vote": room("answer", "show", audience=True, token=PUPIL),
    "count": room("answer", "show", audience=True),
    "podium": room("pick", then=end),
    "compère's podium": room("pick", "show", then=end, console=True, audience=True),
}
STARTS = [(screen, ()) for screen in SCREENS]
# The menu has other things in it at these.
STARTS += [
    (screen, ("dond-bar tool: Menu",)) for screen in ("waiting", "answer", "count", "podium")
]


def second_taps(tapper, server, starts):
    """Each kind of control, with what a second tap changed that the first had not."""
    found, untouched, paths = set(), {}, deque(starts)
    while paths:
        screen, path = paths.popleft()
        place = untouched.pop(screen, None) or SCREENS[screen](server)
        log = tapper.visit(*place)
        for kind in path[:-1]:
            tapper.tap(tapper.aim(kind)["spot"])
            tapper.outcome()
        if path:
            yield path[-1], changed_by_second_taps(tapper, path[-1])
        kinds, log_now = tapper.page.evaluate("Promise.all([tapping.kinds(), tapping.logged()])")
        if log_now == log:
            untouched[screen] = place
        fresh = [kind for kind in kinds if kind not in found]
        found.update(fresh)
        paths.extend((screen, (*path, kind)) for kind in fresh)


def changed_by_second_taps(tapper, kind):
    """If the server is asked, one comes before its answer. One lands on what the first brought."""
    aim = tapper.aim(kind, hold_answers=True)

    def changed(once, gap):
        if not aim["repeats"]:
            tapper.tap(aim["spot"], gap)
        twice = tapper.outcome()
        return {what for what in once if once[what] != twice[what]}

    tapper.tap(aim["spot"])
    once = tapper.outcome()
    if not once["unanswered"]:
        return changed(once, 500)
    return changed(once, 150) | changed(tapper.page.evaluate("tapping.answer()"), 350)


def test_a_second_tap_on_any_control_changes_nothing(open_screen, server):
    tapper = Tapper(open_screen, server)
    tapper.screen.expected.append("Failed to load resource")  # A first tap may be refused.
    changes = list(second_taps(tapper, server, STARTS))
    assert [(kind, changed) for kind, changed in changes if changed] == []
    found = {kind.rpartition(": ")[2] for kind, _ in changes}
    assert found >= {
        "backdrop",
        "A computer",
        "End it",
        "Move for #",
        "Stop guessing # for #",
        "Final scores",
    }


def test_the_search_sees_second_taps_that_get_through(open_screen, server):
    tapper = Tapper(open_screen, server)
    tapper.screen.expected.append("Failed to load resource")
    tapper.tap = lambda spot, after=None: Tapper.tap(tapper, spot)  # Too late for the guard.
    changes = second_taps(tapper, server, [("lobby", ())])
    assert "log" in next(changed for kind, changed in changes if "Remove" in kind)
