"""What must stay true of a stored room, and a way to play one on. Both go by HTTP alone."""

from tests.serving import bearer, ok, plain_move


class StoredRoom:
    """`tokens` are by who had them, and include some that hold nothing any more."""

    def __init__(self, server, code, tokens):
        self.http, self.code, self.tokens = server.http, code, tokens

    def get(self, path="", who=None):
        url = f"api/rooms/{self.code}/{path}".rstrip("/")
        return self.http.get(url, headers=bearer(who and self.tokens[who]))

    def post(self, path, who="organiser", /, **body):
        url = f"api/rooms/{self.code}/{path}"
        return self.http.post(url, json=body, headers=bearer(who and self.tokens[who]))

    @property
    def view(self):
        return ok(self.get())

    def facts(self):
        """Nothing here is the page's wording."""
        view = self.view
        vote = view["audience"] and view["audience"]["vote"]
        return {
            **only(view, "seq finished scores phase mode options settings latecomers passes"),
            **only(view, "paused playing_out can_take_back"),
            "turn": only(view["turn"], "seat moves step"),
            "seats": [only(seat, "name kind character") for seat in view["seats"]],
            "vote": only(vote, "ballot open deal no_deal hands_in"),
            "members": ok(self.get("members", "organiser"))["names"],
            "record": None if view["phase"] == "lobby" else ok(self.get("record")),
            "csv": self.get("results", "organiser").text,
            "holds": {who: self.holds(who) for who in self.tokens},
        }

    def holds(self, who):
        answer = self.get("me", who)
        if answer.status_code == 401:
            return None
        me = ok(answer)
        return {
            **only(me, "organiser latecomer"),
            "seats": [seat["seat"] for seat in me["seats"]],
            "standing": [seat["seat"] for seat in me["seats"] if seat["standing"]],
            "member": only(me["member"], "name still_in ballot vote"),
        }

    def holders(self):
        held = {who: self.holds(who) for who in self.tokens}
        return {seat: who for who in held if held[who] for seat in held[who]["seats"]}

    def play_until(self, step):
        """Plainly, up to this step or with None to the end. A seat's own token moves for it."""
        holders, view = self.holders(), self.view
        while (turn := view["turn"]) and turn["step"] != step:
            vote = view["audience"] and view["audience"]["vote"]
            if vote and vote["open"]:
                answer = self.post("close-vote", ballot=vote["ballot"])
            elif turn["seat"] is None:
                answer = self.post("reveal", seq=view["seq"], prize=turn["prizes"][0])
            else:
                who = holders.get(turn["seat"])
                path, move = "moves" if who else "moves-for", plain_move(turn)
                move["seat"] = turn["seat"]
                answer = self.post(path, who or "organiser", seq=view["seq"], move=move)
            computer_was_first = answer.status_code == 409 and self.view["seq"] != view["seq"]
            view = self.view if computer_was_first else ok(answer)
        return view


def only(fields, names):
    return fields and {name: fields[name] for name in names.split()}
