"""What goes wrong at real parties, where no browser is needed to see it."""

import pytest

from dond.bots.characters import CHARACTERS
from tests.serving import eventually, ok


def open_real_boxes(room, prizes):
    room.move("pick", case=1)
    for case, prize in enumerate(prizes, 2):
        view = room.organise("reveal", {"seq": room.move("open", case=case)["seq"], "prize": prize})
    return view


def test_the_computer_plays_on_with_no_screen_open(server):
    room = server.room(board="quick", settings={"fast": True})
    room.until("offer")
    room.organise("hand", {"name": "Ann", "character": "television"})
    room.organise("hurry")
    eventually(lambda: room.view["turn"]["step"] == "answer")
    assert room.match.moves[-1].type == "offer"


def test_the_bankers_suggested_figure_counts_the_contestants_case(server):
    room = server.room(board="quick", settings={"dealer": "boxes"})
    advice = open_real_boxes(room, [9, 8, 7])["turn"]["bargain"]["advice"]
    total = sum(room.match.board.amounts[:7]) // 100
    assert f"${total:,} over 7 cases is about" in advice


@pytest.mark.parametrize("character", CHARACTERS)
def test_only_1p_and_a_pound_are_left(server, character):
    board = {"name": "coppers", "unit": "GBP", "amounts": [1, 100, 250_000_00], "rounds": [1]}
    room = server.room(board=board, settings={"dealer": "boxes"})
    open_real_boxes(room, [2])
    room.organise("hand", {"name": "Ann", "character": character})
    room.organise("hurry")
    assert 1 <= eventually(lambda: room.view["turn"]["deal"]) <= 100


def test_a_person_takes_the_computer_bankers_place_in_a_show(server):
    room = server.room("show", (), start=False, board="quick")
    room.organise("computers", {})
    room.tokens += [ok(room.post("seats", {"name": name}))["token"] for name in ("Ann", "Bo")]
    room.organise("remove", {"name": "Banker"})
    room.organise("start")
    assert room.until("offer")["turn"]["seat"] == 0
    room.move("offer", amount=300_000)
    room.move("deal", amount=300_000)
    room.until(None)
    assert (room.match.players, room.match.scores) == (("Ann", "Bo"), (0, 300_000))


def test_the_offer_to_take_back_a_slip_lasts_until_a_case_is_opened(server):
    room = server.room(board="quick")
    picked = room.move("pick", case=4)
    assert picked["can_take_back"]
    room.organise("take-back", {"seq": picked["seq"]})
    room.move("pick", case=5)
    assert not room.move("open", case=4)["can_take_back"]
    assert room.match.game.own == 5
