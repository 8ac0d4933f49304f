"""No closed case and no token gets out."""

import copy
import hashlib
import json

import pytest

from dond.deck import Deck
from tests.serving import Server, ok, plain_move, refusal
from tests.web import database
from tests.web.client import claim, heard, new_token, pick, watch


def twin_of(room, order):
    """A copy of a room that has just started, with the prizes in other cases."""
    twin = copy.copy(room)
    twin.code = f"TWIN{room.code}"
    with database.opened(room.server.folder) as db:
        rows = db.execute("SELECT rev, at, entry FROM entries WHERE room = ?", [room.code])
        for rev, at, text in rows.fetchall():
            entry = json.loads(text)
            if entry["kind"] == "shuffle":
                entry["deck"] = Deck(tuple(order), "other salt").to_json()
            row = twin.code, rev, at, json.dumps(entry)
            db.execute("INSERT INTO entries VALUES (?, ?, ?, ?)", row)
        db.execute("INSERT INTO rooms VALUES (?)", [twin.code])
    return twin


@pytest.mark.parametrize("mode", ["show", "duel", "cards", "kitty"])
def test_nothing_that_is_sent_depends_on_the_closed_cases(server, mode):
    room = server.room(mode, ["Ann", "Bo", "Cy"][: 2 + (mode == "kitty")])
    [deck] = [each["deck"] for each in database.entries(room, "shuffle")]
    first, *between, last = deck["order"]  # Plain play leaves the first and last to the end.
    twin = twin_of(room, [last, *between, first])

    def all_that_is_sent(room):
        sent = []
        with watch(room) as socket:
            view = heard(socket)
            while view["turn"]["step"] not in ("swap", "offer_swap"):
                move = plain_move(view["turn"]) | {"seat": view["turn"]["seat"]}
                body = {"seq": view["seq"], "move": move}
                sent.append(room.post("moves", body, room.tokens[move["seat"]]).text)
                view = heard(socket)
                sent.append(json.dumps(view))
                if view["turn"]["step"] == "offer":
                    sent.append(room.post("quote", {"text": "1000"}).text)
        sent.append(json.dumps(room.organise("end")))
        sent.append(json.dumps(room.view))
        sent += [room.get(name, room.tokens[1]).text for name in ("record", "sheet", "me")]
        fingerprint = view["scene"]["fingerprint"]
        return [text.replace(fingerprint, "").replace(f'"{room.code}"', "") for text in sent]

    sent = all_that_is_sent(room)
    assert sent == all_that_is_sent(twin)
    assert deck["salt"] not in "".join(sent)
    opened = {each.case: each.prize for each in room.match.game.opened}
    assert opened == dict(enumerate(between, 2))


def test_a_shuffle_is_promised_before_the_pick_and_published_only_after_its_game(server):
    room = server.room(board="quick")
    promised = room.view["scene"]["fingerprint"]
    room.until("swap")
    assert "shuffles" not in ok(room.get("record"))
    room.move("keep")
    finished, current = (each["deck"] for each in database.entries(room, "shuffle"))
    assert finished["fingerprint"] == promised
    assert ok(room.get("record"))["shuffles"] == [finished]
    assert current["salt"] not in room.get("record").text + room.get().text


@pytest.mark.slow
def test_no_token_or_pass_is_sent_to_others_logged_printed_or_stored(tmp_path):
    with Server(tmp_path / "rooms", "--address", "127.0.0.2") as server:
        room, late = server.room(), new_token()
        with watch(room) as socket:
            answers = [room.post("phones", None, room.organiser)]
            answers.append(room.post("latecomers", {"name": "Xi", "token": late}))
            passes = [room.organise("passes", body)["secret"] for body in ({"name": "Ann"}, {})]
            tokens = [room.organiser, room.tokens[1], late, claim(room, passes[0]), room.tokens[0]]
            for token in tokens:
                answers += [room.get(name, token) for name in ("", "me", "record", "invite")]
                answers += [room.get("sheet", token), room.post("moves", pick(case=0), token)]
                answers.append(room.post("claims", {"secret": "x", "token": f"{token}!"}))
            with database.unwritable(server.folder):  # So that something is logged.
                answers.append(room.post("moves", pick(), room.tokens[1]))
            assert refusal(answers[-1]) == (503, "storage")
            views = [room.move("pick", case=1), heard(socket)]
            while views[-1]["seq"] == 0:
                views.append(heard(socket))
        told = "".join(f"{each.headers}{each.text}" for each in answers) + json.dumps(views)
        printed, logged = server.kill(), server.log.read_text()
    assert room.code in printed
    assert room.code in logged
    stored = "".join(path.read_text("latin-1") for path in server.folder.iterdir())
    for secret in *tokens, *passes:
        hashed = hashlib.sha256(secret.encode()).hexdigest()
        assert secret not in told + printed + logged + stored
        assert hashed not in told + printed + logged
        assert hashed in stored
