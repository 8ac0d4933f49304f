"""A room's pictures and donors."""

import json
from base64 import b64encode
from pathlib import Path

import pytest

from dond import load_board
from dond.boards import LARGEST_TEXT
from dond.rooms.pace import GIFT
from dond.rooms.pictures import LARGEST_PICTURE
from tests.serving import ok, plain_move, refusal

BOARD = {"name": "Fair", "unit": "GBP", "amounts": [100, 500, 500, 900], "rounds": [1, 1]}
DONORS = ["Ann's", "Bo's", "Cy's", ""]


def jpeg(rest, start=b"\xff\xd8\xff"):
    return f"data:image/jpeg;base64,{b64encode(start + rest).decode()}"


PRIZES = [{"picture": jpeg(donor.encode() * 9), "donor": donor} for donor in DONORS]
PICTURES = {"logo": jpeg(b"the logo" * 999), "background": "", "prizes": PRIZES}


@pytest.fixture
def room(server):
    room = server.room("show", start=False, board=BOARD, settings={"dealer": "boxes"})
    room.organise("pictures", PICTURES)
    return room


def fetched(room):
    def picture(name):
        return name and ok(room.get(f"picture?fingerprint={name}"))["picture"]

    listed = ok(room.get("pictures"))
    assert listed["rev"] == room.view["pictured"]
    prizes = [each | {"picture": picture(each["picture"])} for each in listed["prizes"]]
    return {key: picture(listed[key]) for key in ("logo", "background")} | {"prizes": prizes}


def play(room, prizes):
    """The last of them is won."""
    view, prizes = room.organise("start"), iter(prizes)
    while turn := view["turn"]:
        if turn["seat"] is None:
            view = room.organise("reveal", {"seq": view["seq"], "prize": next(prizes)})
        else:
            view = room.move(**plain_move(turn))
        yield view


def test_they_are_in_no_view_or_record_and_the_log_has_only_their_fingerprints(server, room):
    views = list(play(room, [0, 3, 2]))
    assert fetched(room) == PICTURES
    assert "Cy's" not in (told := json.dumps(views) + room.get("record").text)
    assert "base64" not in told + "".join(server.store.logs[room.code])


def test_the_one_that_was_won_leaves_with_its_picture_though_another_is_like_it(room):
    list(play(room, [0, 3, 1]))
    room.organise("rematch", {"without_won": True})
    assert fetched(room)["prizes"] == [PRIZES[0], PRIZES[2], PRIZES[3]]


def test_a_reveal_stays_longer_only_once_it_is_seen(server, room):
    plain = server.room("show", start=False, board=BOARD, settings={"dealer": "boxes"})
    ours, theirs = (list(play(each, [0, 3, 1]))[2]["frames"][0] for each in (room, plain))
    assert (ours["hold"], ours["beat"]) == (theirs["hold"], theirs["beat"] + GIFT)


def test_another_board_does_not_get_this_ones_prizes(room):
    room.organise("plan", {"mode": "duel"})
    assert fetched(room) == PICTURES
    room.organise("plan", {"mode": "duel", "board": "quick"})
    assert fetched(room) == PICTURES | {"prizes": []}


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"logo": "https://example.org/logo.png"}, "not a picture"),
        ({"logo": f"data:image/svg+xml;base64,{b64encode(b'<svg/>').decode()}"}, "not a picture"),
        ({"background": jpeg(b"<svg/>", start=b"")}, "not a picture"),
        ({"background": jpeg(b"") + "é"}, "not a picture"),
        ({"logo": jpeg(bytes(LARGEST_PICTURE))}, "over 600 kB"),
        ({"prizes": PRIZES[:3]}, "do not match"),
        ({"prizes": [{"picture": "", "donor": "a" * 101}] * 4}, "Donor: "),
    ],
)
def test_what_is_refused_leaves_them_as_they_were(room, change, said):
    answer = room.post("pictures", PICTURES | change, room.organiser)
    assert refusal(answer) == (422, "malformed")
    assert said in answer.text
    assert fetched(room) == PICTURES


def test_an_exported_room_brings_its_pictures_and_they_are_checked(server):
    sample = json.loads(
        (Path(__file__).parents[1] / "data/release-2/export-pictures.json").read_bytes()
    )
    ((code, lines),) = sample["rooms"].items()
    for wrong in ["/logo.png"], [jpeg(bytes([each]) * 400_000) for each in range(16)]:
        body = {"code": code, "lines": lines, "pictures": wrong}
        assert refusal(server.http.post("api/imports", json=body)) == (422, "malformed")
    ok(server.http.post("api/imports", json=body | {"pictures": sample["pictures"][code]}))
    hamper = ok(server.http.get(f"api/rooms/{code}/pictures"))["prizes"][3]
    kept = ok(server.http.get(f"api/rooms/{code}/picture?fingerprint={hamper['picture']}"))
    assert hamper | kept == sample["kept"]["board.My prizes"]["pictures"]["prizes"][3]


def test_a_board_opens_though_its_pictures_are_past_the_limit_of_text(tmp_path):
    pictures = PICTURES | {"background": jpeg(bytes(LARGEST_TEXT))}
    (file := tmp_path / "fair.json").write_text(json.dumps(BOARD | {"pictures": pictures}))
    assert load_board(file).amounts == tuple(BOARD["amounts"])
