"""Reading and writing records."""

import json
from pathlib import Path

import pytest

from dond.deck import Deck
from dond.record import RecordError, from_json, from_text, read_record, shuffles, to_json, to_text
from dond.rules.board import Board
from dond.rules.errors import DondError
from dond.rules.moves import Move
from tests.helpers import Script

EXAMPLES = Path(__file__).parent / "data" / "examples"
EXPECTED = [
    json.loads(row) for row in (EXAMPLES / "expected.jsonl").read_text("utf-8").splitlines()
]
LEGAL = [row for row in EXPECTED if "error" not in row]
ILLEGAL = [row for row in EXPECTED if "error" in row]
DUEL = (EXAMPLES / "duel.json").read_text("utf-8")


def duel(**changes):
    return json.loads(DUEL) | changes


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "record.json"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_record(path)

    return read


def test_every_example_has_an_expected_result():
    assert {path.name for path in EXAMPLES.glob("*.json")} == {row["file"] for row in EXPECTED}


@pytest.mark.parametrize("expected", LEGAL, ids=lambda row: row["file"])
def test_an_example_replays_to_its_result_and_is_written_back_as_it_was(expected):
    path = EXAMPLES / expected["file"]
    match = read_record(path)
    assert expected == {
        "file": path.name,
        "finished": match.finished,
        "scores": list(match.scores),
        "kitty": match.game.kitty,
        "winners": list(match.winners),
    }
    assert json.loads(to_text(to_json(match))) == json.loads(path.read_bytes())


@pytest.mark.parametrize("expected", ILLEGAL, ids=lambda row: row["file"])
def test_an_illegal_example_names_its_first_illegal_move(expected):
    position = expected["error"]["move"]
    with pytest.raises(RecordError, match=f"Move {position} is illegal") as caught:
        read_record(EXAMPLES / expected["file"])
    assert caught.value.move == position


def test_a_record_may_stop_anywhere():
    moves = duel()["moves"]
    for count in range(len(moves)):
        match = from_json(duel(moves=moves[:count]))
        assert (len(match.moves), match.finished, match.winners) == (count, False, ())


def test_labels_and_accents_survive_being_written():
    board = Board("Fête", "sweets", (0, 100, 200), (1,), (None, "Éclair", '"Gâteau"'))
    match = Script("duel", 2, board).until("offer").match
    match = match.play(Move("offer", 0, amount=100, label="Crêpe"))
    text = to_text(to_json(match))
    assert "Crêpe" in text
    assert from_text(text) == match


# Files


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_any_unicode_encoding_and_line_ending_is_read(read, encoding, newline):
    text = json.dumps(duel(players=["Zoë", "李"]), ensure_ascii=False, indent=1)
    match = read(text.replace("\n", newline).encode(encoding))
    assert (match.players, match.scores) == (("Zoë", "李"), (9050000, 12830000))


def test_text_may_begin_with_a_byte_order_mark():
    assert from_text("\ufeff" + DUEL) == from_text(DUEL)


DAMAGED = {
    "empty": (" \n", "is empty"),
    "cut short": (DUEL[:-40], "damaged or cut short at line"),
    "latin-1": ('{"players": ["Zoë"]}'.encode("latin-1"), "not UTF-8"),
    "a picture": (b"\x89PNG\r\n\x1a\n", "not UTF-8"),
    "a huge number": ("9" * 5_000, "far too long"),
    "deep": (json.dumps(duel(notes=json.loads("[" * 20 + "]" * 20))), "nested too deeply"),
    "very deep": ("[" * 200_000 + "]" * 200_000, "nested too deeply"),
    "a list": ("[]", "not a dond record"),
}


@pytest.mark.parametrize(("content", "why"), DAMAGED.values(), ids=DAMAGED)
def test_a_damaged_file_is_refused_with_the_reason(read, content, why):
    with pytest.raises(DondError, match=why):
        read(content)


def test_a_record_may_be_5_mb_and_no_more(read):
    for reader in (read, from_text):
        assert reader(DUEL.encode().ljust(5_000_000)).finished
        with pytest.raises(DondError, match="over 5 MB"):
            reader(DUEL.encode().ljust(5_000_001))


def test_a_missing_file_or_a_folder_is_refused(tmp_path):
    for path in (tmp_path / "missing.json", tmp_path):
        with pytest.raises(DondError, match="cannot be read"):
            read_record(path)


# Keys


@pytest.mark.parametrize("key", ["format", "version", "mode", "players", "board", "moves"])
def test_a_missing_key_is_named(key):
    record = duel()
    del record[key]
    with pytest.raises(DondError, match=key):
        from_json(record)


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"format": "chess"}, "not a dond record"),
        ({"version": 2}, "newer than this dond can read"),
        ({"version": 0}, "version"),
        ({"version": True}, "version"),
        ({"version": "1"}, 'whole number, not "1"'),
        ({"mode": "poker"}, 'no mode called "poker"'),
        ({"mode": ["duel"]}, "no mode called"),
        ({"players": "AB"}, "list of names"),
        ({"players": ["Ann"]}, "for 2 players"),
        ({"options": []}, "options must be an object"),
        ({"options": {"last_offer": True}}, 'no option "last_offer"'),
        ({"options": {"laps": 0}}, "laps must be"),
        ({"board": "us"}, "board must be an object"),
        ({"board": {"name": "us"}}, 'no "unit"'),
        ({"board": duel()["board"] | {"labels": ["A car"]}}, "one for each amount"),
        ({"moves": {}}, "moves must be a list"),
    ],
)
def test_a_fault_outside_the_moves_is_named_and_blames_no_move(changes, why):
    with pytest.raises(DondError, match=why) as caught:
        from_json(duel(**changes))
    assert not isinstance(caught.value, RecordError)


