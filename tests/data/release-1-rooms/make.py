"""How this folder was made. It needs release 1, and an empty folder to write to.

PYTHONPATH=RELEASE_1/src:. python tests/data/release-1-rooms/make.py FOLDER
"""

import json
import re
import secrets
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import typer

import dond
from dond.cli import app
from dond.rooms.log import KINDS
from tests.serving import Server, eventually, ok
from tests.stored_rooms import StoredRoom

LONGEST = "Maximiliana Featherstonehaugh!"
FAIR = {
    "name": "  Winter fair ",
    "unit": "GBP",
    "amounts": [50, 500, 1200, 4000, 9000, 30000],
    "rounds": [2, 1, 1],
    "labels": [" Wooden spoon ", "Mug", None, "Hamper", None, "Télévision"],
}
TINY = {"name": "Tiny", "unit": "sweets", "amounts": [100, 500, 2000, 9000], "rounds": [1, 1]}


class Room(StoredRoom):
    def __init__(self, server, mode, **plan):
        opened = ok(server.http.post("api/rooms", json={"mode": mode, **plan}))
        super().__init__(server, opened["code"], {"organiser": opened["token"]})
        self.folder, self.passes = server.folder, []

    def do(self, path, who="organiser", /, **body):
        return ok(self.post(path, who, **body))

    def enter(self, path, *names):
        for name in names:
            self.do(path, None, name=name, token=self.token(name.strip()))

    def token(self, who):
        return self.tokens.setdefault(who, secrets.token_urlsafe(18))

    def own_seat(self, name):
        self.do("seats", None, name=name, token=self.tokens["organiser"])

    def move(self, type, **fields):
        view = self.view
        move = {"type": type, "seat": view["turn"]["seat"], **fields}
        return self.do("moves-for", seq=view["seq"], move=move)

    def deal(self):
        self.move("deal", amount=self.play_until("answer")["turn"]["deal"])

    def at_seq(self, path, **body):
        return self.do(path, seq=self.view["seq"], **body)

    def vote(self, votes, **closing):
        ballot = self.view["audience"]["vote"]["ballot"]
        for who, deal in votes.items():
            self.do("votes", who, ballot=ballot, deal=deal)
        if closing.pop("close", True):
            self.do("close-vote", ballot=ballot, **closing)

    def offer(self, amount):
        self.play_until("offer")
        self.move("offer", amount=amount)

    def leave_pass(self, seat=None, **name):
        self.passes.append({"secret": self.do("passes", **name)["secret"], "seat": seat})

    def spare_key(self):
        command = [sys.executable, "-m", "dond", "organiser", self.code, "--data", self.folder]
        return re.search(r"give (\S+) under", subprocess.check_output(command, text=True))[1]

    def hurry_until(self, test):
        eventually(lambda: (self.do("hurry"), test(self.view))[1])


def solo(server):
    """As Play now makes it."""
    room = Room(server, "show", board="quick")
    room.do("computers")
    room.own_seat("You")
    room.do("start")
    room.play_until("offer")
    room.hurry_until(lambda view: view["turn"]["step"] == "answer")
    return room


def solo_played_out(server):
    room = Room(server, "show", board=TINY, settings={"fast": True})
    room.do("computers", character="sharp")
    room.own_seat("You")
    room.do("start")
    room.deal()
    room.at_seq("play-out")
    room.hurry_until(lambda view: view["finished"])
    return room


def event_with_real_boxes(server):
    settings = {"console": True, "dealer": "boxes", "title": "  Winter fair  ", "colour": "#AA00ff"}
    room = Room(server, "show", board=FAIR, settings=settings)
    room.own_seat("Banker")
    room.own_seat(" Contestant ")
    room.do("start")
    room.play_until("offer")
    room.at_seq("take-back")
    room.play_until("offer")
    room.do("ring")
    room.move("offer", amount=2000, label="  and a cake ")
    room.play_until("swap")
    room.move("swap")
    room.play_until(None)
    room.do("rematch", contestant=f" {LONGEST} ", without_won=True)
    room.play_until("reveal")
    room.leave_pass()
    return room


def event_with_a_held_reveal(server):
    room = Room(server, "show", board=TINY, settings={"console": True, "dealer": "held"})
    room.own_seat("Banker")
    room.enter("seats", "You")
    room.do("start")
    room.play_until("answer")
    room.do("end")
    room.do("rematch", lobby=True, contestant="Zoë")
    room.do("start")
    room.play_until("answer")
    room.play_until("reveal")
    return room


def the_computers_figure(server):
    room = Room(server, "show", board=FAIR, settings={"automatic": True, "fast": True})
    room.enter("seats", "  Ann ", "You", "Banker")
    room.do("start")
    room.deal()
    room.at_seq("play-out")
    room.hurry_until(lambda view: view["turn"]["step"] == "pick")
    assert "the computer's figure" in room.get("record").text
    return room


def timed_and_paused(server):
    room = Room(server, "duel", board=TINY, options={"counters": 2}, settings={"timer": 1})
    room.enter("seats", "Banker", LONGEST)
    room.do("start")
    room.hurry_until(lambda view: view["turn"]["step"] == "answer")
    room.do("settings", timer=600)
    room.do("pause", paused=True)
    room.do("pause", paused=False)
    room.move("counter", amount=8000)
    room.do("pause", paused=True)
    return room


