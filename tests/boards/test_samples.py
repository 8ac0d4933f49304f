"""Lists in the shapes that people save. All of them are model-written."""

import json
from pathlib import Path

import pytest

from dond import DondError
from dond.boards.reading import Corrections, read_prizes
from dond.record import board_to_json

FILES = Path(__file__).parents[1] / "data" / "board-files"
SAMPLES = [
    pytest.param(folder / expected["file"], expected, id=f"{folder.name}/{expected['file']}")
    for folder in (FILES, FILES / "model-written")
    for expected in map(json.loads, (folder / "expected.jsonl").read_text("utf-8").splitlines())
]


@pytest.mark.parametrize(("path", "expected"), SAMPLES)
def test_a_sample_reads_as_expected(path, expected):
    corrections = Corrections(encoding=expected.get("encoding"))
    reading = read_prizes(path.read_bytes(), path.stem, corrections)
    if "error_names" in expected:
        with pytest.raises(DondError) as refusal:
            reading.board()
        assert expected["error_names"] in str(refusal.value)
        return
    board = board_to_json(reading.board())
    for key in expected.keys() & {"unit", "amounts", "labels"}:
        assert board.get(key) == expected[key]
    if "labels_contain" in expected:
        for part, label in zip(expected["labels_contain"], board["labels"], strict=True):
            assert part in label
    assert expected.get("note_names", "") in " ".join(map(str, reading.notes))
