"""What has just happened, in sentences."""

from collections.abc import Sequence

from dond.rules.events import Event, GameBegan, GameEnded, MatchEnded, Moved
from dond.rules.game import Game, Payment, Setup
from dond.rules.match import Match
from dond.rules.message import Amount, Message, Thing, all_of, msg, plural
from dond.words import last_box
from dond.words.endings import ending
from dond.words.people import Voices, called, is_the_banker, is_you, said_of
from dond.words.props import hidden_in
from dond.words.things import offer_name, prize_name, score_name


def tell(match: Match) -> list[Message]:
    """The last move, and all that it led to."""
    return [said for event in match.events if (said := describe_in(match, event))]


def describe_in(match: Match, event: Event) -> Message | None:
    return result(match) if isinstance(event, MatchEnded) else describe(event, match.setup)


def describe(event: Moved | Payment | GameBegan | GameEnded, setup: Setup) -> Message | None:
    match event:
        case Moved() if event.move.type == "unbox":
            return last_box.opened(event.after)
        case Moved():
            return _revealed(event) if event.move.seat is None else _moved(event)
        case Payment():
            return _paid(event, setup)
        case GameBegan(game):
            return _began(game)
        case GameEnded(game):
            return ending(game).verdict


# The start of a game

_PLAYS_AGAINST_THE_BANKER = Voices(
    msg("{name} plays against the Banker"), msg("You play against the Banker")
)
_PLAYS_AGAINST = Voices(msg("{name} plays against {banker}"), msg("You play against {banker}"))
_PLAYS_AND_BANKS = Voices(msg("{name} plays, {banker} banks"), msg("You play, {banker} banks"))
_PLAYS_AND_YOU_BANK = Voices(msg("{name} plays, you bank"))


def seating(game: Game) -> Message:
    setup, banker = game.setup, game.banker
    if setup.everyone:
        return msg("Everyone plays against the Banker")
    if setup.mode.has_own_banker:
        voices = _PLAYS_AGAINST_THE_BANKER if is_the_banker(setup, banker) else _PLAYS_AGAINST
    else:
        voices = _PLAYS_AND_YOU_BANK if is_you(setup, banker) else _PLAYS_AND_BANKS
    return said_of(setup, game.contestant, voices, banker=called(setup, banker))


def game_title(number: int, game: Game) -> Message:
    """`number` is as people count, from 1."""
    # Translators: {seating} is a heading, such as "Ann plays, Bo banks".
    return msg("Game {number}: {seating}", number=number, seating=seating(game))


def _began(game: Game) -> Message:
    games = game.setup.games
    if games == 1:
        # Translators: This ends a heading, such as "Ann plays against Bo", as a sentence.
        return msg("{seating}.", seating=seating(game))
    # Translators: {seating} is a heading, such as "Ann plays, Bo banks".
    said = msg("Game {number} of {games}. {seating}.", number=game.number + 1, games=games)
    return said.given(seating=seating(game))


# Moves

_MOVES = {
    "pick": Voices(msg("{name} picks <case> {case}."), msg("You pick <case> {case}.")),
    "open": Voices(msg("{name} opens <case> {case}."), msg("You open <case> {case}.")),
    # Translators: "It" is a card.
    "flip": Voices(msg("{name} flips it over."), msg("You flip it over.")),
    "guess": Voices(msg("{name} guesses {amount}."), msg("You guess {amount}.")),
    "free_guess": Voices(
        msg("{name} guesses {amount}, for free."), msg("You guess {amount}, for free.")
    ),
    "no_guess": Voices(msg("{name} makes no guess."), msg("You make no guess.")),
    "offer": Voices(
        msg("{name} offers {amount}."),
        msg("You offer {amount}."),
        msg("The Banker offers {amount}."),
    ),
    "stand_firm": Voices(
        msg("{name} stands firm at {amount}."),
        msg("You stand firm at {amount}."),
        msg("The Banker stands firm at {amount}."),
    ),
    "would_offer": Voices(
        msg("{name} would have offered {amount}."),
        msg("You would have offered {amount}."),
        msg("The Banker would have offered {amount}."),
    ),
    "no_would_offer": Voices(
        msg("{name} names no figure."),
        msg("You name no figure."),
        msg("The Banker names no figure."),
    ),
    "counter": Voices(msg("{name} asks for {amount}."), msg("You ask for {amount}.")),
    "deal": Voices(
        msg("{name} says deal, at {amount}!"),
        msg("You say deal, at {amount}!"),
        msg("The Banker says deal, at {amount}!"),
    ),
    "no_deal": Voices(
        msg("{name} says no deal!"), msg("You say no deal!"), msg("The Banker says no deal!")
    ),
    "offer_swap": Voices(msg("{name} offers the swap."), msg("You offer the swap.")),
    "no_offer_swap": Voices(msg("{name} offers no swap."), msg("You offer no swap.")),
    "keep": Voices(msg("{name} keeps <case> {own}."), msg("You keep <case> {own}.")),
    "swap": Voices(
        msg("{name} swaps <case> {own} for <case> {case}."),
        msg("You swap <case> {own} for <case> {case}."),
    ),
    "skip": Voices(msg("{name} skips to the end."), msg("You skip to the end.")),
    "offer_gamble": Voices(
        msg("{name} offers the gamble!"),
        msg("You offer the gamble!"),
        msg("The Banker offers the gamble!"),
    ),
    "gamble": Voices(
        msg("{name} hands back the deal, and gambles on <case> {own}!"),
        msg("You hand back the deal, and gamble on <case> {own}!"),
    ),
    "no_gamble": Voices(msg("{name} stays with the deal."), msg("You stay with the deal.")),
    "buy": Voices(msg("{name} buys the last box!"), msg("You buy the last box!")),
    "no_last_box": Voices(msg("{name} leaves the last box."), msg("You leave the last box.")),
}
_OWN_HOLDS = Voices(
    msg("<Case> {case}, {name}'s own, holds {prize}."),
    msg("<Case> {case}, your own, holds {prize}."),
)