def test_unknown_keys_are_ignored():
    record = duel(venue="The kitchen")
    record["board"]["colour"] = "red"
    record["moves"][0]["time"] = 12.5
    assert from_json(record) == from_json(duel())


def test_options_that_are_left_out_are_read_as_defaults_and_written_in_full():
    record = duel(options={"laps": 2}, moves=[])
    assert to_json(from_json(record))["options"] == {"counters": 5, "laps": 2}
    del record["options"]
    assert to_json(from_json(record))["options"] == {"counters": 5, "laps": 1}


@pytest.mark.parametrize(
    ("mode", "players", "unnamed"),
    [
        ("show", ["Banker", "You"], {0, 1}),
        ("show", ["Banker", "Ann"], {0}),
        ("show", ["Banker", "You", "Ann"], {0}),
        ("show", ["Ann", "Banker"], set()),
        ("show", ["You", "Ada"], set()),
        ("kitty", ["You", "Ada", "Basil"], {0}),
        ("duel", ["You", "Ann"], set()),
        ("duel", ["Banker", "You"], set()),
    ],
)
def test_roles_are_recognised_only_in_the_line_ups_that_dond_names(mode, players, unnamed):
    match = from_json(duel(mode=mode, players=players, options={}, moves=[]))
    assert match.setup.unnamed == unnamed


def test_names_are_trimmed_and_may_have_30_characters():
    assert from_json(duel(players=["  Ann\t", f" {'é' * 30} "])).players == ("Ann", "é" * 30)


@pytest.mark.parametrize(
    ("name", "why"),
    [
        (" ", "1 to 30 characters"),
        ("x" * 31, "1 to 30 characters"),
        ("A\nB", "control character"),
        ("\x1b[2J", "control character"),
        ("A\u202eB", "control character"),
        ("\ud800", "control character"),
        ("ZOË ", "names must differ"),
        ("Zoe\u0308", "names must differ"),
        (7, "must be text"),
    ],
)
def test_other_names_are_refused_in_words_that_are_safe_to_print(name, why):
    with pytest.raises(DondError, match=why) as caught:
        from_json(duel(players=["Zoë", name]))
    assert str(caught.value).isprintable()


@pytest.mark.parametrize(
    "move",
    [
        None,
        "open",
        {},
        {"type": ["open"]},
        {"type": "dance", "seat": 1},
        {"type": "open", "seat": 1},
        {"type": "open", "case": 2},
        {"type": "open", "seat": True, "case": 2},
        {"type": "open", "seat": 1, "case": 2.0},
        {"type": "open", "seat": 1, "case": "2"},
    ],
    ids=str,
)
def test_a_malformed_move_is_an_illegal_one(move):
    with pytest.raises(RecordError) as caught:
        from_json(duel(moves=[{"type": "pick", "seat": 1, "case": 1}, move, None]))
    assert caught.value.move == 1


def test_a_move_after_the_end_is_illegal():
    moves = duel()["moves"]
    with pytest.raises(RecordError, match="match is over") as caught:
        from_json(duel(moves=moves + moves[:1]))
    assert caught.value.move == len(moves)


def test_an_illegal_amount_is_explained_in_the_boards_unit():
    record = to_json(Script("cards", 2).until("offer").match)
    record["moves"].append({"type": "offer", "seat": 0, "amount": -1})
    with pytest.raises(RecordError, match="from £0 to £250,000"):
        from_json(record)


# Shuffles

DECKS = {number: Deck(tuple(range(10)), f"salt{number}") for number in range(2)}


def played(decks=DECKS):
    """A record of two games that reveal cases 1 to 4."""
    return to_json(Script("duel", 2, "quick").deal(0).end_game().deal(0).end_game().match, decks)


def test_shuffles_are_written_and_read_back():
    record = json.loads(to_text(played()))
    assert shuffles(record, from_json(record)) == DECKS


def test_a_game_with_no_deck_has_null():
    record = played({1: DECKS[1]})
    assert record["shuffles"][0] is None
    assert shuffles(record, from_json(record)) == {1: DECKS[1]}
    assert "shuffles" not in played({})


def test_the_shuffle_of_the_game_being_played_is_never_written():
    script = Script("duel", 2, "quick").deal(0)
    assert "shuffles" not in to_json(script.match, DECKS)
    assert to_json(script.end_game().match, DECKS)["shuffles"] == [DECKS[0].to_json()]


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"order": [0, 1, 2, 3, 4, 5, 6, 7, 9, 8]}, "does not match its fingerprint"),
        ({"salt": "pepper"}, "does not match its fingerprint"),
        ({"fingerprint": "0" * 64}, "does not match its fingerprint"),
        ({"fingerprint": None}, "does not match its fingerprint"),
        (Deck((0, 1, 3, 2, 4, 5, 6, 7, 8, 9), "x").to_json(), "prize that case 3 revealed"),
        (Deck((0, 1, 2, 3, 4, 5, 6, 7, 9, 9), "x").to_json(), "each prize once"),
        (Deck((0, 1, 2, 3), "x").to_json(), "each prize once"),
        (Deck((0, True, 2, 3, 4, 5, 6, 7, 8, 9), "x").to_json(), "each prize once"),
        ({"salt": "\ud800"}, "ASCII"),
    ],
)
def test_a_shuffle_that_was_tampered_with_is_refused(changes, why):
    record = played()
    record["shuffles"][1] |= changes
    with pytest.raises(DondError, match=f"shuffle of game 2 .*{why}"):
        from_json(record)


@pytest.mark.parametrize("given", [{}, "abc", [None] * 3, [7]], ids=str)
def test_shuffles_are_a_list_with_at_most_one_for_each_game(given):
    with pytest.raises(DondError, match="shuffle"):
        from_json(played() | {"shuffles": given})
