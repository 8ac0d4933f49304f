"""Fit the television Banker to real offers, and write the numbers that the package ships.

    python scripts/fit_banker.py FOLDER

FOLDER holds us.csv and uk.csv, with the columns game, round, remaining (hundredths, separated
by |) and offer. The model is described in docs/computers.md.
"""

import argparse
import csv
import json
from pathlib import Path

import numpy as np
from scipy.optimize import least_squares

from dond import load_board
from dond.analysis.television import Fit, Television

SHIPPED = Path(__file__).parent.parent / "src/dond/analysis/television.json"
FOLDS = 10


def read_offers(path):
    """Rows of (game, left, previous, offer)."""
    rows = []
    with path.open(newline="", encoding="utf-8") as file:
        for row in csv.DictReader(file):
            left = [int(amount) for amount in row["remaining"].split("|")]
            same_game = rows and rows[-1][0] == row["game"]
            previous = (rows[-1][1], rows[-1][3]) if same_game else None
            rows.append((row["game"], left, previous, int(row["offer"])))
    return rows


def ratios(board, fit, rows):
    """Each typical offer over the real one."""
    banker = Television(board, fit)
    return np.array([banker.offer(left, previous) / offer for _, left, previous, offer in rows])


def fitted(board, rows):
    def as_fit(numbers):
        first_power, last_power, memory, *log_shares = numbers
        powers = np.linspace(first_power, last_power, len(board.rounds))
        return Fit(powers.tolist(), np.exp(log_shares).tolist(), float(memory))

    # A robust loss, since the real Banker sometimes makes a joke of an offer.
    best = least_squares(
        lambda numbers: np.log(ratios(board, as_fit(numbers), rows)),
        [0.6, 0.8, 0.5, *np.linspace(-1.2, -0.1, len(board.rounds))],
        loss="soft_l1",
        f_scale=0.1,
        diff_step=1e-3,
    )
    return as_fit(best.x)


def held_out_errors(board, rows):
    """Every offer's error, from a fit that saw none of its game."""
    fold = {game: place % FOLDS for place, game in enumerate(dict.fromkeys(r[0] for r in rows))}
    errors = []
    for held in range(FOLDS):
        fit = fitted(board, [row for row in rows if fold[row[0]] != held])
        errors.extend(abs(ratios(board, fit, [row for row in rows if fold[row[0]] == held]) - 1))
    return errors


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    shipped = {}
    for name in ("us", "uk"):
        board, rows = load_board(name), read_offers(folder / f"{name}.csv")
        fit = fitted(board, rows)
        shipped[name] = {
            "powers": [round(power, 3) for power in fit.powers],
            "shares": [round(share, 3) for share in fit.shares],
            "memory": round(fit.memory, 3),
        }
        print(
            f"{name}: {len(rows)} offers, median error "
            f"{np.median(abs(ratios(board, fit, rows) - 1)):.1%} fitted, "
            f"{np.median(held_out_errors(board, rows)):.1%} held out"
        )
    lines = ",\n".join(f'  "{name}": {json.dumps(fit)}' for name, fit in shipped.items())
    SHIPPED.write_text(f"{{\n{lines}\n}}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
