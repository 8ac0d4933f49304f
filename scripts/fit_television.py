"""Fit television's Banker and contestants to real games, and write the numbers that are shipped.

    python scripts/fit_television.py FOLDER

FOLDER holds us.csv and uk.csv, with the columns game, round, remaining (hundredths, separated
by |), offer and decision. The models are described in docs/computers.md.
"""

import argparse
import csv
import json
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.optimize import least_squares, minimize
from scipy.special import expit

from dond import load_board
from dond.analysis.people import chance_of_deal, terms
from dond.analysis.television import Fit, Television

SHIPPED = Path(__file__).parent.parent / "src/dond/analysis/television.json"
BOARDS = {name: load_board(name) for name in ("us", "uk")}
FOLDS = 10
POWERS = {"us": 1, "uk": 2}  # One for the whole game, or a first and a last. The US has few games.


class Offer(NamedTuple):
    show: str
    fold: int  # A whole game is in one.
    left: list[int]
    previous: tuple[list[int], int] | None
    amount: int
    taken: bool


def read_offers(folder, show):
    offers, games = [], []
    with (folder / f"{show}.csv").open(newline="", encoding="utf-8") as file:
        for row in csv.DictReader(file):
            previous = (offers[-1].left, offers[-1].amount) if row["game"] in games else None
            if not previous:
                games.append(row["game"])
            left = [int(amount) for amount in row["remaining"].split("|")]
            fold, taken = (len(games) - 1) % FOLDS, row["decision"] == "deal"
            offers.append(Offer(show, fold, left, previous, int(row["offer"]), taken))
    return offers


def ratio(fit, offer):
    """The typical offer over the real one."""
    return Television(BOARDS[offer.show], fit).offer(offer.left, offer.previous) / offer.amount


def fit_banker(offers):
    show = offers[0].show
    rounds, count = len(BOARDS[show].rounds), POWERS[show]

    def as_fit(numbers):
        powers = np.linspace(numbers[0], numbers[count - 1], rounds)
        return Fit(powers.tolist(), np.exp(numbers[count + 1 :]).tolist(), float(numbers[count]))

    def errors(numbers):
        fit = as_fit(numbers)
        return np.log([ratio(fit, offer) for offer in offers])

    start = [*np.linspace(0.6, 0.8, count), 0.5, *np.linspace(-1.2, -0.1, rounds)]
    # A robust loss, since the real Banker sometimes makes a joke of an offer.
    return as_fit(least_squares(errors, start, loss="soft_l1", f_scale=0.1, diff_step=1e-3).x)


def fit_contestants(offers):
    """Each show's weights. The US has few deals, so its slopes are drawn towards the UK's."""
    shared = np.array([terms(BOARDS[each.show], each.left, each.amount) for each in offers])
    in_us = np.array([[each.show == "us"] for each in offers])
    table, taken = np.hstack([shared, shared * in_us]), np.array([each.taken for each in offers])
    drawn = np.arange(table.shape[1]) > shared.shape[1]

    def loss(weights):
        log_odds, apart = table @ weights, weights * drawn
        value = np.sum(np.logaddexp(0, log_odds) - taken * log_odds) + apart @ apart / 2
        return value, table.T @ (expit(log_odds) - taken) + apart

    uk, difference = np.split(minimize(loss, np.zeros(len(drawn)), jac=True).x, 2)
    return {"us": (uk + difference).tolist(), "uk": uk.tolist()}


def held_out(offers, fit, judge):
    """What `judge` says of each offer, given a fit that saw none of its game."""
    fits = [fit([each for each in offers if each.fold != fold]) for fold in range(FOLDS)]
    return np.array([judge(fits[each.fold], each) for each in offers])


def chance(weights, offer):
    return chance_of_deal(BOARDS[offer.show], offer.left, offer.amount, weights[offer.show])


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    both = [offer for show in BOARDS for offer in read_offers(folder, show)]
    weights, all_chances = fit_contestants(both), held_out(both, fit_contestants, chance)
    shipped = {}
    for show in BOARDS:
        offers = [each for each in both if each.show == show]
        figures = {**fit_banker(offers)._asdict(), "deals": weights[show]}
        shipped[show] = {name: np.round(figures[name], 3).tolist() for name in figures}
        errors = abs(held_out(offers, fit_banker, ratio) - 1)
        chances = all_chances[[each.show == show for each in both]]
        taken = np.array([each.taken for each in offers])
        print(
            f"{show}, {len(offers)} offers held out: median error {np.median(errors):.1%}, "
            f"log loss {-np.log(np.where(taken, chances, 1 - chances)).mean():.3f}, "
            f"{np.mean((chances > 0.5) == taken):.1%} right ({np.mean(~taken):.1%} by no deal), "
            f"{chances.sum():.0f} deals expected and {taken.sum()} real"
        )
    lines = ",\n".join(f'  "{show}": {json.dumps(fit)}' for show, fit in shipped.items())
    SHIPPED.write_text(f"{{\n{lines}\n}}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
