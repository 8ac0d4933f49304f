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
    assert "us, uk, quick, nl, it, de, fr, au and ph" in dond("board", "france").error


def test_the_notes_follow_the_board_or_go_to_standard_error(dond):
    note = 'Row 5, "Total so far,£54", is left out as a total.'
    assert dond("board", FILES / "total-so-far.csv").out.splitlines()[-1] == note
    ran = dond("board", FILES / "total-so-far.csv", "--json")
    assert json.loads(ran.out)["amounts"] == [400, 1000, 4000]
    assert note in ran.error


def test_a_column_is_a_heading_or_a_number(dond):
    ran = dond("board", FILES / "a-quiz.csv", "--json", "--names", "1", "--amounts", "answer")
    board = json.loads(ran.out)
    assert (board["amounts"], board["labels"][0]) == ([600, 1300, 5600], "What is 30 / 5?")
    wrong = dond("board", FILES / "a-quiz.csv", "--names", "4")
    assert wrong.error == 'There is no column "4": choose "Question", "Answer" or "Prize".'


def test_a_file_that_is_not_unicode_names_the_flag(dond):
    guessed = dond("board", FILES / "polish-1250.csv")
    assert guessed.code == 1
    assert "--encoding" in guessed.error
    assert "Książka" in dond("board", FILES / "polish-1250.csv", "--encoding", "cp1250").out


def test_a_refusal_before_any_reading_names_the_flag_too(dond, tmp_path):
    text = "Café, 5\n" * 9_000
    for command in ("board", "quiz"):
        for encoding, is_named in (("cp1252", True), ("utf-8", False)):
            (tmp_path / "long.csv").write_bytes(text.encode(encoding))
            error = dond(command, tmp_path / "long.csv").error
            assert "9,000 rows" in error
            assert ("--encoding" in error) is is_named


def test_another_command_says_what_it_left_out_of_a_list(dond, tmp_path):
    (tmp_path / "fair.csv").write_text("Mug,5\nWine,10\nHamper,40\nTotal raised,55")
    ran = dond("advise", "--board", tmp_path / "fair.csv", "--json")
    assert json.loads(ran.out)["mean"] == 1833
    assert "is left out as a total" in ran.error