def _moved(event: Moved) -> Message:
    move, _, before, after = event
    setup, voices = before.setup, _MOVES[_kind_of_move(event)]
    assert move.seat is not None
    if move.amount is not None:
        return said_of(setup, move.seat, voices, amount=_named(event))
    taken = move.case or after.own  # A swap names no case.
    return said_of(setup, move.seat, voices, case=taken or 0, own=before.own or 0)


def _named(event: Moved) -> Thing:
    move, _, before, after = event
    if move.type == "guess":
        return Thing(None, Amount(move.amount or 0, before.setup.board.unit))
    named = offer_name(after, after.offers[-1])
    return named._replace(label=move.label or named.label)


def _kind_of_move(event: Moved) -> str:
    move, turn, before, _ = event
    match move.type, turn.step:
        case "guess", _ if not move.paid:
            return "free_guess"
        case "offer", "would_offer":
            return "would_offer"
        case "offer", "haggle" if move.amount == before.offers[-2].amount:
            return "stand_firm"
        case "pass", step:
            return f"no_{step}"
    return move.type


def _revealed(event: Moved) -> Message:
    game, case, prize = event.before, event.move.case, event.move.prize
    assert case is not None
    assert prize is not None
    held = prize_name(game.setup.board, prize)
    if case == game.own and not game.setup.everyone:
        return said_of(game.setup, game.contestant, _OWN_HOLDS, case=case, prize=held)
    return hidden_in(game.setup, msg("<Case> {case} holds {prize}.", case=case, prize=held))


# Payments

_PAYS_THE_KITTY = Voices(
    msg("{name} pays {amount} into the kitty."), msg("You pay {amount} into the kitty.")
)
_PAYS = Voices(msg("{name} pays {payee} {amount}."), msg("You pay {payee} {amount}."))
_PAYS_YOU = Voices(msg("{name} pays you {amount}."))
_GAINS = {
    "guess": Voices(
        msg("A right guess! {name} wins {amount}."), msg("A right guess! You win {amount}.")
    ),
    "kitty": Voices(msg("{name} takes the kitty: {amount}!"), msg("You take the kitty: {amount}!")),
    "margin": Voices(
        msg("{name} scores {amount} as Banker."), msg("You score {amount} as Banker.")
    ),
}


def _paid(payment: Payment, setup: Setup) -> Message | None:
    payer, payee, _, reason = payment
    amount = Amount(payment.amount, setup.board.unit)
    match payer, payee:
        case int(giver), int(taker):
            voices = _PAYS_YOU if is_you(setup, taker) else _PAYS
            return said_of(setup, giver, voices, payee=called(setup, taker), amount=amount)
        case int(giver), "kitty":
            return said_of(setup, giver, _PAYS_THE_KITTY, amount=amount)
        case "bank", "kitty":
            return msg("The bank puts {amount} into the kitty.", amount=amount)
        case _, int(taker) if reason in _GAINS:
            return said_of(setup, taker, _GAINS[reason], amount=amount)
    return None  # The move has just named this amount.


# The end of a game, and of the match

_LEAVES_WITH = Voices(msg("{name} leaves with {amount}."), msg("You leave with {amount}."))
_WINS_WITH = Voices(msg("{name} wins with {amount}!"), msg("You win with {amount}!"))


def score(match: Match, seat: int) -> Message:
    amount = score_name(match, seat)
    # Translators: A line of a score sheet.
    return msg("{name}: {amount}", name=called(match.setup, seat), amount=amount)


def result(match: Match) -> Message:
    setup, winners, scores = match.setup, match.leaders, match.scores
    best, *others = {score_name(match, seat) for seat in winners}
    if others:  # They tie with different things.
        best = Amount(scores[winners[0]], setup.board.unit)
    if len(winners) == 1:
        alone = len(setup.mode.rivals(len(scores))) == 1
        return said_of(setup, winners[0], _LEAVES_WITH if alone else _WINS_WITH, amount=best)
    return tied([called(setup, seat) for seat in winners], best)


def tied(winners: Sequence[Message | str], best: Thing | Amount) -> Message:
    if len(winners) not in (2, 3):
        tie = plural("{count} player ties on {amount}.", "{count} players tie on {amount}.")
        return tie.given(count=len(winners), amount=best)
    return msg("{names} win with {amount}!", names=all_of(winners), amount=best)
