"""A match of Everyone at once, played over the API, with its sums kept apart from the room's."""

from collections import Counter
from itertools import count

from tests.serving import ok


class Party:
    def __init__(self, server, phones=("Ann", "Bo", "Cy"), teams=(), start=True, **plan):
        plan = {
            "board": "quick",
            **plan,
            "settings": {"everyone": True, **plan.get("settings", {})},
        }
        self.room = server.room("show", names=(), start=False, **plan)
        self.tokens, self.said, self.phones = {}, {}, count()
        for name in phones:
            self.join(name)
        for name in teams:
            self.room.organise("teams", {"name": name})
        if start:
            self.room.organise("start")

    @property
    def view(self):
        return self.room.view

    @property
    def ballot(self):
        vote = self.view["audience"]["vote"]
        return vote if vote and vote["open"] else None

    @property
    def chooser(self):
        return self.view["everyone"]["chooser"]["name"]

    def join(self, name):
        self.tokens[name] = token = f"{next(self.phones):024}"
        ok(self.room.post("audience", {"name": name, "token": token}))

    def me(self, name):
        return ok(self.room.get("me", self.tokens[name]))["member"]

    def choose(self, name=None):
        view = self.view
        turn, token = view["turn"], self.tokens.get(name or self.chooser)
        move = {"type": turn["step"], "seat": turn["seat"], "case": turn["cases"][0]}
        body = {"seq": view["seq"], "move": move}
        return self.room.post("moves" if token else "moves-for", body, token or self.room.organiser)

    def to_a_ballot(self, wait):
        """Gives who chose on the way."""
        choosers = []
        while not self.ballot:
            if self.view["everyone"]["chooser"]:
                choosers.append(self.chooser)
                ok(self.choose())
            else:
                wait(0.2)
        return choosers

    def answer(self, name, answer):
        view = self.view
        body = {"ballot": view["audience"]["vote"]["ballot"], "answer": answer}
        if name in self.tokens:
            sent = self.room.post("votes", body, self.tokens[name])
        else:
            sent = self.room.post("votes-for", body | {"name": name}, self.room.organiser)
        if sent.status_code == 200:
            self.note(view, name, answer)
        return sent

    def note(self, view, name, answer):
        if answer is not False:
            self.said[view["scene"]["game"], name] = view["turn"]["deal"] or answer

    def all_answer(self, **answers):
        for name, answer in answers.items():
            ok(self.answer(name, answer))

    def close(self):
        return self.room.organise("close-vote", {"ballot": self.ballot["ballot"]})

    def own_sums(self, names):
        """From what each was offered as they dealt, and from the record's last two cases."""
        match, sums = self.room.match, Counter()
        for game in match.games:
            held, other = (match.board.amounts[each.prize] for each in game.opened[-2:])
            for name in names:
                said = self.said.get((game.number, name), "keep")
                sums[name] += {"keep": held, "swap": other}.get(said, said)
        return dict(sums)

    @property
    def totals(self):
        lines = self.room.get("scores?match=0&format=csv", self.room.organiser).text.splitlines()
        rows = (line.split(",") for line in lines[1:])
        return {name: round(float(total) * 100) for _, name, total, *_ in rows}
