"""Where each player stands in the match: what they need, and when their turns come."""

from dond.analysis.imagine import ending
from dond.rules.game import Game
from dond.rules.money import Money
from dond.words.money import money_of
from dond.words.people import does, within


def rivals_of(game: Game, seat: int) -> list[int]:
    return [rival for rival in game.setup.mode.rivals(len(game.scores)) if rival != seat]


def is_deciding(game: Game) -> bool:
    return game.number + 1 == game.setup.games and bool(rivals_of(game, game.contestant))


def needs_to_win(game: Game) -> Money | None:
    """In the deciding game, the winnings that the contestant must beat. Below zero if ahead."""
    setup, me = game.setup, game.contestant
    if not is_deciding(game) or game.deal is not None:
        return None
    # A rival who pays the winnings is caught twice as fast.
    paid = setup.mode.score_case(game, 1).scores
    return max(
        (game.scores[seat] - game.scores[me]) // (1 + game.scores[seat] - paid[seat])
        for seat in rivals_of(game, me)
    )


def need(game: Game) -> str:
    target = needs_to_win(game)
    if target is None or game.own_prize is not None:
        return ""
    name, money = game.setup.players[game.contestant], money_of(game.setup.board)
    said = f"{does(name, 'need')} more than {money(target)} to win"
    if target < 0:
        said = f"{does(name, 'are')} ahead in the last game"
    elif target >= game.amounts_left[-1]:
        return f"{said}: more than any prize left."
    if (
        game.own
        and ending(game, 0, game.left[-1])[game.banker] > game.scores[game.banker] + game.kitty
    ):
        return f"{said}, but a deal can score for {within(game.setup.players[game.banker])}."
    return f"{said}."


def turns_to_come(game: Game, seat: int) -> str:
    """You bank in game 3. You play in the next game."""
    setup, people, said = game.setup, len(game.scores), {}
    for number in range(game.number + 1, min(setup.games, game.number + people + 2)):
        outcomes = tuple(range(people)), tuple(range(people, 0, -1))
        (banker, contestant), otherwise = (
            setup.mode.seating(people, number, game._replace(scores=scores)) for scores in outcomes
        )
        if (banker, contestant) != otherwise:  # It depends on who leads by then.
            break
        game = game._replace(banker=banker, contestant=contestant)
        when = "the next game" if number == game.number + 1 else f"game {number + 1}"
        for verb, who in (("bank", banker), ("play", contestant)):
            if who == seat and verb not in said:
                said[verb] = f"You {verb} in {when}."
    return " ".join(said.values())
