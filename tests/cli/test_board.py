import json
from pathlib import Path

FILES = Path(__file__).parents[1] / "data" / "board-files"


def test_a_list_is_shown_as_it_is_read(dond):
    ran = dond("board", FILES / "semicolons.csv")
    assert ran.code == 0
    assert ran.out.splitlines()[:2] == ["Sommerfest 2026: 4 prizes", "   €0.80  Kaffee"]


def test_the_json_can_be_read_back(dond, tmp_path):
    first = dond("board", FILES / "labels.csv", "--json").out
    assert json.loads(first)["name"] == "labels"
    (tmp_path / "saved.txt").write_text(first)
    assert dond("board", tmp_path / "saved.txt", "--json").out == first


def test_a_fault_is_one_sentence(dond):
    ran = dond("board", FILES / "missing-amount.csv")
    assert (ran.code, ran.out) == (1, "")
    assert ran.error.startswith('Row 3, "Hamper,", has no amount')


def test_an_unknown_name_lists_the_built_in_boards(dond):
    assert "us, uk and quick" in dond("board", "france").error
