"""Measure the caution of television's contestants, as the coach measures a player's.

    python scripts/fit_caution.py FOLDER

FOLDER is as for fit_television.py. `TYPICAL` in analysis/toss.py lies in both shows' ranges.
"""

import argparse
import csv
from pathlib import Path

from dond import load_board
from dond.analysis.bankers import find_banker
from dond.analysis.caution import limit
from dond.analysis.measure import Clue, is_trifling, measure

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("folder", type=Path)
folder = parser.parse_args().folder
for name in "us", "uk":
    board, clues = load_board(name), []
    with (folder / f"{name}.csv").open(newline="", encoding="utf-8") as file:
        for row in csv.DictReader(file):
            left = sorted(map(int, row["remaining"].split("|")))
            if is_trifling(sum(left), board):
                continue
            share = limit(board, left, int(row["offer"]), find_banker(board))
            clues.append(Clue(share, row["decision"] == "deal"))
    low, high = measure(clues)
    print(f"{name}: {low:.1%} to {high:.1%} of the top prize, from {len(clues)} offers")
