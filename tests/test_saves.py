import json

import pytest

from dond import Computer, DondError, Match, Table, load_board, saves
from tests.positions import begin


@pytest.fixture
def saved(tmp_path):
    table = Table(begin("duel"), {1: Computer()})
    table.play()
    saves.write(table, tmp_path / "save.json")
    return table, tmp_path / "save.json"


def test_a_save_opens_with_the_same_match_cases_and_computers(saved):
    table, path = saved
    again = saves.read(path)
    assert (again.match, again.deck, again.bots) == (table.match, table.deck, table.bots)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ({"version": 2}, "newer"),
        ({"computers": []}, "computer seats"),
        ({"computers": {"7": {"character": "television", "seed": 1}}}, "no seat 7"),
        ({"unnamed": "You"}, "unnamed seats"),
        ({"shuffle": None}, "shuffle"),
        ({"record": 5}, "not a dond record"),
    ],
)
def test_a_damaged_save_names_the_cause(saved, damage, cause):
    _, path = saved
    path.write_text(json.dumps(json.loads(path.read_text()) | damage))
    with pytest.raises(DondError, match=cause):
        saves.read(path)


def test_a_save_that_keeps_no_roles_has_those_of_its_record(tmp_path):
    path = tmp_path / "save.json"
    saves.write(Table(Match.begin("show", ["Banker", "You"], load_board("us"))), path)
    save = json.loads(path.read_text())
    assert save.pop("unnamed") == []
    path.write_text(json.dumps(save))
    assert saves.read(path).match.setup.unnamed == {0, 1}


def test_a_save_is_played_in_one_terminal_at_a_time(saved):
    _, path = saved
    with saves.held(path), pytest.raises(DondError, match="another terminal"), saves.held(path):
        pass


@pytest.mark.parametrize(
    ("names", "computers", "unnamed"), [(["You", "Hal"], [1], {0}), (["You", "Ada"], [], set())]
)
def test_in_a_save_that_keeps_no_roles_a_sole_person_called_you_gave_no_name(
    tmp_path, names, computers, unnamed
):
    path, match = tmp_path / "save.json", Match.begin("duel", names, load_board("us"))
    saves.write(Table(match, dict.fromkeys(computers, Computer())), path)
    save = json.loads(path.read_text())
    del save["unnamed"]
    path.write_text(json.dumps(save))
    assert saves.read(path).match.setup.unnamed == unnamed
