"""Where each player stands in the match: what they need, and when their turns come."""

from dond.analysis.imagine import ending
from dond.rules.game import Game
from dond.rules.message import Amount, Message, msg
from dond.rules.money import Money
from dond.words.people import Voices, called, is_you, said_of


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


def need(game: Game) -> Message | None:
    target, setup = needs_to_win(game), game.setup
    if target is None or game.own_prize is not None:
        return None
    if target >= game.amounts_left[-1]:
        voices = Voices(
            msg("{name} needs more than {amount} to win: more than any prize left."),
            you=msg("You need more than {amount} to win: more than any prize left."),
        )
    elif deal_can_score_for_the_banker(game):
        voices = _wary_of_a_deal(target < 0, is_you(setup, game.banker))
    elif target < 0:
        voices = Voices(
            msg("{name} is ahead in the last game."), you=msg("You are ahead in the last game.")
        )
    else:
        voices = Voices(
            msg("{name} needs more than {amount} to win."),
            you=msg("You need more than {amount} to win."),
        )
    amount, banker = Amount(target, setup.board.unit), called(setup, game.banker)
    return said_of(setup, game.contestant, voices, amount=amount, banker=banker)


def deal_can_score_for_the_banker(game: Game) -> bool:
    now = game.scores[game.banker] + game.kitty
    return game.own is not None and ending(game, 0, game.left[-1])[game.banker] > now


def _wary_of_a_deal(ahead: bool, you_bank: bool) -> Voices:
    if ahead and you_bank:
        return Voices(msg("{name} is ahead in the last game, but a deal can score for you."))
    if you_bank:
        return Voices(msg("{name} needs more than {amount} to win, but a deal can score for you."))
    if ahead:
        return Voices(
            msg("{name} is ahead in the last game, but a deal can score for {banker}."),
            you=msg("You are ahead in the last game, but a deal can score for {banker}."),
        )
    return Voices(
        msg("{name} needs more than {amount} to win, but a deal can score for {banker}."),
        you=msg("You need more than {amount} to win, but a deal can score for {banker}."),
    )


def turns_to_come(game: Game, seat: int) -> list[Message]:
    """When this seat next banks and next plays, soonest first."""
    setup, people = game.setup, len(game.scores)
    said: dict[str, Message] = {}
    for number in range(game.number + 1, min(setup.games, game.number + people + 2)):
        outcomes = tuple(range(people)), tuple(range(people, 0, -1))
        (banker, contestant), otherwise = (
            setup.mode.seating(people, number, game._replace(scores=scores)) for scores in outcomes
        )
        if (banker, contestant) != otherwise:  # It depends on who leads by then.
            break
        game = game._replace(banker=banker, contestant=contestant)
        soon = number == game.number + 1
        if seat == banker:
            banks = msg("You bank in the next game.") if soon else msg("You bank in game {number}.")
            said.setdefault("bank", banks.given(number=number + 1))
        if seat == contestant:
            plays = msg("You play in the next game.") if soon else msg("You play in game {number}.")
            said.setdefault("play", plays.given(number=number + 1))
    return list(said.values())
