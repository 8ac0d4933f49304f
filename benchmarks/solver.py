"""`dond advise` on all 26 cases, with its start-up, beside a C loop over every mask. Needs cc."""

import argparse
import json
import statistics
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from dond import load_board

BOARD = load_board("us")
SHARES = 0.11, 0.21, 0.35, 0.5, 0.62, 0.73, 0.85, 0.92, 0.98
ADVISE = [sys.executable, "-m", "dond", "advise", "--board", BOARD.name, "--json"]
SAME = ["--risk", "0.5", "--wealth", "0", "--banker", f"shares:{','.join(map(str, SHARES))}"]
SLOWEST = ["--risk", "20", "--wealth", "1"]  # Any offer might be taken, so no block is left out.
RUNS = 7


def timed(command):
    began = time.perf_counter()
    return json.loads(subprocess.check_output(command)), time.perf_counter() - began


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "source",
        nargs="?",
        default=Path(__file__).with_suffix(".c"),
        help="another baseline in C, which prints the same figure",
    )
    source = parser.parse_args().source
    terms = [figure for pair in zip(BOARD.offer_sizes, SHARES, strict=True) for figure in pair]
    with TemporaryDirectory() as folder:
        baseline = Path(folder, "baseline")
        subprocess.check_call(["cc", "-O3", "-march=native", "-o", baseline, source, "-lm"])
        commands = [baseline, *map(str, [*BOARD.amounts, *terms])], ADVISE + SAME, ADVISE + SLOWEST
        runs = [[timed(command) for command in commands] for _ in range(RUNS)]
    (expected, _), (advice, _), _ = runs[0]
    assert advice["play_on"] == round(expected), (advice, expected)
    c, same, slowest = (
        statistics.median(seconds for _, seconds in each) for each in zip(*runs, strict=True)
    )
    print(f"The C loop: {c:.2f} s")
    print(f"dond advise, for the same figure: {same:.2f} s, {same / c:.2f} of the C loop's time")
    print(f"dond advise, at its slowest: {slowest:.2f} s, {slowest / c:.2f} of the C loop's time")


if __name__ == "__main__":
    main()
