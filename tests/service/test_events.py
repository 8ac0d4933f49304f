"""Real boxes, held reveals and votes, through the service."""

import random

import pytest

from tests.serving import ok, plain_move, refusal


def dealer(room, view, **prize):
    return room.post("reveal", {"seq": view["seq"], **prize}, room.organiser)


@pytest.mark.parametrize(
    ("mode", "people", "board"),
    [("show", 2, "quick"), ("cards", 3, "quick"), ("duel", 2, "quick"), ("kitty", 3, "us")],
)
def test_real_boxes_work_in_every_mode(server, mode, people, board):
    room = server.room(mode, "ABC"[:people], board=board, settings={"dealer": "boxes"})
    view, chance, typed = room.view, random.Random(1), []
    while turn := view["turn"]:
        if turn["seat"] is None:
            typed.append((turn["cases"][0], chance.choice(turn["prizes"])))
            view = ok(dealer(room, view, prize=typed[-1][1]))
        elif turn["step"] == "answer":
            view = room.move("deal", amount=turn["deal"])
        else:
            view = room.move(**plain_move(turn))
    match = room.match
    assert [(move.case, move.prize) for move in match.moves if move.type == "reveal"] == typed
    assert (view["scores"], view["scene"]["fingerprint"]) == (list(match.scores), None)


def test_a_typed_prize_must_be_on_the_board_and_can_be_taken_back(server):
    room = server.room(board="quick", settings={"dealer": "boxes"})
    room.move("pick", case=1)
    ok(dealer(room, room.move("open", case=2), prize=9))
    assert refusal(dealer(room, room.move("open", case=3), prize=9)) == (422, "illegal")
    for _ in range(2):
        view = room.organise("take-back", {"seq": room.view["seq"]})
    assert (view["turn"]["cases"], len(view["turn"]["prizes"])) == ([2], 10)
    assert refusal(room.post("settings", {"dealer": "deck"}, room.organiser)) == (409, "started")


def test_a_held_reveal_comes_from_the_deck_whatever_the_organiser_says(server):
    room = server.room(board="quick", settings={"dealer": "held"})
    room.move("pick", case=1)
    view = room.move("open", case=2)
    assert (view["turn"]["seat"], view["scene"]["opened"]) == (None, [])
    ok(dealer(room, view, prize=99))
    room.organise("settings", {"dealer": "deck"})
    room.until(None)
    assert "shuffles" in ok(room.get("record"))
    assert room.match.finished


def voting_room(server, people):
    room = server.room("show", board="quick", settings={"audience": True})
    tokens = [f"{number:024}" for number in range(people)]
    for token in tokens:
        ok(room.post("audience", {"name": token, "token": token}))
    return room, tokens, room.until("answer")["audience"]["vote"]["ballot"]


def test_votes_survive_a_restart(server):
    room, tokens, ballot = voting_room(server, 3)
    for token, deal in zip(tokens, (True, True, False), strict=True):
        ok(room.post("votes", {"ballot": ballot, "deal": deal}, token))
    server.restart()
    assert ok(room.get("me", tokens[0]))["member"]["vote"] is True
    vote = room.organise("close-vote", {"ballot": ballot})["audience"]["vote"]
    assert (vote["deal"], vote["no_deal"]) == (2, 1)


def test_values_stay_hidden_after_a_restart_but_the_console_can_make_an_offer(server):
    board = {"name": "Gifts", "unit": "GBP", "amounts": [700, 1_300, 2_900, 6_100], "rounds": [2]}
    room = server.room("show", board=board | {"labels": ["Mug", "Pen", None, "Paris"]})
    room.organise("settings", {"hide_values": True})
    room.until("offer")
    server.restart()
    view = room.view
    assert [rung["text"] for rung in view["board"]["rungs"]] == ["", "", "£29", ""]
    assert (view["turn"]["bargain"]["presets"], view["turn"]["high"]) == ([], 0)
    assert ok(room.get("bargain", room.organiser))["presets"]
    assert refusal(room.get("bargain", room.tokens[0]))[0] == 403
    assert "£61" not in room.get("rules").text
    hall, own = (ok(room.post("quote", {"text": "20"}, who)) for who in (None, room.organiser))
    assert (hall["text"], hall["effect"], bool(own["effect"])) == ("£20", "", True)
    assert room.organise("settings", {"hide_values": False})["board"]["rungs"][3]["text"] == "£61"
