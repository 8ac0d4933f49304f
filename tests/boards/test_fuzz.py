"""Whatever goes in, a board or a one-line DondError comes out."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st

from dond import DondError
from dond.boards.reading import Corrections, read_prizes

PIECES = [
    *'\n\n\n\t,;|"-:.#()[{£$€%\0\xa0 ',
    *("1", "2", "3", "000", "1,000", "2,50", "1e99", "k", "p", "٣", "sweets", "CAD", " - ", "  "),
    *("Mug", "Prize", "Value", "Box", "Total", "Unit", "2026", "sep=", "1. ", "```"),
    *("2 x ", "1st", "worth ", "*", "..", "]", "}", "KWD ", "Donor", "6"),
]
cells = st.lists(st.sampled_from(PIECES), max_size=3).map("".join)
tables = st.builds(
    lambda rows, separator: "\n".join(separator.join(row) for row in rows).encode(),
    st.lists(st.lists(cells, max_size=3), max_size=6),
    st.sampled_from([",", ";", "\t", " ", " - ", "   "]),
)
json_values = st.recursive(
    st.none() | st.integers() | st.floats() | cells,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(cells, inner, max_size=4),
    max_leaves=12,
)
columns, rows = (
    st.sampled_from([None, None, "0", "1", "2"]),
    st.frozensets(st.integers(0, 6), max_size=2),
)
corrections = st.builds(Corrections, st.none(), st.none(), columns, columns, rows, rows)


@settings(max_examples=100)
@given(tables | st.binary() | json_values.map(json.dumps).map(str.encode), st.text(), corrections)
def test_only_a_board_or_a_sentence_comes_out(content, name, corrections):
    try:
        reading = read_prizes(content, name, corrections)
        sentences = [*reading.notes, *(line.why for line in reading.lines if line.why)]
        assert all(line.counts or line.why for line in reading.lines)
        board = reading.board()
    except DondError as error:
        sentences = [error]
    else:
        assert len(board.amounts) == sum(line.counts for line in reading.lines)
    for sentence in map(str, sentences):
        assert sentence.endswith(".")
        assert "\n" not in sentence
