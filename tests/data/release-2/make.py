"""How this folder was made. It needs release 2, with its tests, and a folder to write to.

PYTHONPATH=src:. python tests/data/release-2/make.py FOLDER

It reads quiz.json and the export*.json, which were saved from the page. The log-*.json are rooms'
lines, and expected.json goes with export.json.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from dond import read_record, saves
from tests import tour
from tests.browser.editions import bring_in, build_file, exported
from tests.browser.party import give_name
from tests.browser.screens import Screen, chromium
from tests.browser.storage import read_storage
from tests.browser.test_editions import take_turns
from tests.promises import promises
from tests.serving import Server, ok

HERE = Path(__file__).parent
MATCHES = {
    "show": "--board de --gamble --last-box five --laps 2",
    "cards": "",
    "duel": "--board ph",
    "kitty": "--last-guess contestant",
}


def dond(*arguments, typed=""):
    command, env = [sys.executable, "-m", "dond", *map(str, arguments)], {"LC_ALL": "C.UTF-8"}
    return subprocess.check_output(command, input=typed, text=True, env=os.environ | env)


def write(path, data):
    lines = (f"{json.dumps(key)}: {json.dumps(data[key], ensure_ascii=False)}" for key in data)
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


def in_the_terminal(out, data):
    records = {}
    for mode, flags in MATCHES.items():
        dond("play", "--demo", "--seed", 2, "--mode", mode, *flags.split(), "--data", data / mode)
        [record] = (data / mode / "records").iterdir()
        records[mode] = list(read_record(shutil.copy(record, out / f"record-{mode}.json")).scores)
    solo = "play", "--fast", "--board", "quick", "--data", data
    dond(*solo, typed="caution\n20k\n1\n2\n3\n4\ndeal\nskip\n")
    dond(*solo, "--last-box", "double", typed="1\n2\n3\n4\nquit\n")
    for name in "caution.json", "history.json":
        shutil.copy(data / name, out)
    table = saves.read(shutil.copy(saves.latest(data), out / "save.json"))
    save = {"offer": table.match.turn.deal, "order": list(table.deck.order)}
    return {"records": records, "save": save}


def challenges(server):
    """One of each shape: a day's, a built-in board's, and one with its own board and rules."""
    rooms = [tour.todays_game(server)]
    for banker, plan in ("television", {}), ("bold", {"options": {"last_box": "double"}}):
        room = tour.opened(server, "show", board=tour.FAIR if plan else "quick", **plan)
        room.do("computers", character=banker)
        room.do("own-seat")
        room.do("start")
        room.to_step(None)
        rooms.append(room)
    games = (ok(room.get("own-games", "organiser"))["games"][0] for room in rooms)
    return {
        game["challenge"]: {key: game[key] for key in ("id", "won", "record")} for game in games
    }


def on_a_server(out, data):
    with Server(data, "--host", "127.0.0.1") as server:
        rooms = {make.__name__: make(server) for make in tour.ROOMS}
        party = rooms["a_party"]
        key = re.search(r"give (\S+) under", dond("organiser", party.code, "--data", data))[1]
        party.tokens["lost organiser"] = party.tokens["organiser"]
        party.tokens["organiser"] = party.token("found organiser")
        party.do("claims", None, secret=key, token=party.tokens["organiser"])
        kept = {
            n: {"code": r.code, "tokens": r.tokens, "facts": r.facts()} for n, r in rooms.items()
        }
        write(out / "rooms.json", kept)
        dond("backup", out / "rooms.sqlite3", "--data", data)
        write(out / "challenges.json", challenges(server))


def in_a_browser(out, file):
    with chromium() as browser:
        screen = Screen(browser, f"{file}#/more")
        page = screen.page
        for name in "export-pictures", "export-record", "export":
            bring_in(screen, json.loads((HERE / f"{name}.json").read_bytes()))
        page.goto(f"{file}#/boards")
        page.get_by_label("Title").fill("Spring fair")
        screen.tap("Save")
        page.get_by_text("Saved Spring fair.").wait_for()
        write(out / "board.json", exported(screen, "Export"))
        page.goto(f"{file}#/quiz")
        page.get_by_label("Or open a CSV").set_input_files(HERE / "quiz.json")
        page.get_by_text("questions are ready.").wait_for(timeout=60_000)
        screen.tap("Save")
        page.goto(f"{file}#/friends")
        page.get_by_label("How many of you?").select_option(label="5")
        page.goto(f"{file}#/coach")
        page.get_by_label("You may toss a coin").select_option(index=4)
        page.goto(f"{file}#/")
        screen.tap("Play now")
        take_turns(screen, 3)
        screen.tap("Mute")
        screen.tap("Menu")
        page.get_by_text("Settings", exact=True).click()
        for label in "Music", "Sound effects", "Speak the captions", "Fast: shorter pauses":
            page.get_by_label(label).evaluate("(tick) => tick.click()")
        screen.wait_for("localStorage['dond.fast']")
        page.keyboard.press("Escape")
        page.goto(f"{file}#/more")
        screen.tap("Language")
        screen.tap("English")
        screen.wait_for("localStorage['dond.language']")
        write(out / "everything.json", exported(screen))
        write(out / "browser.json", read_storage(page))


def at_an_event(out, data):
    """The keys that take a phone, a projector's window, or a prize that has been won."""
    with Server(data, "--host", "127.0.0.1") as server, chromium() as browser:
        screen = Screen(browser, f"{server.url}#/{server.room(names=(), start=False).code}")
        page = screen.page
        give_name(screen, "Zoë")
        screen.wait_for("localStorage['dond.name']")
        room = server.room("show", board=tour.FAIR)
        room.until(None)
        screen.hold(room.code, room.organiser)
        page.locator("dond-podium").get_by_role("button", name="Next game").click()
        page.get_by_label("off the board").check()
        screen.tap("Begin")
        screen.wait_for("localStorage['dond.reduced']")
        page.goto(f"{server.url}#/tv/{room.code}")
        screen.tap("Menu")
        for label in "Music", "Sound effects":
            page.get_by_label(label).uncheck()
        page.get_by_label("Music").check()
        screen.wait_for("localStorage['dond.projector']")
        write(out / "browser-event.json", read_storage(page))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        out, folder = Path(sys.argv[1]), Path(name)
        write(out / "terminal.json", in_the_terminal(out, folder / "terminal"))
        on_a_server(out, folder / "server")
        in_a_browser(out, build_file(folder))
        at_an_event(out, folder / "event")
        write(out / "promises.json", promises())
