"""What has just happened, in sentences."""

from collections.abc import Sequence

from dond.rules.events import Event, GameBegan, GameEnded, MatchEnded, Moved
from dond.rules.game import Game, Offer, Payment, Setup
from dond.rules.match import Match
from dond.rules.money import Money
from dond.words.money import money_of, prize_name
from dond.words.people import YOU, does, subject, together, whose, within
from dond.words.props import noun


def tell(match: Match) -> list[str]:
    """The last move, and all that it led to."""
    return [text for event in match.events if (text := describe(event, match.setup))]


def describe(event: Event, setup: Setup) -> str:
    match event:
        case Moved():
            return _moved(event)
        case Payment():
            return _paid(event, setup)
        case GameBegan(game):
            games = setup.games
            where = f"Game {game.number + 1} of {games}. " if games > 1 else ""
            return f"{where}{seating(game)}."
        case GameEnded(game):
            return verdict(game)
        case MatchEnded(winners, scores):
            return result(setup, winners, scores)


def result(setup: Setup, winners: Sequence[int], scores: Sequence[Money]) -> str:
    best = money_of(setup.board)(scores[winners[0]])
    if len(setup.mode.rivals(len(scores))) == 1:
        return f"{together(setup.players, winners, 'leave')} with {best}."
    if len(winners) > 3:
        return f"{len(winners)} players tie on {best}."
    return f"{together(setup.players, winners, 'win')} with {best}!"


def seating(game: Game) -> str:
    contestant, banker = game.setup.players[game.contestant], game.setup.players[game.banker]
    if game.setup.mode.has_own_banker:
        return f"{does(contestant, 'play')} {within(banker)}"
    return f"{does(contestant, 'play')}, {does(banker, 'bank', first=False)}"


def own_case(game: Game) -> str:
    name = game.setup.players[game.contestant]
    owner = "Your" if name == YOU else f"{subject(name)}'s"
    sold = "" if game.deal is None else f", sold for {money_of(game.setup.board)(game.deal)}"
    return f"{owner} {noun(game)}{sold}"


def offer_heading(offer: Offer, game: Game) -> str:
    """The words that lead up to its amount."""
    banker, contestant = game.setup.players[game.banker], game.setup.players[game.contestant]
    if offer.kind == "counter":
        return f"{does(contestant, 'ask')} for"
    return (
        does(banker, "offer") if offer.kind == "offer" else f"{subject(banker)} would have offered"
    )


def winnings(game: Game) -> Money:
    """What the contestant took from a finished game, by a deal or from the case."""
    assert game.own_prize is not None
    return game.setup.board.amounts[game.own_prize] if game.deal is None else game.deal


def to_beat(game: Game) -> Money:
    """What the contestant gave up: the case after a deal, or else the best offer."""
    assert game.own_prize is not None
    if game.deal is not None:
        return game.setup.board.amounts[game.own_prize]
    return max(offer.amount for offer in game.offers if offer.kind == "offer")


def headline(game: Game) -> str:
    name, won = game.setup.players[game.contestant], winnings(game)
    return f"{does(name, 'win')} {money_of(game.setup.board)(won)}"


def verdict(game: Game) -> str:
    """Whether it was a good deal, or good to refuse them all."""
    money, name = money_of(game.setup.board), game.setup.players[game.contestant]
    won, other = winnings(game), to_beat(game)
    if game.deal is not None:
        kind = "A good deal" if won > other else "A bad deal" if won < other else "An even deal"
        return (
            f"{kind}: {within(name)} took {money(won)} for a {noun(game)} that held {money(other)}."
        )
    how = "more than" if won > other else "less than" if won < other else "the same as"
    return f"{subject(name)} won {money(won)}, {how} the best offer of {money(other)}."


def _moved(event: Moved) -> str:
    move, turn, before, after = event
    board, case = before.setup.board, noun(before)
    if move.prize is not None:
        prize = prize_name(board, move.prize)
        if move.case == before.own:
            owner = whose(before.setup.players[before.contestant])
            return f"{case.title()} {move.case}, {owner} own, holds {prize}."
        return f"{case.title()} {move.case} holds {prize}."

    assert move.seat is not None
    amount = money_of(board)(move.amount or 0)
    figure = f"{move.label} ({amount})" if move.label else amount
    name = before.setup.players[move.seat]
    match move.type, turn.step:
        case (("pick" | "open"), _):
            return f"{does(name, move.type)} {case} {move.case}."
        case "flip", _:
            return f"{does(name, 'flip')} it over."
        case "guess", _:
            return f"{does(name, 'guess')} {amount}{'' if move.paid else ', for free'}."
        case "offer", "would_offer":
            return f"{subject(name)} would have offered {figure}."
        case "offer", "haggle" if move.amount == before.offers[-2].amount:
            return f"{does(name, 'stand')} firm at {figure}."
        case "offer", _:
            return f"{does(name, 'offer')} {figure}."
        case "counter", _:
            return f"{does(name, 'ask')} for {amount}."
        case "deal", _:
            return f"{does(name, 'say')} deal, at {amount}!"
        case "no_deal", _:
            return f"{does(name, 'say')} no deal!"
        case "offer_swap", _:
            return f"{does(name, 'offer')} the swap."
        case "keep", _:
            return f"{does(name, 'keep')} {case} {after.own}."
        case "swap", _:
            return f"{does(name, 'swap')} {case} {before.own} for {case} {after.own}."
        case "skip", _:
            return f"{does(name, 'skip')} to the end."
        case "pass", "offer_swap":
            return f"{does(name, 'offer')} no swap."
        case "pass", "would_offer":
            return f"{does(name, 'name')} no figure."
    return f"{does(name, 'make')} no guess."


def _paid(payment: Payment, setup: Setup) -> str:
    payer, payee, _, reason = payment
    amount = money_of(setup.board)(payment.amount)
    giver = setup.players[payer] if isinstance(payer, int) else None
    if not isinstance(payee, int):
        return f"{does(giver, 'pay') if giver else 'The bank puts'} {amount} into the kitty."
    taker = setup.players[payee]
    if giver:
        return f"{does(giver, 'pay')} {within(taker)} {amount}."
    if reason == "guess":
        return f"A right guess! {does(taker, 'win')} {amount}."
    if reason == "kitty":
        return f"{does(taker, 'take')} the kitty: {amount}!"
    if reason == "margin":
        return f"{does(taker, 'score')} {amount} as Banker."
    return ""  # The deal or the reveal has just named this amount.
