"""The solver beside a plain C loop over every mask, with the runs interleaved. Needs cc."""

import resource
import statistics
import subprocess
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from dond import load_board
from dond.analysis.bankers import find_banker
from dond.analysis.payoffs import Caution, Payoff
from dond.analysis.solver import solve


def timed(work, *arguments, **options):
    began = time.perf_counter()
    return work(*arguments, **options), time.perf_counter() - began


def compare(baseline, left, banker, runs):
    utility = Caution().utility
    payoff = Payoff(utility(np.array(left, float)), utility)
    terms = [figure for size, pair in banker.terms.items() for figure in (size, *pair)]
    problem = " ".join(map(str, [len(left), *left, banker.floor, *terms]))
    ours, theirs = [], []
    for _ in range(runs):
        value, seconds = timed(solve, left, banker, payoff)
        printed, c_seconds = timed(subprocess.check_output, baseline, input=problem, text=True)
        assert abs(value - float(printed)) < 0.01, (value, printed)
        ours.append(seconds)
        theirs.append(c_seconds)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(
        f"{len(left)} cases: {statistics.median(ours) * 1000:,.0f} ms, {peak:.0f} MB at the peak;"
        f" C {statistics.median(theirs) * 1000:,.0f} ms"
    )


def main():
    board = load_board("us")
    with TemporaryDirectory() as folder:
        baseline = Path(folder, "solver")
        source = Path(__file__).with_suffix(".c")
        subprocess.check_call(["cc", "-O2", "-o", baseline, source, "-lm"])
        compare(baseline, board.amounts[:10] + board.amounts[-10:], find_banker(board), runs=15)
        compare(baseline, board.amounts, find_banker(board), runs=3)


if __name__ == "__main__":
    main()