def kitty_with_standing_guesses(server):
    room = Room(server, "kitty", options={"kitty_750": "contestant"}, settings={"automatic": True})
    room.enter("seats", "Ann", "Bo", "Cy", "李明")
    room.do("start")
    for seat, who in room.holders().items():
        room.do("standing-guess", who, seat=seat, amount=100_000)
    room.do("standing-guess", "李明", seat=3, amount=None)
    room.offer(100)
    room.move("no_deal")
    room.move("open", case=26)
    turn = room.play_until("guess")["turn"]
    room.move("guess", amount=turn["guessing"]["amounts"][0], paid=True)
    room.offer(100)
    room.at_seq("take-back")
    room.enter("latecomers", " Di ", "Edward", "Flo")
    room.do("remove", name="Flo")
    return room


def cards_changing_hands(server):
    room = Room(server, "cards")
    room.enter("seats", "Ann", "Bo", "Cy")
    room.do("computers", character="bold")
    room.do("start")
    computer = room.view["seats"][3]["name"]
    room.do("hand", name=computer)
    room.do("hand", name="Cy", character="television")
    room.do("hand", name="Cy")
    for who, name in ("Ann's new phone", {"name": "Ann"}), ("second organiser", {}):
        room.do("claims", secret=room.do("passes", **name)["secret"], token=room.token(who))
    room.do("passes", name="Bo")  # The next one for Bo voids it.
    room.offer(100)
    room.tokens["lost organiser"] = room.tokens.pop("organiser")
    room.do("claims", None, secret=room.spare_key(), token=room.token("organiser"))
    room.leave_pass(1, name="Bo")
    room.leave_pass()
    return room


def lesson_with_an_open_vote(server):
    room = Room(server, "show", board=FAIR, settings={"audience": True})
    room.own_seat("Banker")
    room.own_seat("Teacher")
    room.enter("audience", " Ann ", "You", LONGEST, "=Rude", "Gone")
    room.do("start")
    room.offer(3000)
    room.vote({"Ann": False, "=Rude": False}, close=False)
    room.at_seq("take-back")
    room.move("offer", amount=2500)
    room.vote({"Ann": True, "You": True, "Gone": True}, close=False)
    room.do("remove", name="Gone")
    room.vote({"You": False}, hands={"deal": 2, "no_deal": 5})
    room.offer(4000)
    room.vote({"You": True})
    room.deal()
    room.play_until(None)
    room.do("settings", nicknames=True)
    room.enter("audience", "nicknamed")
    room.do("rematch")
    room.offer(1000)
    room.vote({"Ann": True, "nicknamed": False}, close=False)
    return room


def ended_early(server):
    room = Room(server, "show", board=TINY, options={"laps": 2}, settings={"audience": True})
    room.enter("seats", "Ann", "Bo")
    room.do("start")
    room.offer(700)
    room.vote({}, hands={"deal": 1, "no_deal": 3})
    room.play_until("pick")
    room.offer(900)
    room.do("end")
    room.enter("latecomers", "Cy")
    return room


def lobby(server):
    room = Room(server, "duel", board="uk", settings={})
    room.enter("seats", " Ann", "Bo")
    room.enter("latecomers", "Cy ", "Di")
    room.do("remove", name="Bo")
    room.do("plan", mode="show", board=TINY, options={"counters": 1})
    room.do("plan", mode="show")
    room.do("order", names=["Di", "Cy", "Ann"])
    room.do("settings", title=f" {'T' * 60} ", hints=True, address="http://192.0.2.1:2226/")
    room.do("phones")
    room.do("settings", title="", colour="")
    room.do("settings", title=" Friday ")
    room.leave_pass(2, name="Ann")
    room.passes.append({"secret": room.spare_key(), "seat": None})
    return room


ROOMS = (
    solo,
    solo_played_out,
    event_with_real_boxes,
    event_with_a_held_reveal,
    the_computers_figure,
    timed_and_paused,
    kitty_with_standing_guesses,
    cards_changing_hands,
    lesson_with_an_open_vote,
    ended_early,
    lobby,
)


def promises():
    manual = (Path(dond.__file__).parents[2] / "docs/http.md").read_text("utf-8")
    rows = re.findall(r"^\| (\d[\d, ]+) \| (.+?) \|", manual, re.MULTILINE)
    root = typer.main.get_command(app)
    return {
        "kinds": ["open", *KINDS],
        "flags": {
            name: [flag for each in command.params for flag in each.opts + each.secondary_opts]
            for name, command in {"": root, **root.commands}.items()
        },
        "errors": {code: status for status, codes in rows for code in re.findall(r"\w+", codes)},
    }


def write(path, data):
    lines = (f"{json.dumps(key)}: {json.dumps(data[key], ensure_ascii=False)}" for key in data)
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


def main(out, data):
    with Server(data, "--host", "127.0.0.1") as server:
        rooms = {make.__name__: make(server) for make in ROOMS}
        expected = {
            name: {"code": r.code, "tokens": r.tokens, "passes": r.passes, "facts": r.facts()}
            for name, r in rooms.items()
        }
        write(out / "expected.json", expected)
        (out / "openapi.json").write_bytes(server.http.get("openapi.json").content)
    backup = [sys.executable, "-m", "dond", "backup", out / "rooms.sqlite3", "--data", data]
    subprocess.run(backup, check=True)
    for key in data.glob("spare-key-*"):
        shutil.copy(key, out)
    write(out / "promises.json", promises())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(sys.argv[1]), Path(folder) / "data")
