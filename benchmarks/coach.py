"""The most work that the coach and the sharp computer can be given, in processor seconds."""

import os
import time
from functools import partial

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # As in a server's workers.

from dond import Board, Computer, Match, load_board, record
from dond.bots import sharp
from dond.rules.modes import MODES
from dond.views import coach
from dond.words.language import ENGLISH

LONG_GAMES = 40  # Any more would not fit in a record.


def one_case_rounds(prizes):
    amounts = [round(100 * 1.3**prize) for prize in range(prizes)]
    return Board("slow", "GBP", amounts, [1] * (prizes - 2))


def begin(mode, people, board):
    """With the most laps and the most haggling that the mode allows."""
    most = {"laps": 10, "counters": 20}
    options = {name: most[name] for name in most if name in MODES[mode].defaults}
    return Match.begin(mode, [f"Seat {seat}" for seat in range(people)], board, options)


def dull(match):
    """The last games go all the way, with every counter used."""
    turn, last = match.turn, match.game.number + LONG_GAMES >= match.length
    if turn.step in ("offer", "haggle"):
        return turn.move("offer", 100)
    if turn.step == "answer" and not last:
        return turn.move("deal")
    if "counter" in turn.moves:
        return turn.move("counter", 200)
    for kind in ("skip", "no_deal", "pass", "flip", "keep"):
        if kind in turn.moves:
            return turn.move(kind)
    return turn.move(turn.step, (turn.prizes or turn.cases)[0])


def cases(mode, people, board):
    match, turns = begin(mode, people, board), []
    while turn := match.turn:
        first_or_last = match.game.number in (0, match.length - 1)
        slowest = len(match.game.left) in (board.offer_sizes[0], 22)  # To estimate, and to solve.
        if turn.step == "offer" and first_or_last and slowest:
            turns += match, match.play(turn.move("offer", board.top))
        match = match.play(dull(match))
    for each in turns:
        yield "A sharp move", partial(first_move, each)
        yield "A hint", partial(coach.hinted, each.game, each.turn, None, ENGLISH)
    content = record.to_text(record.to_json(match)).encode()
    yield "A review", partial(coach.reviewed, content, match.length - 1, None, ENGLISH)
    offer = str(sum(board.amounts) // len(board.amounts) // 200)  # Only caution would take it.
    for left in board.offer_sizes[0], max(size for size in board.offer_sizes if size <= 26):
        gone = range(len(board.amounts) - left)
        yield "Advice", partial(coach.coaching, board, gone, offer, None, ENGLISH)


def first_move(match):
    sharp._sample_games.cache_clear()
    Computer("sharp", 0)(match)


def seconds(work):
    began = time.process_time()
    work()
    return time.process_time() - began


if __name__ == "__main__":
    widest = one_case_rounds(50)
    for mode, people, board in (
        ("kitty", 6, load_board("us")),
        ("duel", 2, widest),
        ("cards", 12, widest),
        ("show", 41, widest),
    ):
        worst = {}
        for name, work in cases(mode, people, board):
            worst[name] = max(worst.get(name, 0), seconds(work))
        figures = ", ".join(f"{name.lower()} {each:.1f} s" for name, each in worst.items())
        print(f"{mode} for {people}, {len(board.amounts)} prizes: {figures}", flush=True)
