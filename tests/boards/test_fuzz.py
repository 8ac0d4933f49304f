"""Whatever goes in, a board or a one-line DondError comes out."""

from hypothesis import given, settings
from hypothesis import strategies as st

from dond import DondError
from dond.boards import read_board
from dond.boards.rounds import rounds_for

PIECES = [
    *'\n\n\n\t,;|"-:.#()[{£$€%\0\xa0 ',
    *("1", "2", "3", "000", "1,000", "2,50", "1e99", "k", "p", "٣", "sweets", "CAD", " - ", "  "),
    *("Mug", "Prize", "Value", "Box", "Total", "Unit", "2026", "sep=", "1. ", "```"),
]
cells = st.lists(st.sampled_from(PIECES), max_size=3).map("".join)
tables = st.builds(
    lambda rows, separator: "\n".join(separator.join(row) for row in rows).encode(),
    st.lists(st.lists(cells, max_size=3), max_size=6),
    st.sampled_from([",", ";", "\t", " ", " - ", "   "]),
)


@settings(max_examples=60)
@given(tables | st.binary(), st.text())
def test_only_a_board_or_a_sentence_comes_out(content, name):
    try:
        board = read_board(content, name)
    except DondError as error:
        board, message = None, str(error)
    if board:
        assert board.rounds == rounds_for(len(board.amounts))
    else:
        assert message.endswith(".")
        assert "\n" not in message
