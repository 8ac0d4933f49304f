"""A real server in a process of its own, on loopback, and a program's way of talking to it."""

import os
import re
import subprocess
import sys
import time

import httpx

from dond import record
from tests.needs import need


class Server:
    def __init__(self, folder, *flags, python=sys.executable, before=()):
        need(*flags)  # Such as the address 127.0.0.2.
        self.folder, self.flags, self.port = folder, flags, 0
        self.command = [*before, python, "-m", "dond", "serve", "--data", folder]
        self.log = folder.with_name(f"{folder.name}.log")
        self.start()

    def start(self):
        command = [*self.command, "--port", self.port, *self.flags]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                list(map(str, command)), stdout=subprocess.PIPE, stderr=log, encoding="utf-8"
            )
        line = self.process.stdout.readline()
        assert line, self.log.read_text()
        self.url = re.search(r"http://\S+", line)[0]
        self.port = httpx.URL(self.url).port
        self.http = httpx.Client(base_url=self.url, trust_env=False, timeout=20)

    def kill(self):
        self.http.close()
        self.process.kill()
        self.process.wait()
        printed = self.process.stdout.read() if not self.process.stdout.closed else ""
        self.process.stdout.close()
        return printed

    def restart(self):
        self.kill()
        self.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    def room(self, mode="duel", names=("Ann", "Bo"), start=True, **plan):
        return Room(self, mode, names, start, plan)

    def replay(self, code):
        return record.from_text(self.http.get(f"api/rooms/{code}/record").content)


class Room:
    def __init__(self, server, mode, names, start, plan):
        self.server = server
        opened = ok(server.http.post("api/rooms", json={"mode": mode, **plan}))
        self.code, self.organiser = opened["code"], opened["token"]
        self.tokens = [ok(self.post("seats", {"name": name}))["token"] for name in names]
        if start:
            self.organise("start")

    @property
    def socket_url(self):
        return f"ws{self.server.url[4:]}api/rooms/{self.code}/live"

    def get(self, path="", token=None):
        url = f"api/rooms/{self.code}/{path}".rstrip("/")
        return self.server.http.get(url, headers=bearer(token))

    def post(self, path, body=None, token=None):
        url = f"api/rooms/{self.code}/{path}"
        return self.server.http.post(url, json=body, headers=bearer(token))

    def organise(self, path, body=None):
        return ok(self.post(path, body, self.organiser))

    @property
    def view(self):
        return ok(self.get())

    @property
    def match(self):
        return self.server.replay(self.code)

    def send(self, type, **fields):
        """A move by whoever's turn it is."""
        view = self.view
        seat = view["turn"]["seat"]
        body = {"seq": view["seq"], "move": {"type": type, "seat": seat, **fields}}
        return self.post("moves", body, self.tokens[seat])

    def move(self, type, **fields):
        return ok(self.send(type, **fields))

    def until(self, step):
        """Play plainly up to this step, or with None to the end of the match."""
        view = self.view
        while (view["turn"] and view["turn"]["step"]) != step:
            view = self.move(**plain_move(view["turn"]))
        return view


def plain_move(turn):
    for kind in ("skip", "pass", "no_deal", "keep", "flip"):
        if kind in turn["moves"]:
            return {"type": kind}
    if turn["step"] in ("offer", "would_offer"):
        return {"type": "offer", "amount": min(100_000, turn["high"])}
    return {"type": turn["step"], "case": turn["cases"][0]}


def to_the_gamble(room):
    """Deal at $1,000, and play out until the Banker may offer the gamble."""
    room.until("answer")
    view = room.move("deal", amount=100_000)
    while "offer_gamble" not in (turn := view["turn"])["moves"]:
        view = room.move("open", case=turn["cases"][0]) if turn["cases"] else room.move("pass")


def unprivileged():
    """To go before a command. Root reads and writes anywhere, unless it gives up the right to."""
    rights = "-dac_override,-dac_read_search"
    return ["setpriv", f"--bounding-set={rights}"] if os.geteuid() == 0 else []


def eventually(test):
    deadline = time.monotonic() + 40
    while not (found := test()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.01)
    return found


def bearer(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


def ok(response):
    assert response.status_code == 200, response.text
    return response.json()


def refusal(response):
    """The status and the code of an error in the contract's form."""
    [error] = response.json().values()
    assert set(error) == {"code", "message"}
    assert error["message"][-1] in ".?"
    return response.status_code, error["code"]
