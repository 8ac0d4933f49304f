"""Matches set up at a chosen point, for tests of what is said and decided there."""

from tests import helpers


def begin(mode, people=2, board="us", **options):
    return helpers.begin(mode, people, board, options)


def make(match, kind, value=None, **more):
    return match.play(match.turn.move(kind, value, **more))


def offer_due(match, amounts):
    """The match at the Banker's turn with just these amounts left, every earlier offer refused."""
    spare = list(match.board.amounts)
    kept = []
    for amount in amounts:
        kept.append(spare.index(amount))
        spare[kept[-1]] = None
    while not (match.turn.step == "offer" and len(match.game.left) == len(amounts)):
        turn = match.turn
        if turn.step == "reveal":
            match = make(match, "reveal", next(p for p in turn.prizes if p not in kept))
        elif turn.step in ("pick", "open"):
            match = make(match, turn.step, turn.cases[0])
        elif turn.step == "offer":
            match = make(match, "offer", sum(match.game.amounts_left) // len(match.game.left) // 2)
        else:
            match = make(match, next(k for k in ("no_deal", "flip", "pass") if k in turn.moves))
    return match
