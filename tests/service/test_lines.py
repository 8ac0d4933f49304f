"""A room's captions, from one match and one room to the next."""

from tests.serving import ok, plain_move


def solo(server, history=None):
    room = server.room("show", (), start=False, board="quick", history=history)
    room.organise("computers", {})
    room.organise("own-seat", {})
    room.tokens = [None, room.organiser]
    room.organise("start")
    return room


def play(server, room):
    """Every line of a game, without its figures. A restart at any offer changes none."""
    said = set()
    while turn := (view := room.view)["turn"]:
        if line := view["line"]:
            said.add("".join(filter(str.isalpha, line["text"])))
        if turn["step"] == "answer":
            server.restart()
            assert room.view["line"] == line
            assert line["speaker"] == "banker"
        if turn["seat"] == 0:
            server.wait(30)
        else:
            room.move(**plain_move(turn))
    return said


def test_a_rematch_and_the_next_room_have_new_lines_and_he_remembers(server):
    room = solo(server)
    first = play(server, room)
    room.organise("rematch", {})
    second = play(server, room)
    history = room.view["history"]
    assert history["games"] == 2
    assert history["last"]["won"] == room.view["scores"][1]
    third = play(server, solo(server, history))
    assert len(first | second | third) == len(first) + len(second) + len(third) >= 15


def test_a_frame_has_the_line_of_its_own_position(server):
    room = server.room("show", board="quick", settings={"dealer": "boxes"})
    room.move("pick", case=1)
    view = room.move("open", case=2)
    assert view["line"] is view["frames"][0]["line"] is None
    view = ok(room.post("reveal", {"seq": view["seq"], "prize": 9}, room.organiser))
    assert view["line"] == view["frames"][0]["line"]
    assert view["line"]["text"].endswith("we can still play for $50,000.")
