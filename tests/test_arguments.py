"""The documented API refuses an argument of a wrong kind with its own error, and says which."""

import pytest

from dond import (
    Computer,
    DondError,
    IllegalMove,
    Match,
    Table,
    deal_chance,
    load_board,
    record,
    typical_offer,
)

UK, NAMES = load_board("uk"), ["Ann", "Bo"]
MATCH, LEFT = Match.begin("duel", NAMES, UK), UK.amounts[:2]


@pytest.mark.parametrize(
    ("call", "arguments", "said"),
    [
        (Match.begin, ("duel", NAMES, "uk"), 'a Board, as load_board gives, not "uk"'),
        (Match.begin, ("kitty", [*NAMES, "Cy"], None), "a Board"),
        (Match.begin, ("duel", NAMES, UK, ["laps"]), "options must be a dict"),
        (Table, ("duel",), "a Match"),
        (Table, (MATCH, [Computer()]), "by seat"),
        (Table, (MATCH, {0: "sharp"}), "by seat"),
        (Computer(), (MATCH.turn,), "a Match"),
        (load_board, (UK,), "its name or its file's path"),
        (record.read_record, (None,), "a file's path, not None"),
        (record.from_text, ({"format": "dond-record"},), "must be text"),
        (typical_offer, ("uk", LEFT), "a Board"),
        (typical_offer, (UK, 2), "must be a list, not 2"),
        (typical_offer, (UK, LEFT, 500), "must be a pair"),
        (typical_offer, (UK, LEFT, (500, UK.amounts[:5])), "must be a pair"),
        (typical_offer, (UK, LEFT, (UK.amounts[:5], "500")), "must be a pair"),
        (deal_chance, ("uk", LEFT, 5), "a Board"),
        (deal_chance, (UK, 2, 5), "must be a list, not 2"),
        (deal_chance, (UK, [], 5), "At least one amount"),
        (deal_chance, (UK, [1, 2], 5), "no such amount"),
        (deal_chance, (UK, LEFT, "5"), "an amount in hundredths"),
        (deal_chance, (UK, LEFT, -5), "an amount in hundredths, not -5"),
        (deal_chance, (UK, LEFT, float("nan")), "an amount in hundredths"),
    ],
)
def test_an_argument_of_a_wrong_kind(call, arguments, said):
    with pytest.raises(DondError, match=said):
        call(*arguments)


@pytest.mark.parametrize("move", ["pick", {"type": "pick", "seat": 1, "case": 1}, ("pick", 1, 1)])
def test_what_is_no_move_is_an_illegal_one(move):
    for play in (MATCH.play, Table(MATCH).play, lambda it: Table(MATCH, {1: lambda _: it}).play()):
        with pytest.raises(IllegalMove, match="must be a Move"):
            play(move)
