"""Each rule of the printed games, at the moment when it first matters in a match.

A lesson follows from the position, so a reload changes nothing. It lasts over a few moves in a
row, so that there is time to read it while the game goes on.
"""

from collections.abc import Callable, Sequence

from dond.rules.events import Moved
from dond.rules.game import Game
from dond.rules.match import Match
from dond.rules.message import Message
from dond.rules.modes.kitty import LAST_ROUND, holder
from dond.rules.turn import Turn
from dond.words import rulebook

READING = 2.5  # Seconds for which a computer holds back its move, while a new lesson is read.


def lesson(match: Match) -> Message | None:
    teach = _TEACHERS.get(match.mode)
    return teach(match.game, match.turn, match.games[:-1]) if teach and match.turn else None


def lesson_is_new(match: Match) -> bool:
    """Whether the last move brought one up, so that nobody has had time to read it."""
    said, moved = lesson(match), match.events[0]
    if said is None or not isinstance(moved, Moved):
        return said is not None
    earlier = match.games[: moved.before.number]
    return said != _TEACHERS[match.mode](moved.before, moved.turn, earlier)


def _cards(game: Game, turn: Turn, earlier: Sequence[Game]) -> Message | None:
    return rulebook.bankers_score() if _first_offer(game, turn, earlier) else None


def _kitty(game: Game, turn: Turn, earlier: Sequence[Game]) -> Message | None:
    setup = game.setup
    if game.deal is not None:
        return None if any(each.deal is not None for each in earlier) else rulebook.bankers_guess()
    if _first_offer(game, turn, earlier):
        return rulebook.who_pays(setup)
    if game.round == LAST_ROUND:
        reached = [each for each in earlier if each.round == LAST_ROUND]
        if turn.step == "offer" and not reached:
            return rulebook.round_ten()
        if turn.step in ("swap", "guess") and all(each.deal is not None for each in reached):
            return rulebook.last_guess(setup)
    elif all(each.round < game.round for each in earlier):
        match game.round, _guesses_asked(game, turn):
            case 1, 0:
                return rulebook.kittys_cards(setup)
            case 1, 1:
                return rulebook.what_a_guess_wins(setup)
            case 1, 2:
                return rulebook.reserve(setup)
            case 2, 0 | 1:
                return rulebook.rising_fee(setup)
    return None


def _first_offer(game: Game, turn: Turn, earlier: Sequence[Game]) -> bool:
    return turn.step == "offer" and not game.offers and not earlier


def _guesses_asked(game: Game, turn: Turn) -> int:
    """In this round, counting the case that is being opened."""
    cases = [each.case for each in game.opened if each.round == game.round]
    if turn.step in ("guess", "reveal"):
        cases += turn.cases
    return sum(holder(game, case) is not None for case in cases)


_TEACHERS: dict[str, Callable[[Game, Turn, Sequence[Game]], Message | None]] = {
    "cards": _cards,
    "kitty": _kitty,
}
