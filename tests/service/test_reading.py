"""The editor's view of somebody's own table."""

import json

from dond.boards import load_board
from dond.record import board_to_json

LIST = (
    b"Donor,Prize,Cost,Value\nAl,Mug,1,5\nBo,Cake,2,lots\nCy,Bike,3,90\nDi,TV,7,300\nTotal,,13,395"
)


def read(server, content, **corrections):
    return server.http.post("/api/boards/read", content=content, params=corrections).json()


def statuses(answer):
    return [row["status"] for row in answer["table"]["rows"]]


def test_each_row_is_marked_and_its_reason_is_given_once(server):
    answer = read(server, LIST, amounts=4)
    assert statuses(answer) == ["heading", "taken", "unreadable", "taken", "taken", "left_out"]
    assert [row["label"] for row in answer["draft"]["rows"]] == ["Mug", "Bike", "TV"]
    reasons = [row["why"] for row in answer["table"]["rows"] if row["why"]]
    assert len(reasons) == 2
    assert not {*reasons} & {*answer["table"]["notes"]}


def test_corrections_come_in_the_query(server):
    answer = read(server, LIST, names=1, amounts=3, left_out="1,x,99", taken="")
    assert [role["column"] for role in answer["table"]["roles"]] == [0, 2]
    assert [row["label"] for row in answer["draft"]["rows"]] == ["Bo", "Cy", "Di"]


def test_an_exported_board_needs_no_checking(server):
    answer = read(server, json.dumps(board_to_json(load_board("uk"))).encode())
    assert (answer["table"], len(answer["draft"]["rows"])) == (None, 22)
