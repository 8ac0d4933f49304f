"""Real prizes go home with their winners, and the next board does without them."""

from collections.abc import Sequence

from dond.rules.board import FEWEST_PRIZES, Board
from dond.rules.match import Match
from dond.words.things import winnings


def prizes_won(match: Match) -> list[int]:
    """Those that the next board could do without. One that a last box turned into a sum stays."""
    kept = (game for game in match.games if game.deal is None)
    won = sorted({g.own_prize for g in kept if g.own_prize is not None and winnings(g) == g.taken})
    enough = len(match.board.amounts) - len(won) >= FEWEST_PRIZES
    return won if enough and match.setup.mode.any_board else []


def board_without(board: Board, gone: Sequence[int]) -> Board:
    """The longest rounds give up a case each."""
    kept, rounds = [p for p in range(len(board.amounts)) if p not in gone], list(board.rounds)
    for _ in gone:
        rounds[rounds.index(max(rounds))] -= 1
    amounts, labels = zip(*((board.amounts[p], board.label(p)) for p in kept), strict=True)
    return Board(board.name, board.unit, amounts, tuple(filter(None, rounds)), labels)
