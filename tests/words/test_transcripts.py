"""One match of each mode, as its players hear it. Read the files as a player would.

After a change of wording, write them again with `python -m tests.words.test_transcripts`.
"""

from pathlib import Path

import pytest

from dond import record
from dond.words.events import tell
from dond.words.language import ENGLISH
from dond.words.turns import consequence, prompt

DATA = Path(__file__).parents[1] / "data"
# Each mode's example record, and its seats that gave no name.
MATCHES = {
    "show": ("show-solo.json", {0, 1}),
    "cards": ("cards-two.json", set()),
    "duel": ("duel.json", set()),
    "kitty": ("kitty-three.json", set()),
}


def transcript(mode):
    """A question is marked with "?", and the note under it with "|"."""
    example, unnamed = MATCHES[mode]
    lines = []
    for match in record.replay(record.read_json(DATA / "examples" / example), frozenset(unnamed)):
        lines += map(ENGLISH.say, tell(match))
        if match.turn and match.turn.seat is not None:
            lines.append(f"    ? {ENGLISH.say(prompt(match.game, match.turn))}")
            if note := consequence(match.game, match.turn):
                lines.append(f"    | {ENGLISH.say(note)}")
    return "\n".join(lines) + "\n"


@pytest.mark.parametrize("mode", MATCHES)
def test_a_match_is_told_as_in_its_transcript(mode):
    assert transcript(mode) == (DATA / f"transcripts/{mode}.txt").read_text("utf-8"), __doc__


if __name__ == "__main__":
    for mode in MATCHES:
        (DATA / f"transcripts/{mode}.txt").write_text(transcript(mode), "utf-8", newline="\n")
