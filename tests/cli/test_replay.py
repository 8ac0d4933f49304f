import json
from pathlib import Path

EXAMPLES = Path(__file__).parent.parent / "data/examples"


def test_each_file_gets_one_line_in_order_and_any_error_fails_the_command(dond):
    expected = [json.loads(line) for line in (EXAMPLES / "expected.jsonl").read_text().splitlines()]
    ran = dond("replay", "--json", *(EXAMPLES / each.pop("file") for each in expected), "absent")
    *results, absent = map(json.loads, ran.out.splitlines())
    assert "Move 14 is illegal" in results[-1]["error"].pop("message")
    assert results == expected
    assert absent["error"]["move"] is None
    assert ran.code == 1


def test_a_record_is_retold(dond):
    ran = dond("replay", EXAMPLES / "duel.json")
    assert ran.code == 0
    assert "wins with $128,300!" in ran.out


def test_a_fault_is_one_sentence_on_standard_error(dond, tmp_path):
    (tmp_path / "cut.json").write_text('{"format": ')
    ran = dond("replay", tmp_path / "cut.json")
    assert (ran.code, ran.out) == (1, "")
    assert ran.error.endswith("cut.json: The JSON is damaged or cut short at line 1, column 12.\n")
