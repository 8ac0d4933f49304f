"""Rounds for a board of any size."""

from dond.boards.builtin import MODELS

_BUILT_IN = {len(board.amounts): board.rounds for board in MODELS}


def rounds_for(prizes: int) -> tuple[int, ...]:
    """How many cases each round opens: about a quarter of those closed, as on US television."""
    if prizes in _BUILT_IN:
        return _BUILT_IN[prizes]
    rounds: list[int] = []
    while (closed := prizes - sum(rounds)) > 2:
        rounds.append((closed + 1) // 4)
    return tuple(rounds)
