"""No move that was acknowledged is lost."""

import pytest

from tests.hosting.crashes import lost_moves
from tests.hosting.servers import altered

pytestmark = pytest.mark.slow

HASTY = """
from dond.server.database import Database
append = Database.append
async def hasty(store, code, rev, lines):
    if '"kind": "move"' not in lines[0]:
        await append(store, code, rev, lines)
Database.append = hasty
"""


def test_kill_9_under_load_loses_no_move(tmp_path):
    acknowledged, lost = lost_moves(tmp_path / "rooms", kills=3, seed=1)
    assert acknowledged >= 18
    assert lost == 0
    assert (tmp_path / "rooms.log").read_text() == ""


def test_the_count_sees_a_server_that_answers_without_storing(tmp_path):
    acknowledged, lost = lost_moves(tmp_path / "rooms", 1, 1, lambda at: altered(at, HASTY))
    assert lost == acknowledged > 0
