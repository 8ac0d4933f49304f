"""The draw through the service, and what is saved afterwards."""

import csv
import io
import json

import pytest
from python_calamine import CalamineWorkbook

from tests.serving import ok, refusal

BOARD = {
    "name": "Fête",
    "unit": "GBP",
    "amounts": [100, 550, 4_000, 120_000],
    "rounds": [1, 1],
    "labels": ["Spoon", "Mug", "Hamper", "Paris"],
}
AWKWARD = ["May 5", "007", "=1+1", "+44 20 7946", "<r>&</r>", "Zoë; Bo"]


@pytest.fixture
def hall(server):
    return server.room("show", ["Host"], start=False, board=BOARD, settings={"console": True})


def cells(room, path):
    workbook = room.get(f"{path}format=xlsx", room.organiser).content
    return CalamineWorkbook.from_filelike(io.BytesIO(workbook)).get_sheet_by_index(0).to_python()


def test_a_draw_is_held_back_from_a_reload_and_survives_a_restart(server, hall):
    guests = ["Philippa", "Quentin", "Rosalind"]
    assert hall.organise("fill-hat", {"text": "\n".join(guests)})["text"] == "3 are in the hat."
    view = hall.organise("draw", {"draws": 0})
    assert (view["cue"], hall.view["wait"]) == ("draw", view["cue_beat"])
    assert [name for name in guests if name in json.dumps(view)] == [view["drawn"]["name"]]
    server.restart()
    assert hall.view["drawn"] == view["drawn"]
    assert ok(hall.get("hat", hall.organiser))["text"] == "2 are in the hat."


def test_who_won_what_names_things_and_tickets(hall):
    hall.organise("fill-hat", {"text": "Blue 007"})
    hall.organise("draw", {"draws": 0})
    hall.organise("seat-winner", {"draws": 1, "holder": "Ann"})
    hall.tokens.append(hall.organiser)
    assert ok(hall.get("winners", hall.organiser))["rows"] == []
    hall.until(None)
    prize = hall.match.game.own_prize
    hall.organise("rematch", {"contestant": "Bo"})
    hall.until("offer")
    hall.move("offer", amount=1_250, label="Chocolates")
    hall.move("deal", amount=1_250)
    hall.organise("end")  # The deal stands, though the game was not played out.
    assert cells(hall, "winners?") == [
        ["Match", "Name", "Ticket", "Prize", "Value", "Unit"],
        [1, "Ann", "Blue 007", BOARD["labels"][prize], BOARD["amounts"][prize] / 100, "GBP"],
        [2, "Bo", "", "Chocolates", 12.5, "GBP"],
    ]
    printed = ok(hall.get("winners", hall.organiser))
    assert printed["rows"][1] == ["2", "Bo", "", "Chocolates", "£12.50"]
    assert cells(hall, "scores?match=1&")[1] == [1, "Bo", 12.5, 12.5, "GBP"]


def at_the_last_box(server):
    plan = {"board": BOARD, "options": {"last_box": "double"}}
    room = server.room("show", ["Host", "Ann"], **plan)
    room.until("last_box")
    return room, BOARD["labels"][room.match.game.own_prize]


def test_a_case_is_won_though_the_match_ends_at_the_last_box(server):
    room, label = at_the_last_box(server)
    assert room.organise("end")["podium"]["won"].startswith(label)
    assert cells(room, "winners?")[1][1:4] == ["Ann", "", label]


def test_a_prize_that_bought_the_last_box_stays_on_the_board(server):
    room, _ = at_the_last_box(server)
    room.move("buy")
    assert (room.view["podium"]["won"], cells(room, "winners?")[1][3]) == (None, "")
    after = room.organise("rematch", {"without_won": True})
    assert [rung["label"] for rung in after["board"]["rungs"]] == BOARD["labels"]


def test_a_guests_record_names_the_thing_and_gets_no_hidden_values(server):
    room = server.room("show", ["Host", "Ann"], board=BOARD, settings={"hide_values": True})
    room.until(None)
    assert ok(room.get("own-games", room.tokens[1])) == {"games": []}
    room.organise("settings", {"hide_values": False})
    [game] = ok(room.get("own-games", room.tokens[1]))["games"]
    assert game["label"] == BOARD["labels"][room.match.game.own_prize]


def test_names_stay_text_and_scores_are_numbers(server):
    room = server.room("cards", AWKWARD, board="quick")
    room.until(None)
    scores = {name: score / 100 for name, score in zip(AWKWARD, room.match.scores, strict=True)}
    assert {row[1]: row[2] for row in cells(room, "scores?")[1:]} == scores
    assert cells(room, "winners?")[-1][3:5] == ["Won the match", max(scores.values())]
    text = room.get("scores?format=csv", room.organiser).content.decode("utf-8-sig")
    names = {row["Name"] for row in csv.DictReader(text.splitlines())}
    assert names == {*(f"'{name}" for name in AWKWARD[:-1]), "Zoë;  Bo"}


def test_the_audience_s_results_come_as_xlsx_and_other_formats_are_refused(hall):
    assert cells(hall, "results?")[0][:2] == ["game", "name"]
    assert refusal(hall.get("winners?format=pdf", hall.organiser)) == (422, "malformed")
    assert refusal(hall.get("scores?match=3", hall.organiser)) == (409, "not_started")
