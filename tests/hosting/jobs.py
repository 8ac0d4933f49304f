"""Work for the workers' tests, where another process can import it."""

import os
import time

from dond.rooms.refusals import Refusal


def hold(gate):
    """Says that it has begun, and by whom, and runs until the gate's file is there."""
    gate.with_suffix(".new").write_text(str(os.getpid()))
    gate.with_suffix(".new").rename(gate.with_suffix(".pid"))
    while not gate.exists():
        time.sleep(0.01)
    return os.getpid()


def refuse():
    raise Refusal("full", "No room.")
