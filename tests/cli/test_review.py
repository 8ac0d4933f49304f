import csv
import io
import json
from pathlib import Path

from dond import preferences

EXAMPLES = Path(__file__).parent.parent / "data/examples"
SOLO, DUEL = EXAMPLES / "show-solo.json", EXAMPLES / "duel.json"


def rows(ran):
    return list(csv.DictReader(io.StringIO(ran.out)))


def answers(path):
    return [m for m in json.loads(path.read_text())["moves"] if m["type"] in ("deal", "no_deal")]


def test_a_record_is_reviewed_game_by_game(dond):
    ran = dond("review", DUEL)
    assert (ran.code, ran.out.count("Should you have dealt?")) == (0, 2)
    assert "judged for a typical contestant" in ran.out


def test_many_files_have_one_header_and_a_row_for_each_decision(dond):
    found = rows(dond("review", SOLO, DUEL, "--csv"))
    assert len(found) == len(answers(SOLO)) + len(answers(DUEL))
    dealt = [round(float(row["offer"]) * 100) for row in found if row["choice"] == "deal"]
    assert dealt == [m["amount"] for m in answers(SOLO) + answers(DUEL) if m["type"] == "deal"]


def test_caution_is_given_or_remembered(dond, tmp_path):
    def worths(*flags):
        return [row["play_on"] for row in rows(dond("review", SOLO, "--csv", *flags))]

    typical, given = worths(), worths("--sure", "10k")
    assert float(given[0]) < float(typical[0])
    preferences.keep_caution(tmp_path, 0.1)
    assert worths("--data", tmp_path) == given
    (tmp_path / "caution.json").write_text('{"format": "dond-caution", "version": 1, "share": 7}')
    assert "Delete the file" in dond("review", SOLO, "--data", tmp_path).error


def test_many_files_are_summed_up_and_a_bad_one_is_named(dond):
    ran = dond("review", SOLO, EXAMPLES / "illegal.json", SOLO)
    assert (ran.code, "illegal.json: Move 14 is illegal" in ran.error) == (1, True)
    assert "2 games on quick, with average winnings of" in ran.out
    assert "Round 1" not in ran.out
