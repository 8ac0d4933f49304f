"""Moves a second through Match, beside a loop that only makes an immutable copy for each move."""

import random
import statistics
import subprocess
import sys
import time

from dond import Match, load_board


def random_moves(match, chance):
    """A whole match that mostly says no deal, so that every step is in it."""
    while turn := match.turn:
        kind = turn.moves[0] if chance.random() < 0.1 else turn.moves[-1]
        kind = {"skip": "open", "counter": "no_deal"}.get(kind, kind)
        kind = "guess" if "guess" in turn.moves else kind
        values = {
            "pick": turn.cases,
            "open": turn.cases,
            "reveal": turn.prizes,
            "guess": turn.amounts,
            "offer": range(turn.high),
        }.get(kind, [None])
        match = match.play(turn.move(kind, chance.choice(values), paid=any(turn.paid)))
    return match.moves


def rate(play, start, moves):
    """The median of nine runs, each of at least 10,000 moves."""
    laps, rates = 10_000 // len(moves) + 1, []
    for _ in range(9):
        began = time.perf_counter()
        for _ in range(laps):
            state = start
            for move in moves:
                state = play(state, move)
        rates.append(laps * len(moves) / (time.perf_counter() - began))
    return statistics.median(rates)


def seconds(*command):
    times = []
    for _ in range(11):
        began = time.perf_counter()
        subprocess.run([sys.executable, *command], check=True, capture_output=True)
        times.append(time.perf_counter() - began)
    return statistics.median(times)


def main():
    chance = random.Random(1)
    for mode, people, board in (
        ("show", 5, "us"),
        ("cards", 4, "uk"),
        ("duel", 2, "us"),
        ("kitty", 5, "us"),
    ):
        match = Match.begin(mode, [f"P{seat}" for seat in range(people)], load_board(board))
        moves = random_moves(match, chance)
        bare = rate(lambda game, move: game._replace(own=move.case), match.game, moves)
        print(f"{mode:6} {rate(Match.play, match, moves):8,.0f} moves/s   copy alone {bare:8,.0f}")

    match = Match.begin("show", [f"P{seat}" for seat in range(41)], load_board("us"), {"laps": 10})
    moves, late = random_moves(match, chance), match
    for move in moves[:-1000]:
        late = late.play(move)
    early_rate = rate(Match.play, match, moves[:1000])
    late_rate = rate(Match.play, late, moves[-1000:])
    print(f"400 games: first 1,000 moves {early_rate:,.0f}/s, last 1,000 {late_rate:,.0f}/s")
    print(f"dond --help {seconds('-m', 'dond', '--help'):.2f} s, Python {seconds('-c', ''):.2f} s")


if __name__ == "__main__":
    main()
